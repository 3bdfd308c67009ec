"""The Shop, the Token Shop and the Inventory."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Buy, BuyShard
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import COIN, TOKEN
from shardkeep.campaigns.keeper.view import HomeView, Ware
from shardkeep.engine.core.messages import Command
from shardkeep.text import number, tr
from shardkeep.text.punctuation import paragraph
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import WARE_ICON, beside
from shardkeep.ui.keeper.scene.minigames.signs import STAR
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Line, Tip

ROWS = 7  # as many as the shop ever stocks without mods
SLOT, SLOT_COLUMNS = 64, 10
NAME, PRICE = 166, 132  # the widths of two of the three columns
RULE = 22  # the height of the line about special items
LOW_ROW = 44  # under this the lettering is smaller and closer


class Offer(NamedTuple):
    ware: Ware
    buy: Command
    currency: str
    gone: str | None  # what stands in the price's place once it is bought


def draw_offer(
    context: KeeperContext, view: HomeView, offer: Offer, row: FRect, index: int
) -> None:
    ui, ware, gone = context.ui, offer.ware, offer.gone
    changes = narration.stat_changes(view.stats, ware.after)
    ui.canvas.box(chrome.slot, row, palette.TRIM if not (changes or gone) else palette.EDGE)
    left = _draw_name(ui.canvas, offer, row)
    about = FRect(left, row.top, row.right - PRICE - 10 - left, row.h)
    steps = [f"{name} {number(old)} › {number(new)}" for name, old, new in changes]
    numbers = "\n".join("    ".join(steps[at : at + 2]) for at in range(0, len(steps), 2))
    text, colour = (numbers, "#b6e27c") if numbers else (paragraph(ware.effects), palette.CREAM)
    if gone:
        text, colour = narration.bonuses(ware.gives) or text, palette.MUTED
    is_all_said = _draw_about(ui.canvas, text, colour, about) and not (changes and ware.effects)
    is_refused = not gone and context.refusal(offer.buy)
    tip = partial(_tip, ui.canvas, ware, row) if is_refused or not is_all_said else None
    stops = [row] if gone else []  # the focus stays on what it has bought
    ui.controls.add(Control(f"ware:{ware.kind}", row, tip=tip, stops=lambda: stops))
    if gone:
        ui.canvas.heading(gone, (row.right - 80, row.centery), 19, palette.LIME, fit=150)
    else:
        _draw_price(context, offer, row, pygame.K_1 + index, tip)


def _draw_name(canvas: Canvas, offer: Offer, row: FRect) -> float:
    """Returns where the next column begins. A low row has the number owned beside the name."""
    ware, side, is_low = offer.ware, min(WARE_ICON, row.h - 2), row.h < LOW_ROW
    middle, x = (row.left + side / 2 + 5, row.centery), row.left + side + 9
    canvas.sprite(ware.kind, middle, side, opacity=0.45 if offer.gone else 1)
    if ware.is_special:
        _draw_star(canvas, (row.left + 4, row.top + 8))
    owned, colour = (0, palette.MUTED) if offer.gone else (ware.owned, palette.WHITE)
    size, width = (16, NAME - 26) if is_low else (18, NAME)
    name_at = (x, row.centery - 9 if owned and not is_low else row.centery)
    name = canvas.heading(ware.name, name_at, size, colour, "midleft", width)
    if owned and is_low:
        canvas.text(f"×{owned}", (name.right + 2, row.centery), 14, palette.MUTED)
    elif owned:
        canvas.text(
            tr("You have {owned}", owned=owned),
            (x + 2, row.centery + 13),
            14,
            palette.MUTED,
            fit=NAME,
        )
    return x + NAME + 4


def _draw_star(canvas: Canvas, centre: Point) -> None:
    """The mark of a special item."""
    canvas.shape(chrome.glyph, widgets.square(centre, 20), STAR, palette.GOLD, 10)


def _draw_about(canvas: Canvas, text: str, colour: str, box: FRect) -> bool:
    """Returns whether there was room for all of it."""
    size, pitch = (14, 14) if box.h < LOW_ROW else (15, 18)
    lines = [it for part in text.splitlines() for it in canvas.split(part, size, box.w - 12)]
    shown = lines[: max(1, int(box.h // pitch))]
    if len(shown) < len(lines):
        shown[-1] += "..."
    for index, line in enumerate(shown):
        y = box.centery + (index - (len(shown) - 1) / 2) * pitch
        canvas.text(line, (box.left, y), size, colour, fit=box.w)
    return len(shown) == len(lines)


def _draw_price(
    context: KeeperContext, offer: Offer, row: FRect, key: int, tip: Callable[[], Tip] | None
) -> None:
    ui, name, refusal = context.ui, f"buy:{offer.ware.kind}", context.refusal(offer.buy)
    place = FRect(0, 0, PRICE, min(44, row.h - 2)).move_to(midright=row.move(-6, 1).midright)
    label, buy = f"{number(offer.ware.price)} {offer.currency}", partial(_buy, context, offer)
    widgets.button(ui, name, place, label, buy, palette.LEAF, key=key, refusal=refusal, tip=tip)
    if refusal and not context.bot:
        ui.canvas.sprite("lock", (place.left + 16, place.centery - 2), 22)
    if ui.focus.is_on and (control := ui.controls.find(name)):
        control.box = row  # so that Up from the Battle button leads into the list


def _buy(context: KeeperContext, offer: Offer) -> None:
    context.attempt(offer.buy)
    if context.ui.focus.is_at(f"buy:{offer.ware.kind}"):
        context.ui.focus.move_to(f"ware:{offer.ware.kind}")


def _tip(canvas: Canvas, ware: Ware, row: FRect) -> Tip:
    """A ware's tooltip, placed beside the shop so that it hides no other row."""
    lines = filter(None, [narration.bonuses(ware.gives), *ware.effects])
    return beside(canvas, Tip(ware.name, [*map(Line, lines)]), row.move(-16, 0))


