"""One row of a shop: a ware, what it would change, and its price."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import HomeSight, Ware
from shardkeep.engine.core.messages import Command
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.tips import beside
from shardkeep.ui.keeper.wrapping import lines_of
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip

NAME, PRICE = 166, 148  # the widths of two of the three columns
LOW_ROW = 44  # under this the lettering is smaller and closer


class Offer(NamedTuple):
    ware: Ware
    buy: Command
    currency: str
    gone: str | None  # what stands in the price's place once it is bought


def draw_offer(table: Table, sight: HomeSight, offer: Offer, row: FRect, index: int) -> None:
    ui, ware, gone = table.ui, offer.ware, offer.gone
    changes = narration.stat_changes(sight.stats, ware.after)
    ui.canvas.box(chrome.slot, row, palette.TRIM if not (changes or gone) else palette.EDGE)
    left = _draw_name(ui.canvas, offer, row)
    about = FRect(left, row.top, row.right - PRICE - 10 - left, row.h)
    numbers = "    ".join(f"{name} {old:,} › {new:,}" for name, old, new in changes)
    text, colour = (numbers, "#b6e27c") if numbers else (" ".join(ware.effects), palette.CREAM)
    if gone:
        text, colour = narration.bonuses(ware.gives) or text, palette.MUTED
    is_all_said = _draw_about(ui.canvas, text, colour, about) and not (changes and ware.effects)
    is_refused = not gone and table.refusal(offer.buy)
    tip = partial(_tip, ui.canvas, ware, row) if is_refused or not is_all_said else None
    stops = [row] if gone else []  # the focus stays on what it has bought
    ui.controls.add(Control(f"ware:{ware.kind}", row, tip=tip, stops=lambda: stops))
    if gone:
        ui.canvas.heading(gone, (row.right - 80, row.centery), 19, palette.LIME)
    else:
        _draw_price(table, offer, row, pygame.K_1 + index, tip)


def _draw_name(canvas: Canvas, offer: Offer, row: FRect) -> float:
    """Returns where the next column begins. A low row has the number owned beside the name."""
    ware, side, is_low = offer.ware, min(56, row.h - 2), row.h < LOW_ROW
    middle, x = (row.left + side / 2 + 5, row.centery), row.left + side + 9
    canvas.sprite(ware.kind, middle, side, opacity=0.45 if offer.gone else 1)
    owned, colour = (0, palette.MUTED) if offer.gone else (ware.owned, palette.WHITE)
    size, width = (16, NAME - 26) if is_low else (18, NAME)
    name_at = (x, row.centery - 8 * bool(owned and not is_low))
    name = canvas.heading(ware.name, name_at, size, colour, "midleft", width)
    if owned and is_low:
        canvas.text(f"×{owned}", (name.right + 2, row.centery), 14, palette.MUTED)
    elif owned:
        canvas.text(f"You have {owned}", (x + 2, row.centery + 12), 14, palette.MUTED)
    return x + NAME + 4


def _draw_about(canvas: Canvas, text: str, colour: str, box: FRect) -> bool:
    """Returns whether there was room for all of it."""
    size, pitch = (14, 14) if box.h < LOW_ROW else (15, 18)
    lines = lines_of(canvas, text, size, box.w - 12)
    shown = lines[: max(1, int(box.h // pitch))]
    shown[-1] += "..." * (len(shown) < len(lines))
    for index, line in enumerate(shown):
        y = box.centery + (index - (len(shown) - 1) / 2) * pitch
        canvas.text(line, (box.left, y), size, colour, fit=box.w)
    return len(shown) == len(lines)


def _draw_price(
    table: Table, offer: Offer, row: FRect, key: int, tip: Callable[[], Tip] | None
) -> None:
    ui, name, refusal = table.ui, f"buy:{offer.ware.kind}", table.refusal(offer.buy)
    place = FRect(0, 0, PRICE, min(44, row.h - 2)).move_to(midright=row.move(-6, 1).midright)
    label, buy = f"{offer.ware.price:,} {offer.currency}", partial(_buy, table, offer)
    widgets.button(ui, name, place, label, buy, palette.LEAF, key=key, refusal=refusal, tip=tip)
    if refusal and not table.bot:
        ui.canvas.sprite("lock", (place.left + 16, place.centery - 2), 22)
    if ui.focus.is_on and (control := ui.controls.find(name)):
        control.box = row  # so that Up from the Battle button leads into the list


def _buy(table: Table, offer: Offer) -> None:
    table.attempt(offer.buy)
    if table.ui.focus.is_at(f"buy:{offer.ware.kind}"):
        table.ui.focus.move_to(f"ware:{offer.ware.kind}")


def _tip(canvas: Canvas, ware: Ware, row: FRect) -> Tip:
    """Beside the shop, so that it hides no other row."""
    lines = filter(None, [narration.bonuses(ware.gives), *ware.effects])
    return beside(canvas, Tip(ware.name, [*map(Line, lines)]), row.move(-16, 0))
