"""The lobby of a campaign without worlds, where one click on a mode begins a game."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.lobby.save_card import frame
from shardkeep.ui.lobby.screen import FOOTER, SEED_ABOUT, Lobby
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Ui

ROW, MOST_ROWS = 84, 3  # a mod may add modes


class Mode(NamedTuple):
    id: str
    name: str
    about: str


class ModeLobby(Lobby):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._modes, self._pager = self.modes(), Pager(ui)

    @abstractmethod
    def modes(self) -> Sequence[Mode]:
        """The modes on offer. Enter begins the first."""

    @abstractmethod
    def draw_vista(self, canvas: Canvas, box: FRect) -> None:
        """A picture of what lies ahead."""

    def draw_choices(self, canvas: Canvas, body: FRect) -> None:
        canvas.box(chrome.panel, panel := self.beside_poster(canvas, body))
        inner, rows = panel.inflate(-40, -40), min(len(self._modes), MOST_ROWS)
        vista = inner.move_to(h=inner.h - rows * ROW - FOOTER - 12)
        self.draw_vista(canvas, vista)
        frame(canvas, vista)
        area = FRect(inner.left, vista.bottom + 12, inner.w, rows * ROW)
        for row, (index, mode) in enumerate(self._pager.page(self._modes, rows, area)):
            place = FRect(area.left, area.top + row * ROW, area.w, ROW - 6)
            colour, key = (palette.PLUM, None) if index else (palette.LEAF, pygame.K_RETURN)
            begin = partial(self.start, mode.id)
            widgets.button(
                self.ui, mode.name, place, mode.name, begin, colour, key=key, note=mode.about
            )
        footer = FRect(inner.left + 4, area.bottom, inner.w - 4, FOOTER)
        self.seed.draw(seed := footer.move_to(w=200).inflate(0, -6), has_tip=False)
        canvas.text(tr(SEED_ABOUT), (seed.right + 10, seed.centery), 14, palette.MUTED)
        self._pager.draw(footer)
