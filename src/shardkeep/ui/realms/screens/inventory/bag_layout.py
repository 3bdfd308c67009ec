"""Lays out the bags' sections: one above another, or behind tabs where they would not all fit."""

from math import ceil
from typing import Any, NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms.content.schema import Section
from shardkeep.campaigns.realms.rules.inventory import SECTIONS
from shardkeep.ui.realms.screens.inventory.item_places import InBag
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.realms.screens.selection import Selection
from shardkeep.ui.toolkit import widgets

SLOT, LEAST_PITCH, MOST_ACROSS, TABS = 43, 44.5, 16, 44


class SectionLayout(NamedTuple):
    section: Section
    header: FRect
    slots: list[FRect]


class BagLayout:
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
