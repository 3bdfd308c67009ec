"""The shop. It lies over the map alone, so the hand and the bag stay in reach (L5)."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.commands import Buy, LeaveShop, Sell, SellDuplicates
from shardkeep.campaigns.loop.rules import shop
from shardkeep.campaigns.loop.rules.belongings import bag_is_full
from shardkeep.campaigns.loop.state import Card, Shop
from shardkeep.engine.wording import counted
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import tips
from shardkeep.ui.loop.belongings import ICON
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip

SIZE, WARE, GAP = (960, 478), (298, 82), 8
TITLE = "Castle Shop"
COLUMNS, ROWS = 3, 4


class ShopPanel:
    def __init__(self, table: Table) -> None:
        self._table, self._run = table, table.run
        self._is_folded = False
        self._page = 0

    @property
    def is_open(self) -> bool:
        table = self._table
        is_arriving = table.stage.is_busy and not table.bot
        return bool(self._run.state.shop) and not is_arriving and not table.game.outcome

    def draw(self, canvas: Canvas, area: FRect) -> None:
        visit, table, ui = self._run.state.shop, self._table, self._table.ui
        if not (visit and self.is_open):
            self._is_folded, self._page = False, 0
        elif self._is_folded:
            box = FRect(0, 0, 260, 50).move_to(topright=(area.right - 8, area.top + 62))
            label, key = "Back to shop", pygame.K_RETURN
            widgets.button(
                ui, "unfold", box, label, self._fold, palette.OCHRE, key=key, icon="shop"
            )
        elif not isinstance(table.held, Card):
            box = FRect((0, 0), SIZE).move_to(center=(area.centerx, area.centery + 42))
            widgets.pop_up(ui, box, TITLE, palette.OCHRE)
            self._draw_wares(canvas, visit, box)
            self._draw_footer(canvas, box)

    def rehearse(self, canvas: Canvas) -> None:
        """Draw it once unseen, so that its first real frame is as quick as the rest."""
        prices = {kind: 111 * (n % 10) for n, kind in enumerate(self._run.content.items)}
        box = FRect((0, 0), SIZE)
        widgets.pop_up(self._table.ui, box, TITLE, palette.OCHRE)
        self._draw_wares(canvas, Shop(prices, prices), box)
        self._draw_footer(canvas, box)
        self._table.ui.controls.clear()

    def _fold(self) -> None:
        self._is_folded = not self._is_folded

    def _draw_wares(self, canvas: Canvas, visit: Shop, box: FRect) -> None:
        owned = {item.kind for item in self._run.hero.bag}
        kinds = [*visit.buying, *(k for k in visit.selling if k in owned and k not in visit.buying)]
        pages = math.ceil(len(kinds) / (COLUMNS * ROWS))
        kinds = kinds[self._page % max(1, pages) * COLUMNS * ROWS :][: COLUMNS * ROWS]
        for index, kind in enumerate(kinds):
            row, column = divmod(index, COLUMNS)
            corner = (box.left + 25 + column * (WARE[0] + GAP), box.top + 44 + row * 88)
            self._draw_ware(canvas, visit, kind, FRect(corner, WARE))
        if pages > 1:
            place = FRect(box.right - 150, box.top + 6, 126, 36)
            widgets.button(self._table.ui, "more_wares", place, "More wares", self._turn_page)

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_ware(self, canvas: Canvas, visit: Shop, kind: str, box: FRect) -> None:
        run, table, ui = self._run, self._table, self._table.ui
        to_sell = shop.next_to_sell(run, kind)
        item = shop.ware(run, kind) if kind in visit.buying or not to_sell else to_sell
        is_carried = not run.content.items[kind].slot
        warning = Line("A full bag destroys its oldest item, even this.", palette.BAD)
        tip = partial(tips.item_tip, run, item, *[warning] * is_carried)
        widgets.explain(ui, f"ware:{kind}", box, tip)
        canvas.box(chrome.slot, box)
        canvas.sprite(kind, (box.left + 36, box.centery), ICON)
        held = sum(owned.kind == kind for owned in run.hero.bag)
        worn = next((worn for worn in run.hero.worn.values() if worn.kind == kind), None)
        wearing = (
            "" if not worn else f"lv {worn.level} worn" if tips.shows_level(run, item) else "worn"
        )
        stock = ", ".join(filter(None, (wearing, f"{held} in bag" * bool(held))))
        note = canvas.text(stock, (box.right - 12, box.top + 21), 14, palette.MUTED, "midright")
        name, at = (
            tips.item_name(run, item).replace(", level", " lv"),
            (box.left + 66, box.top + 21),
        )
        canvas.heading(name, at, 18, palette.WHITE, "midleft", fit=note.left - at[0] - 4)
        place = FRect(box.left + 66, box.top + 37, 112, 38)
        if kind in visit.buying:
            buy = Buy(kind)
            label, action = f"Buy {visit.buying[kind]:,}", partial(table.attempt, buy)
            refusal = table.refusal(buy)
            widgets.button(
                ui, f"buy:{kind}", place, label, action, palette.LEAF, refusal=refusal, tip=tip
            )
        if kind in visit.selling:
            sell = Sell(kind)
            label, action = f"Sell {visit.selling[kind]:,}", partial(table.attempt, sell)
            about = f"Sells your oldest: {tips.item_name(run, to_sell)}." if to_sell else ""
            widgets.button(
                ui,
                f"sell:{kind}",
                place.move(114, 0),
                label,
                action,
                palette.BLUE,
                refusal=table.refusal(sell),
                tip=widgets.plain_tip("", about) if about else None,
            )

    def _draw_footer(self, canvas: Canvas, box: FRect) -> None:
        table, ui, y = self._table, self._table.ui, box.bottom - 74
        canvas.sprite("coin", (box.left + 46, y + 25), 38)
        gold = f"{self._run.hero.gold:,}"
        is_full = bag_is_full(self._run)
        canvas.heading(gold, (box.left + 68, y + 25 - 9 * is_full), 28, anchor="midleft", fit=130)
        if is_full:
            canvas.text("Bag full: sell first", (box.left + 70, y + 44), 14, palette.PINK)
        worth = shop.duplicates_worth(self._run)
        widgets.button(
            ui,
            "sell_duplicates",
            FRect(box.left + 212, y, 290, 52),
            f"Sell duplicates: {worth:,}" if worth else "Sell duplicates",
            partial(table.attempt, SellDuplicates()),
            palette.BLUE,
            refusal=table.refusal(SellDuplicates()),
            tip=self._duplicates_tip,
        )
        widgets.button(ui, "fold", FRect(box.left + 512, y, 170, 52), "See the map", self._fold)
        widgets.button(
            ui,
            "leave_shop",
            FRect(box.left + 692, y, 243, 52),
            "Walk on",
            partial(table.attempt, LeaveShop()),
            palette.LEAF,
            key=pygame.K_RETURN,
            refusal=table.refusal(LeaveShop()),
        )

    def _duplicates_tip(self) -> Tip:
        count = counted(len(shop.duplicates(self._run)), "item")
        lines = [f"Sells {count}.", "You keep the best of each kind, every potion and every rare."]
        return Tip("Sell duplicates", list(map(Line, lines)))