class Wares:
    def __init__(self, context: KeeperContext) -> None:
        self._context = context
        self._page = 0
        self._shelf: list[Ware] = []  # as stocked, so that rows stay put when one is bought
        self._stocked_at: object = None

    def draw_shop(self, view: HomeView, box: FRect) -> None:
        in_stock = {ware.kind: ware for ware in view.stock}
        useful = [ware for ware in view.stock if not ware.adds_nothing]
        has_unlisted = {it.kind for it in useful} - {it.kind for it in self._shelf}  # after an undo
        if (visit := view.report) is not self._stocked_at or has_unlisted:
            self._stocked_at, self._shelf = visit, useful
        wares = [in_stock.get(ware.kind, ware) for ware in self._shelf]
        if view.special_rule and any(ware.is_special for ware in wares):
            self._draw_special_rule(view.special_rule, box.move_to(h=RULE))
            box = FRect(box.left, box.top + RULE, box.w, box.h - RULE)
        for index, ware in enumerate(self._paged(wares, ROWS, box)):
            pitch = box.h / min(ROWS, max(ROWS - 1, len(wares)))
            row = FRect(box.left, box.top + index * pitch, box.w, pitch - 2)
            gone = None if ware.kind in in_stock else tr("Bought")
            draw_offer(self._context, view, Offer(ware, Buy(ware.kind), COIN, gone), row, index)
        if not wares:
            self._draw_notice(box, "shop", tr("Sold out. The shop restocks at each new location."))

    def _draw_special_rule(self, rule: str, row: FRect) -> None:
        canvas = self._context.ui.canvas
        words = canvas.text(
            rule, (row.centerx + 12, row.centery - 2), 15, palette.CREAM, "center", row.w - 26
        )
        _draw_star(canvas, (words.left - 13, words.centery))

    def draw_token_shop(self, view: HomeView, box: FRect) -> None:
        if view.token_shop_lock:
            self._draw_notice(box, "lock", view.token_shop_lock)
            return
        bosses, step = self._context.tables.rules.bosses, box.h / ROWS
        earning = narration.token_source(bosses.tokens, bosses.every)
        if all(shard.owned for shard in view.shards):
            earning = narration.spare_tokens(self._context.tables.rules.shop.token_coins)
        self._context.ui.canvas.text(
            earning, (box.centerx, box.top + step / 2 - 2), 16, palette.CREAM, "center", box.w
        )
        for index, ware in enumerate(self._paged(view.shards, ROWS - 1, box), 1):
            row = FRect(box.left, box.top + index * step, box.w, step - 3)
            offer = Offer(ware, BuyShard(ware.kind), TOKEN, tr("Yours") if ware.owned else None)
            draw_offer(self._context, view, offer, row, index - 1)

    def draw_inventory(self, view: HomeView, box: FRect) -> None:
        canvas, step = self._context.ui.canvas, box.w / SLOT_COLUMNS
        rows = int(box.h // SLOT)
        wares = self._paged(view.inventory, SLOT_COLUMNS * rows, box)
        for index in range(SLOT_COLUMNS * rows):
            row, column = divmod(index, SLOT_COLUMNS)
            centre = (box.left + (column + 0.5) * step, box.top + (row + 0.5) * box.h / rows)
            slot = widgets.square(centre, min(step - 4, box.h / rows - 2))
            ware = wares[index] if index < len(wares) else None
            canvas.box(chrome.slot, slot, palette.TRIM if ware and ware.effects else palette.EDGE)
            if ware:
                widgets.explain(self._context.ui, f"owned:{index}", slot, partial(_owned_tip, ware))
                canvas.sprite(ware.kind, centre, 52)
                corner = (slot.right - 4, slot.bottom - 13)
                canvas.heading(f"×{ware.owned}", corner, 16, palette.WHITE, "midright")
                canvas.heading(
                    ware.tier or "", (slot.left + 4, slot.top + 13), 15, anchor="midleft"
                )

    def _paged(self, wares: list[Ware], size: int, box: FRect) -> list[Ware]:
        pages = math.ceil(len(wares) / size)
        if pages > 1:
            place = FRect(0, 0, 150, 34).move_to(midtop=(box.centerx, box.bottom - 2))
            label = tr("Page {page} of {pages}", page=self._page % pages + 1, pages=pages)
            widgets.button(self._context.ui, "next_page", place, label, self._turn_page)
        return wares[self._page % max(1, pages) * size :][:size]

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_notice(self, box: FRect, icon: str, text: str) -> None:
        canvas = self._context.ui.canvas
        canvas.sprite(icon, (box.centerx, box.centery - 60), 120)
        canvas.paragraph(text, (box.centerx, box.centery + 20), 460, 19, anchor="midtop")


def _owned_tip(ware: Ware) -> Tip:
    each = [tr("{bonuses} each.", bonuses=narration.bonuses(ware.gives))] if any(ware.gives) else []
    return Tip(f"{ware.name} ×{ware.owned}", [*map(Line, each + ware.effects)])
