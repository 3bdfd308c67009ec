"""A shop's middle column: a shelf of wares, the things to sell, or the upgrades.

A click here only selects. Gold changes hands on the card.
"""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from shardkeep.campaigns.realms.commands import Buy, Upgrade
from shardkeep.campaigns.realms.rules import bags, shops, stats
from shardkeep.campaigns.realms.specs import Armour, Potion, Weapon
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.icons import NUMERALS, status_sprite
from shardkeep.ui.realms.panels import tips, upgrades, words
from shardkeep.ui.realms.panels.cursor import Cursor
from shardkeep.ui.realms.panels.deals import held
from shardkeep.ui.realms.panels.easel import Easel, draw_arrow, draw_locked
from shardkeep.ui.realms.panels.panel import Panel, draw_price, draw_tag
from shardkeep.ui.realms.panels.places import InBag
from shardkeep.ui.realms.panels.sections import ACROSS, PITCH, SLOT
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Tip

Offer = Buy | Upgrade | InBag
COLUMNS, ROWS, GAP = 3, 6, 8
PAGE = COLUMNS * ROWS
SALE_PITCH, SALE_HEADER = 57, 28


class Counter:
    def __init__(self, panel: Panel, cursor: Cursor[Offer], easel: Easel) -> None:
        self._table, self._run, self._ui = panel.table, panel.run, panel.ui
        self._cursor, self._easel = cursor, easel

    def draw_wares(self, canvas: Canvas, box: FRect, kinds: list[str], best: str | None) -> None:
        """At most a `PAGE` of them."""
        size = ((box.w - GAP * (COLUMNS - 1)) / COLUMNS, (box.h - GAP * (ROWS - 1)) / ROWS)
        for index in range(PAGE):
            row, column = divmod(index, COLUMNS)
            cell = FRect(box.topleft, size).move(column * (size[0] + GAP), row * (size[1] + GAP))
            if index < len(kinds):
                self._draw_ware(canvas, kinds[index], cell, kinds[index] == best)
            else:
                draw_locked(canvas, cell, has_lock=False)

    def draw_belongings(self, canvas: Canvas, box: FRect) -> None:
        run, top = self._run, box.top
        for section in bags.SECTIONS:
            bag, name = run.hero.bags[section], run.tables.upgrades[section].name
            canvas.heading(name, (box.left, top + SALE_HEADER / 2 - 1), 20, anchor="midleft")
            for index in range(len(bag)):
                row, column = divmod(index, ACROSS)
                corner = (box.left + column * PITCH, top + SALE_HEADER + row * SALE_PITCH)
                self._draw_belonging(canvas, InBag(section, index), corner)
            top += SALE_HEADER + ceil(len(bag) / ACROSS) * SALE_PITCH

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
        """The card already explains what is selected, so that has no tooltip."""
        tip = None if offer == self._cursor.at else tip
        control = Control(name, box, partial(self._cursor.select, offer), tip=tip)
        self._cursor.add(offer, box)
        canvas.box(chrome.slot, box, palette.MUTED if self._ui.controls.add(control) else edge)

    def _draw_ware(self, canvas: Canvas, kind: str, box: FRect, is_best: bool) -> None:
        run, spec = self._run, self._run.content.items[kind]
        is_beyond, left = bags.wearing_needs(run, kind), box.left + 68
        tip, edge = partial(tips.item_tip, run, kind), palette.LIME if is_best else palette.EDGE
        self._offer(canvas, f"stock:{kind}", Buy(kind), box, tip, edge)
        if is_best:
            canvas.box(chrome.plate, box.inflate(-4, -4), palette.LIME, 0.14)
        top, middle, bottom = box.top + 18, box.centery + 1, box.bottom - 18
        self._easel.icon(
            canvas, kind, (box.left + 35, middle + 11), 50, "dim" if is_beyond else None
        )
        figure = canvas.text(words.headline(spec), (left, middle), 14, palette.MUTED)
        self._draw_price(canvas, Buy(kind), spec.cost, (left, bottom), 18)
        right = box.right - 8
        if not isinstance(spec, Potion):
            self._draw_modifier(canvas, spec, (figure.right + 14, middle))
            colour = palette.PINK if is_beyond else palette.MUTED
            right = canvas.heading(
                f"Lv {spec.level_req}", (right, top), 15, colour, "midright"
            ).left
        ink = palette.MUTED if is_beyond else palette.WHITE
        canvas.heading(spec.name, (box.left + 8, top), 18, ink, "midleft", right - box.left - 10)
        if self._easel.is_upgrade(kind):
            draw_arrow(canvas, (box.right - 19, middle - 1), 21)
        if standing := self._standing(kind, is_best):
            draw_tag(canvas, standing[0], (box.right - 7, bottom), standing[1], "midright")

    def _standing(self, kind: str, is_best: bool) -> tuple[str, str] | None:
        """A ware's tag, and its colour."""
        if is_best:
            return "Best buy", palette.LEAF
        if not (count := held(self._run, kind)):
            return None
        is_worn = count == 1 and kind in stats.loadout(self._run).kinds.values()
        return ("Worn", palette.BLUE) if is_worn else (f"Have {count}", palette.BUTTON)

    def _draw_modifier(self, canvas: Canvas, spec: Armour | Weapon, at: Point) -> None:
        if isinstance(spec, Weapon):
            status, level = f"{spec.debuff}", spec.debuff_level
        else:
            status, level = f"{spec.resist}{words.RESISTANCE}", spec.resist_level
        if level:
            canvas.sprite(status_sprite(status), at, 21)
            canvas.heading(NUMERALS[level], (at[0] + 10, at[1]), 14, palette.CREAM, "midleft")

    def _draw_price(
        self, canvas: Canvas, offer: Buy | Upgrade, cost: int, at: Point, size: float
    ) -> None:
        colour = palette.PINK if self._table.game.refusal(offer) else palette.GOLD
        draw_price(canvas, words.gold(cost), at, size, colour)

    def _draw_belonging(self, canvas: Canvas, place: InBag, corner: Point) -> None:
        run, box = self._run, FRect(corner, (SLOT, SALE_PITCH - 2))
        if (item := run.hero.bags[place.section][place.index]) is None:
            self._offer(canvas, str(place), place, box)
            return
        is_worn, tip = bags.is_worn(run, item), partial(tips.item_tip, run, item.kind)
        self._offer(canvas, str(place), place, box, tip, palette.GOLD if is_worn else palette.EDGE)
        self._easel.item(canvas, item, box.move_to(h=SLOT - 2))
        price = "Worn" if is_worn else str(shops.sale_price(run, item.kind))
        colour = palette.MUTED if is_worn else palette.GOLD
        canvas.heading(price, (box.centerx, box.bottom - 10), 14, colour)

    def _draw_upgrade(self, canvas: Canvas, section: str, box: FRect) -> None:
        run, spec, left = self._run, self._run.tables.upgrades[section], box.left + 124
        self._offer(canvas, f"upgrade:{section}", Upgrade(section), box)
        canvas.sprite(upgrades.SPRITES[section], (box.left + 64, box.centery), 84)
        canvas.heading(spec.name, (left, box.centery - 32), 26, palette.WHITE, "midleft")
        canvas.text(upgrades.upgrade_tip(run, section).lines[0].text, (left + 2, box.centery), 17)
        for index in range(len(spec.levels)):
            colour = palette.GOLD if index < run.hero.upgrades[section] else palette.EDGE
            pip = widgets.square((left + 12 + index * 26, box.centery + 31), 20)
            canvas.shape(chrome.disc, pip, colour, 1, 3)
        column = box.right - 170
        if level := shops.next_upgrade(run, section):
            self._draw_price(canvas, Upgrade(section), level.cost, (column, box.centery - 14), 26)
            colour = palette.PINK if run.hero.level < level.level_req else palette.MUTED
            canvas.text(f"From level {level.level_req}", (column, box.centery + 20), 17, colour)
        else:
            canvas.heading("Fully upgraded", (column, box.centery), 20, palette.LIME, "midleft")
