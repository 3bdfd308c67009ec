"""The shop. It lies over the map alone, so the hand and the bag stay in reach (L5)."""

import math
from collections import defaultdict
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.commands import LeaveShop, SellDuplicates, UndoTrade
from shardkeep.campaigns.loop.rules import shop, undo
from shardkeep.campaigns.loop.rules.inventory import bag_is_full
from shardkeep.campaigns.loop.state import Card, Purchase, Shop, Trade
from shardkeep.engine.core.messages import Command
from shardkeep.text import number, tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.input.codes import START
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.screens.merchant import Merchant
from shardkeep.ui.loop.screens.wares import TALL, draw_ware
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Line, Tip
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

SIZE, GAP = (984, 490), 6
TALLEST_WARE, LOWEST_WARE, ROW_GAP = 92, 68, 2
STALL, STALL_NEEDS = 178, (930, 350)  # its width, and the least room that has a place for it
MERCHANT_CELLS = 2  # that he takes among the wares, where there is no stall
COLUMNS = 3
HEADER, FOOTER = 40, 64
UNDO_SHARE = 0.33  # of the panel's width, which leaves the title clear
FOCUS_DELAY = 0.4  # seconds; a press that was meant for a card must not leave the shop


class ShopPanel:
    def __init__(self, context: LoopContext, open_menu: Action) -> None:
        self._context, self._run, self._open_menu = context, context.run, open_menu
        self._merchant = Merchant(context)
        self._wares: dict[str, OverlayMemo] = defaultdict(partial(OverlayMemo, context.ui))
        self.covered = FRect()  # by its panel, as last drawn
        self._is_folded = False
        self._page = 0
        self._has_turned = False
        self._focus_due: float | None = None

    @property
    def is_open(self) -> bool:
        context = self._context
        is_arriving = context.stage.is_busy and not context.bot
        return bool(self._run.state.shop) and not is_arriving and not context.game.is_over

    def draw(self, canvas: Canvas, area: FRect) -> None:
        visit, context, ui = self._run.state.shop, self._context, self._context.ui
        self.covered = FRect()
        if not (visit and self.is_open):
            self._is_folded, self._page, self._focus_due = False, 0, ui.time + FOCUS_DELAY
        elif isinstance(context.held, Card):
            self._focus_due = None
        elif self._is_folded:
            box = FRect(0, 0, 260, 50).move_to(topright=(area.right - 8, area.top + 76))
            label, key = tr("Back to shop"), pygame.K_RETURN
            widgets.button(
                ui, "unfold", box, label, self._fold, palette.OCHRE, key=key, icon="shop"
            )
            self._go_back_by(self._fold)
        else:
            self.covered = self._draw_panel(canvas, visit, area)
            if self._focus_due and ui.time >= self._focus_due and not context.bot:
                self._focus_due = None
                ui.focus.move_to("sell_duplicates" if shop.duplicates(self._run) else "leave_shop")
            self._go_back_by(self._leave)

    def preload(self, canvas: Canvas, area: FRect) -> None:
        """Draw it once unseen, so that its first real frame is as quick as the rest."""
        prices = {kind: 111 * (n % 10) for n, kind in enumerate(self._run.content.items)}
        self._draw_panel(canvas, Shop(prices, prices), area)
        self._context.ui.controls.clear()

    def _go_back_by(self, action: Action) -> None:
        """Bind Esc to `action`. Start, and an Esc just as the shop opens, open the menu instead."""
        ui, is_early = self._context.ui, self._focus_due is not None

        def go_back() -> None:
            if is_early or ui.keyboard.held[-1:] == [START]:
                self._open_menu()
            else:
                ui.speaker.play("click")
                action()

        if not self._context.bot:
            ui.controls.shortcut("shop_back", go_back, pygame.K_ESCAPE)

    def _draw_panel(self, canvas: Canvas, visit: Shop, area: FRect) -> FRect:
        room = FRect(8, 80, area.w - 16, area.h - 80)
        box = FRect((0, 0), SIZE).move_to(center=room.center).clip(room)
        widgets.pop_up(self._context.ui, box, tr("Castle Shop"), palette.OCHRE)
        inner = box.inflate(-36, 0)
        self._draw_wares(
            visit, FRect(inner.left, box.top + HEADER, inner.w, box.h - HEADER - FOOTER)
        )
        self._draw_footer(canvas, FRect(inner.left, box.bottom - FOOTER + 2, inner.w, 48))
        self._draw_undo(FRect(inner.left, box.top + 5, inner.w * UNDO_SHARE, 34))
        return box

    def _draw_wares(self, visit: Shop, box: FRect) -> None:
        canvas, has_stall = (
            self._context.ui.canvas,
            box.w >= STALL_NEEDS[0] and box.h >= STALL_NEEDS[1],
        )
        spare = 0 if has_stall else MERCHANT_CELLS
        if has_stall:
            self._merchant.draw_stall(canvas, visit, box.move_to(w=STALL))
            box = box.move_to(w=box.w - STALL - GAP).move_to(right=box.right)
        owned = {item.kind for item in self._run.hero.bag}
        kinds = [*visit.buying, *(k for k in visit.selling if k in owned and k not in visit.buying)]
        lowest = (TALL if has_stall else LOWEST_WARE) + ROW_GAP
        rows = min(math.ceil((len(kinds) + spare) / COLUMNS), int((box.h + ROW_GAP) // lowest))
        room = COLUMNS * rows - spare
        pitch = ((box.w + GAP) / COLUMNS, min(TALLEST_WARE + GAP, (box.h + ROW_GAP) / max(1, rows)))
        size = (pitch[0] - GAP, min(TALLEST_WARE, pitch[1] - ROW_GAP))
        if spare:
            place = FRect(0, box.top + (rows - 1) * pitch[1], spare * pitch[0] - GAP, size[1])
            self._merchant.draw_small(canvas, visit, place.move_to(right=box.right))
        pages = math.ceil(len(kinds) / max(1, room))
        shown = kinds[self._page % max(1, pages) * room :][:room]
        for index, kind in enumerate(shown):
            row, column = divmod(index, COLUMNS)
            place = FRect((box.left + column * pitch[0], box.top + row * pitch[1]), size)
            paint = partial(draw_ware, self._context, visit, kind, place)
            self._wares[kind].draw((visit, place, self._context.commands_applied), paint)
        if self._has_turned:
            self._has_turned = False
            action_name = "buy" if shown[0] in visit.buying else "unstocked"
            self._context.ui.focus.move_to(f"{action_name}:{shown[0]}")
        if pages > 1:
            place = FRect(box.right - 126, box.top - 35, 126, 34)
            widgets.button(self._context.ui, "more_wares", place, tr("More wares"), self._turn_page)

    def _draw_footer(self, canvas: Canvas, box: FRect) -> None:
        context, ui, y = self._context, self._context.ui, box.centery - 1

        def part(start: float, end: float) -> FRect:
            return FRect(box.left + box.w * start, box.top, box.w * (end - start) - GAP, box.h)

        canvas.sprite("coin", (box.left + 18, y), 38)
        gold, is_full = number(self._run.hero.gold), bag_is_full(self._run)
        at, room = (box.left + 40, y - 9 if is_full else y), box.w * 0.18 - 44
        canvas.heading(gold, at, 28, anchor="midleft", fit=room)
        if is_full:
            canvas.text(tr("Bag full"), (box.left + 42, y + 19), 14, palette.PINK, fit=room + 6)
        worth = shop.duplicates_worth(self._run)
        widgets.button(
            ui,
            "sell_duplicates",
            part(0.18, 0.55),
            tr("Sell duplicates: {gold}", gold=worth) if worth else tr("No duplicates"),
            partial(self._finish_with, SellDuplicates(), "leave_shop"),
            palette.BLUE,
            key=context.verb("sell_duplicates"),
            refusal=context.refusal(SellDuplicates()),
            tip=self._duplicates_tip,
        )
        widgets.button(ui, "fold", part(0.55, 0.74), tr("See the map"), self._fold)
        widgets.button(
            ui,
            "leave_shop",
            part(0.74, 1).inflate(GAP, 0).move(GAP / 2, 0),
            tr("Walk on"),
            self._leave,
            palette.LEAF,
            key=None if context.bot else pygame.K_ESCAPE,
            refusal=context.refusal(LeaveShop()),
        )
        if walk_on := ui.controls.find("leave_shop"):
            walk_on.keys = (pygame.K_RETURN,)  # Esc comes by way of `_go_back_by`

    def _draw_undo(self, box: FRect) -> None:
        context, trade = self._context, undo.next_to_undo(self._run)
        widgets.button(
            context.ui,
            "undo_trade",
            box,
            self._undo_label(trade) if trade else tr("Undo"),
            partial(context.attempt, UndoTrade()),
            key=context.verb("zoom"),
            refusal=context.refusal(UndoTrade()),
            tip=partial(self._undo_tip, trade) if trade else None,
        )

    def _undo_label(self, trade: Trade) -> str:
        items = undo.traded_items(trade)
        name = self._run.content.items[items[0].kind].name
        if isinstance(trade, Purchase):
            return tr("Undo: buy {item}", item=name)
        if len(items) == 1:
            return tr("Undo: sell {item}", item=name)
        return tr_count("Undo: sell {count} item", "Undo: sell {count} items", len(items))

    def _undo_tip(self, trade: Trade) -> Tip:
        run, gold = self._run, undo.refund(self._run, trade)
        names = "; ".join(tooltips.item_name(run, item) for item in undo.traded_items(trade))
        if isinstance(trade, Purchase):
            lines = [tr("You return: {items}.", items=names)]
        else:
            lines = [tr("You get back: {items}.", items=names)]
        if gold >= 0:
            lines.append(tr("You get back {gold} gold.", gold=gold))
        else:
            lines.append(tr("You repay {gold} gold.", gold=-gold))
        if isinstance(trade, Purchase) and (removal := undo.reversed_overflow(run, trade)):
            name = tooltips.item_name(run, removal.item)
            lines.append(
                tr("Your {item} returns to the bag, and what it paid is taken back.", item=name)
            )
        return Tip(tr("Undo"), list(map(Line, lines)))

    def _leave(self) -> None:
        self._finish_with(LeaveShop(), "card:0")

    def _finish_with(self, command: Command, next_control: str) -> None:
        self._context.attempt(command)
        self._context.ui.focus.move_to(next_control)
        self._focus_due = None

    def _fold(self) -> None:
        self._is_folded, self._focus_due = not self._is_folded, None
        self._context.ui.focus.move_to("unfold" if self._is_folded else "fold")

    def _turn_page(self) -> None:
        self._page, self._has_turned = self._page + 1, True

    def _duplicates_tip(self) -> Tip:
        count = len(shop.duplicates(self._run))
        lines = [
            tr_count("Sells {count} item.", "Sells {count} items.", count),
            tr("You keep the best of each kind, every potion and every rare."),
        ]
        return Tip(tr("Sell duplicates"), list(map(Line, lines)))
