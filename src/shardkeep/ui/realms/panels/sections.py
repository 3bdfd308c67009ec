"""The inventory's middle column: its three sections, and the pouch (R20, R21)."""

from functools import partial
from math import ceil

from pygame import FRect

from shardkeep.campaigns.realms.commands import Sort, Upgrade
from shardkeep.campaigns.realms.rules import bags, shops
from shardkeep.campaigns.realms.specs import Section
from shardkeep.ui.art import palette
from shardkeep.ui.realms.panels import upgrades
from shardkeep.ui.realms.panels.easel import Easel, draw_locked
from shardkeep.ui.realms.panels.handling import Handling
from shardkeep.ui.realms.panels.panel import Panel
from shardkeep.ui.realms.panels.places import InBag, InPouch
from shardkeep.ui.realms.panels.upgrades import POUCH
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

ACROSS, PITCH, SLOT = 16, 45, 43
HEADER, GAP, FLASK = 40, 9, 56
UPGRADE_WIDTH, SORT_WIDTH = 250, 80


class Sections:
    def __init__(self, panel: Panel, handling: Handling, easel: Easel) -> None:
        self._panel, self._handling, self._easel = panel, handling, easel
        self._table, self._run, self._ui = panel.table, panel.run, panel.ui

    def draw(self, canvas: Canvas, box: FRect) -> None:
        top = box.top
        for section in bags.SECTIONS:
            self._draw_header(canvas, section, box.move_to(top=top, h=HEADER - 4))
            top = self._draw_slots(canvas, section, (box.left, top + HEADER)) + GAP
        canvas.fill(FRect(box.left, top + 4, box.w - 2, 2), palette.EDGE)
        self._draw_pouch(canvas, FRect(box.left, box.bottom - FLASK - 8, box.w, FLASK))

    def _draw_header(self, canvas: Canvas, section: Section, box: FRect) -> None:
        bag, name = self._run.hero.bags[section], self._run.tables.upgrades[section].name
        title = canvas.heading(name, box.midleft, 22, anchor="midleft")
        colour = palette.MUTED if None in bag else palette.PINK
        used = f"{sum(map(bool, bag))} / {len(bag)}"
        canvas.text(used, (title.right + 10, box.centery + 1), 16, colour)
        upgrade = box.move_to(w=UPGRADE_WIDTH).move_to(right=box.right)
        self._draw_upgrade(section, upgrade)
        place, sort = upgrade.move_to(w=SORT_WIDTH).move(-SORT_WIDTH - 6, 0), Sort(section)
        action, refusal = partial(self._handling.sort, section), self._table.refusal(sort)
        widgets.button(self._ui, f"sort:{section}", place, "Sort", action, refusal=refusal)
        self._handling.cursor.add(sort, place)

    def _draw_upgrade(self, section: str, box: FRect) -> None:
        level = shops.next_upgrade(self._run, section)
        widgets.button(
            self._ui,
            f"upgrade:{section}",
            box,
            f"Upgrade: {level.cost:,} gold, Lv {level.level_req}" if level else "Fully upgraded",
            partial(upgrades.buy_upgrade, self._panel, section),
            palette.LEAF,
            refusal=self._table.refusal(Upgrade(section)),
            tip=partial(upgrades.upgrade_tip, self._run, section),
        )
        self._handling.cursor.add(Upgrade(section), box)

    def _draw_slots(self, canvas: Canvas, section: Section, corner: tuple[float, float]) -> float:
        """Returns where they end."""
        bag, most = self._run.hero.bags[section], upgrades.slots_at_most(self._run, section)
        for index in range(most):
            row, column = divmod(index, ACROSS)
            box = FRect(corner[0] + column * PITCH, corner[1] + row * PITCH, SLOT, SLOT)
            if index >= len(bag):
                self._draw_locked(canvas, section, index, box)
                continue
            place = InBag(section, index)
            self._handling.slot(canvas, place, box)
            if (item := bag[index]) and self._handling.lifted == place:
                self._easel.icon(canvas, item.kind, box.center, SLOT - 6, "ghost")
            elif item:
                self._easel.item(canvas, item, box)
        return corner[1] + ceil(most / ACROSS) * PITCH

    def _draw_locked(self, canvas: Canvas, section: str, index: int, box: FRect) -> None:
        """A lock marks where each upgrade's slots begin."""
        levels = self._run.tables.upgrades[section].levels
        draw_locked(canvas, box, has_lock=any(level.slots == index for level in levels))
        opening = next(level for level in levels if level.slots > index)
        about = f"An upgrade opens it, for {opening.cost:,} gold from level {opening.level_req}."
        tip = widgets.plain_tip("Locked", about)
        widgets.explain(self._ui, f"locked:{section}:{index}", box, tip)

    def _draw_pouch(self, canvas: Canvas, box: FRect) -> None:
        run, flasks = self._run, self._run.hero.pouch
        canvas.sprite("pouch", (box.left + 24, box.centery), 48)
        canvas.heading("Pouch", (box.left + 52, box.top + 14), 22, anchor="midleft")
        note = "Packed only in a hub" if run.stage else "Potions for the fight"
        canvas.text(note, (box.left + 54, box.top + 41), 14, palette.MUTED)
        for index in range(upgrades.slots_at_most(run, POUCH)):
            frame = FRect(box.left + 214 + index * (FLASK + 6), box.top, FLASK, FLASK)
            if index >= len(flasks):
                self._draw_locked(canvas, POUCH, index, frame)
                continue
            self._handling.slot(canvas, InPouch(index), frame)
            if flask := flasks[index]:
                self._easel.potion(canvas, flask.kind, flask.count, frame)
            widgets.keycap(canvas, ord("1") + index, (frame.right + 2, frame.top))
        place = FRect(0, 0, UPGRADE_WIDTH, HEADER - 4).move_to(midright=box.midright)
        self._draw_upgrade(POUCH, place)
