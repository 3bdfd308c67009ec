"""The inventory's three sections and the pouch, and their layout (R20, R21)."""

from functools import partial
from math import ceil
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Sort, Upgrade
from shardkeep.campaigns.realms.content.schema import Section
from shardkeep.campaigns.realms.rules import inventory, shop
from shardkeep.campaigns.realms.rules.inventory import SECTIONS
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.screens import upgrades
from shardkeep.ui.realms.screens.inventory.item_moves import InBag, InPouch, ItemMoves
from shardkeep.ui.realms.screens.item_slots import ItemSlots, draw_locked
from shardkeep.ui.realms.screens.panel import Panel, Selection
from shardkeep.ui.realms.screens.upgrades import POUCH
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

HEADER, BUTTON, ROW, FLASK, POUCH_WORDS = 50, 36, 45, 50, 160
UPGRADE_WIDTH, SORT_WIDTH = 220, 72
SLOT, LEAST_PITCH, MOST_ACROSS, TABS = 43, 44.5, 16, 44


class SectionLayout(NamedTuple):
    section: Section
    header: FRect
    slots: list[FRect]


class BagLayout:
    """Lays out the sections one above another, or behind tabs where they would not all fit."""

    def __init__(self, panel: Panel, selection: Selection[Any], header: float, row: float) -> None:
        """`header` and `row` are heights."""
        self._ui, self._run, self._selection = panel.ui, panel.run, selection
        self._header, self._row = header, row
        self._open: Section = SECTIONS[0]
        self.has_tabs = False

    def arrange(self, box: FRect, wanted: dict[Section, int]) -> list[SectionLayout]:
        """Slots that are `wanted` beyond a bag's own are the first to go, and then come tabs."""
        across = min(MOST_ACROSS, int(box.w // LEAST_PITCH))
        needed = {
            section: min(count, ceil(len(self._run.hero.bags[section]) / across) * across)
            for section, count in wanted.items()
        }
        if isinstance(self._selection.at, InBag):
            self._open = self._selection.at.section
        for counts in (wanted, needed):
            sections = self._stack(box, counts, across)
            self.has_tabs = sections[-1].slots[-1].bottom > box.bottom
            if not self.has_tabs:
                return sections
        names = [self._run.tables.upgrades[section].name for section in SECTIONS]
        row = box.move_to(h=TABS - 8)
        widgets.tabs(self._ui, row, names, SECTIONS.index(self._open), self._show)
        return self._stack(box.move(0, TABS), {self._open: wanted[self._open]}, across)

    def _show(self, index: int) -> None:
        self._selection.at = InBag(SECTIONS[index], 0)

    def _stack(self, box: FRect, counts: dict[Section, int], across: int) -> list[SectionLayout]:
        sections, top, pitch = [], box.top, (box.w - SLOT) / (across - 1)
        for section, count in counts.items():
            first = FRect(box.left, top + self._header, SLOT, self._row - 2)
            slots = [first.move(n % across * pitch, n // across * self._row) for n in range(count)]
            sections.append(SectionLayout(section, box.move_to(top=top, h=self._header), slots))
            top = slots[-1].bottom + 2
        return sections


class Bags:
    def __init__(self, panel: Panel, moves: ItemMoves, item_slots: ItemSlots) -> None:
        self._panel, self._moves, self._item_slots = panel, moves, item_slots
        self._context, self._run, self._ui = panel.context, panel.run, panel.ui
        self.layout = BagLayout(panel, moves.selection, HEADER, ROW)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        pouch = box.move_to(h=FLASK).move_to(bottom=box.bottom)
        most = {
            section: upgrades.slots_at_most(self._run, section) for section in inventory.SECTIONS
        }
        for section, header, slots in self.layout.arrange(box.move_to(h=box.h - FLASK - 22), most):
            self._draw_header(
                canvas, section, header.move_to(h=BUTTON).move(0, HEADER - BUTTON - 5)
            )
            for index, slot in enumerate(slots):
                self._draw_slot(canvas, InBag(section, index), slot)
        canvas.fill(FRect(box.left, pouch.top - 16, box.w, 2), palette.EDGE)
        self._draw_pouch(canvas, pouch)

    def _draw_header(self, canvas: Canvas, section: Section, box: FRect) -> None:
        bag, name = self._run.hero.bags[section], self._run.tables.upgrades[section].name
        title = canvas.heading(name, box.midleft, 22, anchor="midleft")
        colour = palette.MUTED if None in bag else palette.PINK
        used = f"{sum(map(bool, bag))} / {len(bag)}"
        canvas.text(used, (title.right + 10, box.centery + 1), 16, colour)
        upgrade = box.move_to(w=UPGRADE_WIDTH).move_to(right=box.right)
        self._draw_upgrade(section, upgrade)
        place, sort = upgrade.move_to(w=SORT_WIDTH).move(-SORT_WIDTH - 6, 0), Sort(section)
        action, refusal = partial(self._moves.sort, section), self._context.refusal(sort)
        widgets.button(self._ui, f"sort:{section}", place, tr("Sort"), action, refusal=refusal)

    def _draw_upgrade(self, section: str, box: FRect) -> None:
        level = shop.next_upgrade(self._run, section)
        widgets.button(
            self._ui,
            f"upgrade:{section}",
            box,
            tr("More slots: {gold} gold", gold=level.cost) if level else tr("Fully upgraded"),
            partial(upgrades.buy_upgrade, self._panel, section),
            palette.LEAF,
            refusal=self._context.refusal(Upgrade(section)),
            tip=partial(upgrades.upgrade_tip, self._run, section),
        )

    def _draw_slot(self, canvas: Canvas, place: InBag, box: FRect) -> None:
        bag = self._run.hero.bags[place.section]
        if place.index >= len(bag):
            self._draw_locked(canvas, place.section, place.index, box)
            return
        self._moves.slot(canvas, place, box)
        if (item := bag[place.index]) and self._moves.lifted == place:
            self._item_slots.icon(canvas, item.kind, box.center, SLOT - 6, "ghost")
        elif item:
            self._item_slots.item(canvas, item, box)

    def _draw_locked(self, canvas: Canvas, section: str, index: int, box: FRect) -> None:
        """A lock marks where each upgrade's slots begin."""
        levels = self._run.tables.upgrades[section].levels
        draw_locked(canvas, box, has_lock=any(level.slots == index for level in levels))
        opening = next(level for level in levels if level.slots > index)
        about = tr(
            "An upgrade opens it, for {gold} gold from level {level}.",
            gold=opening.cost,
            level=opening.level_req,
        )
        tip = widgets.plain_tip(tr("Locked"), about)
        widgets.explain(self._ui, f"locked:{section}:{index}", box, tip)
        self._ui.controls.pass_over(f"locked:{section}:{index}")  # the upgrade's button tells it

    def _draw_pouch(self, canvas: Canvas, box: FRect) -> None:
        run, flasks = self._run, self._run.hero.pouch
        place = FRect(0, 0, UPGRADE_WIDTH, BUTTON).move_to(midright=box.midright)
        most, left = upgrades.slots_at_most(run, POUCH), box.left + 52
        canvas.sprite("pouch", (box.left + 24, box.centery), 48)
        if place.left - left > POUCH_WORDS + most * (FLASK + 4):
            canvas.heading(
                tr("Pouch"), (left, box.top + 12), 22, anchor="midleft", fit=POUCH_WORDS - 8
            )
            note = tr("Packed only in a hub") if run.stage else tr("Potions for the fight")
            canvas.text(note, (left + 2, box.top + 38), 14, palette.MUTED, fit=POUCH_WORDS - 8)
            left += POUCH_WORDS
        else:
            canvas.heading(tr("Pouch"), (box.left + 24, box.bottom - 6), 15)
        for index in range(most):
            frame = FRect(left + index * (FLASK + 4), box.top, FLASK, FLASK)
            if index >= len(flasks):
                self._draw_locked(canvas, POUCH, index, frame)
                continue
            self._moves.slot(canvas, InPouch(index), frame)
            if flask := flasks[index]:
                self._item_slots.potion(canvas, flask.kind, flask.count, frame)
            widgets.prompt(self._ui, pygame.K_1 + index, (frame.right + 2, frame.top))
        self._draw_upgrade(POUCH, place)
