"""What the hand and the bag have in common: things fly in, are picked up, and may overflow."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from shardkeep.campaigns.loop.state import Card, Item
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Tip
from shardkeep.ui.toolkit.widgets import square

FLIGHT_SECONDS = 0.45
ICON = 50
Homes = dict[int, tuple[str, Point]]  # by id, the sprite and place of each card and item drawn


def grip(
    table: Table, name: str, box: FRect, thing: Card | Item, tip: Callable[[], Tip]
) -> Control:
    """A control by which a thing is dragged, or clicked and then clicked into place."""
    return Control(
        name,
        box,
        press=partial(table.pick_up, thing),
        drag_end=table.put_down,
        right_click=table.put_down,
        tip=lambda: None if table.held else tip(),
    )


def has_arrived(table: Table, thing: Card | Item) -> bool:
    return thing.id not in table.director.arriving


def land_arrivals(table: Table) -> None:
    arriving, now = table.director.arriving, table.stage.effects.now
    flight = 0 if table.ui.settings.reduced_motion else FLIGHT_SECONDS
    for thing, set_off in list(arriving.items()):
        if set_off is not None and now - set_off >= flight:
            del arriving[thing]


def draw_arrivals(table: Table, origin: Vector2, homes: Homes) -> None:
    """Fly new things from the hero to their places."""
    for thing, set_off in table.director.arriving.items():
        if set_off is not None and thing in homes:
            share = min(1, (table.stage.effects.now - set_off) / FLIGHT_SECONDS)
            sprite, home = homes[thing]
            x, y = origin.lerp(home, share * share)
            table.ui.canvas.sprite(sprite, (x, y - 200 * share * (1 - share)), ICON)


def draw_doomed(canvas: Canvas, box: FRect) -> None:
    """L27: mark what the next overflow will destroy."""
    canvas.box(chrome.outline, box, palette.RED, 0.12, 3)
    badge = square((box.left + 9, box.top + 9), 24)
    canvas.shape(chrome.disc, badge, palette.RED, 1, 2.5)
    canvas.shape(chrome.glyph, badge.inflate(-11, -11), chrome.CROSS, palette.WHITE, 0)
