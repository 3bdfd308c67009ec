"""A shop's middle column: a shelf of wares, the things to sell, the upgrades, or lost property.

A click here only selects. Gold changes hands on the card.
"""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from pygame import FRect

from shardkeep.campaigns.realms.commands import Buy, Reclaim, Upgrade
from shardkeep.campaigns.realms.rules import inventory, shop
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.screens import upgrades
from shardkeep.ui.realms.screens.inventory.bags import SLOT, BagLayout
from shardkeep.ui.realms.screens.inventory.item_moves import InBag
from shardkeep.ui.realms.screens.item_slots import ItemSlots, draw_arrow, draw_locked
from shardkeep.ui.realms.screens.panel import Panel, Selection, draw_price
from shardkeep.ui.realms.screens.shop.shelf import draw_ware, shelf_cells
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Tip

Offer = Buy | Upgrade | Reclaim | InBag
GAP, SALE_HEADER, SALE_ROW = 8, 26, 56


class OfferList:
    def __init__(self, panel: Panel, selection: Selection[Offer], item_slots: ItemSlots) -> None:
        self._run, self._selection, self._item_slots = panel.run, selection, item_slots
        self._bag_layout = BagLayout(panel, selection, SALE_HEADER, SALE_ROW)

    def draw_wares(self, canvas: Canvas, box: FRect, kinds: list[str], best: str | None) -> None:
        for cell, kind in zip_longest(shelf_cells(box), kinds):
            if kind is None:
                draw_locked(canvas, cell, has_lock=False)
                continue
            edge = palette.LIME if kind == best else palette.EDGE
            tip = partial(tooltips.item_tip, self._run, kind)
            self._offer(canvas, f"stock:{kind}", Buy(kind), cell, tip, edge)
            draw_ware(canvas, self._run, self._item_slots, kind, cell, kind == best)

    def draw_lost_and_found(self, canvas: Canvas, cells: list[FRect], kinds: list[str]) -> None:
        run = self._run
        for cell, kind in zip_longest(cells, kinds):
            if kind is None:
                draw_locked(canvas, cell, has_lock=False)
                continue
            tip = partial(tooltips.item_tip, run, kind)
            self._offer(canvas, f"lost:{kind}", Reclaim(kind), cell, tip)
            if count := run.state.lost_and_found.get(kind):
                size, y = min(50, cell.h - 6), cell.centery
                self._item_slots.icon(canvas, kind, (cell.left + size / 2 + 6, y), size)
                name, left = run.content.items[kind].name, cell.left + size + 12
                canvas.heading(name, (left, y - 9), 16, palette.WHITE, "midleft", cell.right - left)
                waiting = tr("{count} waiting", count=count)
                canvas.text(waiting, (left + 2, y + 10), 14, palette.MUTED)
                if self._item_slots.is_upgrade(kind):
                    draw_arrow(canvas, (cell.right - 16, y + 9))

    def draw_belongings(self, canvas: Canvas, box: FRect) -> None:
        counts = {
            section: upgrades.slots_at_most(self._run, section) for section in inventory.SECTIONS
        }
        for section, header, slots in self._bag_layout.arrange(box, counts):
            name = self._run.tables.upgrades[section].name
            canvas.heading(name, header.midleft, 20, anchor="midleft")
            for index, slot in enumerate(slots):
                if index < len(self._run.hero.bags[section]):
                    self._draw_belonging(canvas, InBag(section, index), slot)
                else:
                    draw_locked(canvas, slot, has_lock=False)

    def draw_upgrades(self, canvas: Canvas, box: FRect) -> None:
        sections = list(self._run.hero.upgrades)
        height = (box.h + GAP) / len(sections) - GAP
        for index, section in enumerate(sections):
            row = box.move_to(h=height).move(0, index * (height + GAP))
            self._draw_upgrade(canvas, section, row)

    def _offer(
        self,
        canvas: Canvas,
        name: str,
        offer: Offer,
        box: FRect,
        tip: Callable[[], Tip] | None = None,
        edge: str = palette.EDGE,
    ) -> None:
        """Declare a ware. The selected one has no tooltip, as the card explains it."""
        tip = None if offer == self._selection.at else tip
        control = Control(name, box, partial(self._selection.select, offer), tip=tip)
        is_hovered = self._selection.add(offer, control)
        canvas.box(chrome.slot, box, palette.MUTED if is_hovered else edge)

    def _draw_belonging(self, canvas: Canvas, place: InBag, box: FRect) -> None:
        run = self._run
        if (item := run.hero.bags[place.section][place.index]) is None:
            self._offer(canvas, str(place), place, box)
            return
        is_worn, tip = inventory.is_worn(run, item), partial(tooltips.item_tip, run, item.kind)
        self._offer(canvas, str(place), place, box, tip, palette.GOLD if is_worn else palette.EDGE)
        self._item_slots.item(canvas, item, box.move_to(h=SLOT - 2))
        price = tr("Worn") if is_worn else str(shop.sale_price(run, item.kind))
        colour = palette.MUTED if is_worn else palette.GOLD
        canvas.heading(price, (box.centerx, box.bottom - 10), 14, colour)

    def _draw_upgrade(self, canvas: Canvas, section: str, box: FRect) -> None:
        run, spec, left = self._run, self._run.tables.upgrades[section], box.left + 104
        self._offer(canvas, f"upgrade:{section}", Upgrade(section), box)
        canvas.sprite(upgrades.SPRITES[section], (box.left + 54, box.centery), 80)
        canvas.heading(spec.name, (left, box.centery - 27), 24, palette.WHITE, "midleft")
        canvas.text(
            upgrades.upgrade_tip(run, section).lines[0].text,
            (left + 2, box.centery),
            17,
            fit=box.right - left - 150,
        )
        for index in range(len(spec.levels)):
            colour = palette.GOLD if index < run.hero.upgrades[section] else palette.EDGE
            pip = widgets.square((left + 12 + index * 26, box.centery + 28), 20)
            canvas.shape(chrome.disc, pip, colour, 1, 3)
        column = box.right - 140
        if level := shop.next_upgrade(run, section):
            is_too_dear = level.cost > run.hero.gold
            draw_price(
                canvas, descriptions.gold(level.cost), (column, box.centery - 14), 26, is_too_dear
            )
            colour = palette.PINK if run.hero.level < level.level_req else palette.MUTED
            needs = tr("From level {level}", level=level.level_req)
            canvas.text(needs, (column, box.centery + 20), 17, colour, fit=134)
        else:
            canvas.heading(
                tr("Fully upgraded"), (column, box.centery), 18, palette.LIME, "midleft", fit=134
            )
