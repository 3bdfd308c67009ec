"""The Shop, the Token Shop and the Inventory."""

import math
from functools import partial

from pygame import FRect

from shardkeep.campaigns.keeper.commands import Buy, BuyShard
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.narration import COIN, TOKEN
from shardkeep.campaigns.keeper.view import HomeSight, Ware
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.offers import Offer, draw_offer
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Line, Tip

ROWS = 7  # as many as the shop ever stocks without mods
POCKET, POCKET_COLUMNS = 64, 10


class Wares:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._page = 0
        self._shelf: list[Ware] = []  # as stocked, so that rows stay put when one is bought
        self._stocked_at: object = None

    def draw_shop(self, sight: HomeSight, box: FRect) -> None:
        in_stock = {ware.kind: ware for ware in sight.stock}
        has_unlisted = in_stock.keys() - {ware.kind for ware in self._shelf}  # after an undo
        if (visit := sight.report) is not self._stocked_at or has_unlisted:
            self._stocked_at, self._shelf = visit, list(sight.stock)
        wares = [in_stock.get(ware.kind, ware) for ware in self._shelf]
        for index, ware in enumerate(self._paged(wares, ROWS, box)):
            row = FRect(box.left, box.top + index * box.h / ROWS, box.w, box.h / ROWS - 3)
            gone = None if ware.kind in in_stock else "Bought"
            draw_offer(self._table, sight, Offer(ware, Buy(ware.kind), COIN, gone), row, index)
        if not wares:
            self._draw_notice(box, "shop", "Sold out. The shop restocks at each new location.")

    def draw_token_shop(self, sight: HomeSight, box: FRect) -> None:
        if sight.token_shop_lock:
            self._draw_notice(box, "lock", sight.token_shop_lock)
            return
        bosses, step = self._table.tables.rules.bosses, box.h / ROWS
        earning = narration.token_source(bosses.tokens, bosses.every)
        self._table.ui.canvas.text(
            earning, (box.centerx, box.top + step / 2 - 2), 16, palette.CREAM, "center", box.w
        )
        for index, ware in enumerate(self._paged(sight.shards, ROWS - 1, box), 1):
            row = FRect(box.left, box.top + index * step, box.w, step - 3)
            offer = Offer(ware, BuyShard(ware.kind), TOKEN, "Yours" if ware.owned else None)
            draw_offer(self._table, sight, offer, row, index - 1)

    def draw_inventory(self, sight: HomeSight, box: FRect) -> None:
        canvas, step = self._table.ui.canvas, box.w / POCKET_COLUMNS
        rows = int(box.h // POCKET)
        wares = self._paged(sight.inventory, POCKET_COLUMNS * rows, box)
        for index in range(POCKET_COLUMNS * rows):
            row, column = divmod(index, POCKET_COLUMNS)
            centre = (box.left + (column + 0.5) * step, box.top + (row + 0.5) * box.h / rows)
            pocket = widgets.square(centre, min(step - 4, box.h / rows - 2))
            ware = wares[index] if index < len(wares) else None
            canvas.box(chrome.slot, pocket, palette.TRIM if ware and ware.effects else palette.EDGE)
            if ware:
                widgets.explain(self._table.ui, f"owned:{index}", pocket, partial(_owned_tip, ware))
                canvas.sprite(ware.kind, centre, 52)
                corner = (pocket.right - 4, pocket.bottom - 13)
                canvas.heading(f"×{ware.owned}", corner, 16, palette.WHITE, "midright")
                tier = ware.name.removeprefix(self._table.tables.items[ware.kind].name).strip()
                canvas.heading(tier, (pocket.left + 4, pocket.top + 13), 15, anchor="midleft")

    def _paged(self, wares: list[Ware], size: int, box: FRect) -> list[Ware]:
        pages = math.ceil(len(wares) / size)
        if pages > 1:
            place = FRect(0, 0, 150, 34).move_to(midtop=(box.centerx, box.bottom - 2))
            label = f"Page {self._page % pages + 1} of {pages}"
            widgets.button(self._table.ui, "next_page", place, label, self._turn_page)
        return wares[self._page % max(1, pages) * size :][:size]

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_notice(self, box: FRect, icon: str, text: str) -> None:
        canvas = self._table.ui.canvas
        canvas.sprite(icon, (box.centerx, box.centery - 60), 120)
        canvas.paragraph(text, (box.centerx, box.centery + 20), 460, 19, anchor="midtop")


def _owned_tip(ware: Ware) -> Tip:
    each = [f"{narration.bonuses(ware.gives)} each."] if any(ware.gives) else []
    return Tip(f"{ware.name} ×{ware.owned}", [*map(Line, each + ware.effects)])
