"""The Shop, the Token Shop and the Inventory."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import narration
from shardkeep.campaigns.keeper.commands import Buy, BuyShard
from shardkeep.campaigns.keeper.narration import COIN, TOKEN
from shardkeep.campaigns.keeper.sight import HomeSight, Ware
from shardkeep.engine.messages import Command
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Line, Tip

ROWS = 7  # as many as the shop ever stocks without mods
POCKET, POCKET_COLUMNS, POCKET_ROWS = 70, 10, 5


class Wares:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._page = 0
        self._shelf: list[Ware] = []  # as stocked, so that rows stay put when one is bought
        self._stocked_at: object = None

    def draw_shop(self, sight: HomeSight, box: FRect) -> None:
        if (visit := sight.report) is not self._stocked_at or not self._shelf:
            self._stocked_at, self._shelf = visit, list(sight.stock)
        in_stock = {ware.kind: ware for ware in sight.stock}
        wares = [in_stock.get(ware.kind, ware) for ware in self._shelf]
        for index, ware in enumerate(self._paged(wares, ROWS, box)):
            row = FRect(box.left, box.top + index * box.h / ROWS, box.w, box.h / ROWS - 3)
            gone = None if ware.kind in in_stock else "Bought"
            self._draw_row(sight, ware, row, index, Buy(ware.kind), COIN, gone)
        if not wares:
            self._draw_notice(box, "shop", "Sold out. The shop restocks after each battle.")

    def draw_token_shop(self, sight: HomeSight, box: FRect) -> None:
        if sight.token_shop_lock:
            self._draw_notice(box, "lock", sight.token_shop_lock)
            return
        for index, ware in enumerate(self._paged(sight.shards, ROWS - 1, box)):
            step = box.h / (ROWS - 1)
            row = FRect(box.left, box.top + index * step, box.w, step - 3)
            self._draw_row(
                sight, ware, row, index, BuyShard(ware.kind), TOKEN, "Yours" * ware.owned
            )

    def draw_inventory(self, sight: HomeSight, box: FRect) -> None:
        canvas, step = self._table.ui.canvas, box.w / POCKET_COLUMNS
        wares = self._paged(sight.inventory, POCKET_COLUMNS * POCKET_ROWS, box)
        for index in range(POCKET_COLUMNS * POCKET_ROWS):
            row, column = divmod(index, POCKET_COLUMNS)
            centre = (box.left + (column + 0.5) * step, box.top + (row + 0.5) * box.h / POCKET_ROWS)
            pocket, ware = (
                widgets.square(centre, POCKET),
                wares[index] if index < len(wares) else None,
            )
            canvas.box(chrome.slot, pocket, palette.TRIM if ware and ware.effects else palette.EDGE)
            if ware:
                widgets.explain(self._table.ui, f"owned:{index}", pocket, partial(_owned_tip, ware))
                canvas.sprite(ware.kind, centre, 56)
                corner = (pocket.right - 4, pocket.bottom - 13)
                canvas.heading(f"×{ware.owned}", corner, 16, palette.WHITE, "midright")
                tier = ware.name.removeprefix(self._table.tables.items[ware.kind].name).strip()
                canvas.heading(tier, (pocket.left + 4, pocket.top + 13), 15, anchor="midleft")

    def _paged(self, wares: list[Ware], size: int, box: FRect) -> list[Ware]:
        pages = math.ceil(len(wares) / size)
        if pages > 1:
            place = FRect(0, 0, 150, 34).move_to(midtop=(box.centerx, box.bottom - 4))
            label = f"Page {self._page % pages + 1} of {pages}"
            widgets.button(self._table.ui, "next_page", place, label, self._turn_page)
        return wares[self._page % max(1, pages) * size :][:size]

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_notice(self, box: FRect, icon: str, text: str) -> None:
        canvas = self._table.ui.canvas
        canvas.sprite(icon, (box.centerx, box.centery - 60), 120)
        canvas.paragraph(text, (box.centerx, box.centery + 20), 460, 19, anchor="midtop")

    def _draw_row(
        self,
        sight: HomeSight,
        ware: Ware,
        row: FRect,
        index: int,
        buy: Command,
        symbol: str,
        gone: str | None,
    ) -> None:
        table, canvas = self._table, self._table.ui.canvas
        changes = narration.stat_changes(sight.stats, ware.after)
        numbers = [f"{name} {old:,} › {new:,}" for name, old, new in changes]
        tip = widgets.plain_tip(
            ware.name, *filter(None, [narration.bonuses(ware.gives), *ware.effects])
        )
        if changes and ware.effects:  # the row has room for only one of the two
            widgets.explain(table.ui, f"ware:{ware.kind}", row.move_to(w=230), tip)
        canvas.box(chrome.slot, row, palette.TRIM if not (changes or gone) else palette.EDGE)
        canvas.sprite(
            ware.kind, (row.left + 30, row.centery), row.h - 4, opacity=0.45 if gone else 1
        )
        has_more = bool(ware.owned and not gone)
        name_at = (row.left + 58, row.centery - 8 * has_more)
        canvas.heading(
            ware.name, name_at, 18, palette.MUTED if gone else palette.WHITE, "midleft", fit=166
        )
        if has_more:
            canvas.text(
                f"You have {ware.owned}", (name_at[0] + 2, row.centery + 12), 14, palette.MUTED
            )
        if gone:
            canvas.text(
                narration.bonuses(ware.gives), (row.left + 236, row.centery), 15, palette.MUTED
            )
            canvas.heading(gone, (row.right - 80, row.centery), 19, palette.LIME)
            return
        text = "    ".join(numbers) or " ".join(ware.effects)
        colour = "#b6e27c" if numbers else palette.CREAM
        canvas.paragraph(text, (row.left + 236, row.centery), row.w - 396, 15, colour, "midleft")
        place = FRect(row.right - 154, 0, 148, min(44, row.h - 4)).move_to(centery=row.centery + 1)
        action, refusal = partial(table.attempt, buy), table.refusal(buy)
        label, key = f"{ware.price:,} {symbol}", pygame.K_1 + index
        widgets.button(
            table.ui,
            f"buy:{ware.kind}",
            place,
            label,
            action,
            palette.LEAF,
            key=key,
            refusal=refusal,
        )


def _owned_tip(ware: Ware) -> Tip:
    each = [f"{narration.bonuses(ware.gives)} each."] if any(ware.gives) else []
    return Tip(f"{ware.name} ×{ware.owned}", [*map(Line, each + ware.effects)])
