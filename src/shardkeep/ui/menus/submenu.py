"""A pop-up whose large buttons each lead to another screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen

ROW = 96


class SubmenuEntry(NamedTuple):
    name: str
    about: str
    icon: str
    screen: Callable[[], Screen]


class Submenu(Screen):
    is_pop_up = True
    least = COMPACT
    title: ClassVar[str]  # marked with `tr_later`

    @abstractmethod
    def entries(self) -> Sequence[SubmenuEntry]:
        """The menu's buttons, from the top down."""

    def draw(self, canvas: Canvas) -> None:
        ui, entries = self.ui, self.entries()
        box = canvas.centred(540, 150 + ROW * len(entries))
        widgets.pop_up(ui, box, tr(self.title))
        for index, entry in enumerate(entries):
            place = FRect(box.left + 36, box.top + 52 + ROW * index, box.w - 72, ROW - 8)
            enter, key = partial(self._enter, entry), pygame.K_1 + index
            widgets.button(
                ui, entry.name, place, entry.name, enter, key=key, icon=entry.icon, note=entry.about
            )
        widgets.done(ui, box, partial(ui.close, self))

    def _enter(self, entry: SubmenuEntry) -> None:
        self.ui.open(entry.screen())
