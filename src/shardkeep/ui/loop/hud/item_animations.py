"""What the hand's cards and the bag's items share: flying in, dragging and overflow marks."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.loop.state import Card, Item
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.toolkit.canvas import Anchor, Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Tip

FLIGHT_SECONDS = 0.45
PAYOUT_SECONDS = 3
ARRIVING_OPACITY = 0.5  # the opacity of a find in its place, until it has flown there
ICON = 50
IconPlaces = dict[int, tuple[str, Point]]  # by id, the sprite and place of each card and item drawn


def draggable(
    context: LoopContext, name: str, box: FRect, thing: Card | Item, tip: Callable[[], Tip]
) -> Control:
    """A control for dragging a card or an item, or for clicking it and then its place.

    Its tooltip times out under the focus, which always rests on something.
    """
    return Control(
        name,
        box,
        press=partial(context.pick_up, thing),
        drag_end=context.put_down,
        right_click=context.put_down,
        tip=lambda: (
            tip()
            if context.wants_tooltips or not (context.held or context.ui.focus.is_on)
            else None
        ),
    )


def draw_held(context: LoopContext, held: Card | Item) -> None:
    controls, is_card = context.ui.controls, isinstance(held, Card)
    controls.shortcut("put_down", context.put_down, pygame.K_ESCAPE)
    if is_card and context.ui.focus.at and (land := controls.find(MAP)):
        controls.lift(land)  # no button hides a cell from the arrows
    elif not (is_card and controls.hovered == MAP):
        context.ui.canvas.sprite(held.kind, controls.mouse, ICON)


def has_arrived(context: LoopContext, thing: Card | Item) -> bool:
    return thing.id not in context.director.arriving


def land_arrivals(context: LoopContext) -> None:
    arriving, now = context.director.arriving, context.stage.effects.now
    flight = 0 if context.ui.settings.reduced_motion else FLIGHT_SECONDS
    for thing, set_off in list(arriving.items()):
        if set_off is not None and now - set_off >= flight:
            del arriving[thing]


def draw_arrivals(context: LoopContext, origin: Vector2, icon_places: IconPlaces) -> None:
    """Fly new things from where they were found to their places."""
    for thing, set_off in context.director.arriving.items():
        if set_off is not None and thing in icon_places:
            share = min(1, (context.stage.effects.now - set_off) / FLIGHT_SECONDS)
            sprite, home = icon_places[thing]
            x, y = origin.lerp(home, share * share)
            context.ui.canvas.sprite(sprite, (x, y - 200 * share * (1 - share)), ICON)


def draw_overflow_mark(canvas: Canvas, box: FRect) -> None:
    """Mark the card or item that the next overflow will destroy (L27)."""
    canvas.box(chrome.outline, box, palette.RED, 0.12, 3)
    canvas.sprite("warning", (box.left + 9, box.top + 8), 27)


def draw_payout(context: LoopContext, what: str, at: Point, width: float, anchor: Anchor) -> None:
    """Say what overflow has just taken and paid, on the bag or the hand itself."""
    canvas, (payout, when) = context.ui.canvas, context.director.payouts.get(what, (None, 0))
    if payout and context.stage.effects.now - when < PAYOUT_SECONDS:
        label = canvas.wrapped(payout.sentence(context.run.content), width - 16, 15, palette.GOLD)
        across, down = canvas.measure(label)
        box = FRect(0, 0, across + 16, down + 8).move_to(**{anchor: at})
        canvas.box(chrome.plate, box, palette.INK, 0.92)
        canvas.put(label, box.center)


def take_focus(context: LoopContext, names: list[str], first: str) -> None:
    """Go to the `first` control of the hand or the bag, or from any of its `names` to the next."""
    ui = context.ui
    at = next((index for index, name in enumerate(names) if ui.focus.is_at(name)), None)
    context.put_down()
    ui.take_up_focus()
    ui.focus.move_to(first if at is None else names[(at + 1) % len(names)])
