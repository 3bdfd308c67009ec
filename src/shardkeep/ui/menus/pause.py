"""The pause menu, and the page of help that it opens."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.engine.content.loading import Words
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui

ROW = 58
CELL = (490, 124)  # of a topic
Entries = Mapping[str, tuple[str, Action]]  # each control's name, its label and its action


class Topic(Advice, frozen=True):
    sprite: str
    heading: Words


class PauseMenu(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui, footnote: Callable[[], str], entries: Callable[[], Entries]) -> None:
        """`entries` follow Resume. Both are asked for again when the language changes."""
        super().__init__(ui)
        self._sources = footnote, entries
        self.reworded()

    def reworded(self) -> None:
        footnote, entries = self._sources
        self._footnote, self._entries = footnote(), entries()

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(400, 194 + ROW * len(self._entries)).move(0, 8)
        widgets.pop_up(ui, box, tr("Paused"))
        place = FRect(box.left + 48, box.top + 50, box.w - 96, ROW - 6)
        resume = partial(ui.close, self)
        widgets.button(ui, "resume", place, tr("Resume"), resume, palette.LEAF, key=pygame.K_ESCAPE)
        for name, (label, action) in self._entries.items():
            place = place.move(0, ROW)
            key = pygame.K_F1 if name == "help" else None
            widgets.button(ui, name, place, label, action, key=key)
        for index, line in enumerate(self._footnote.splitlines()):
            at = (box.centerx, place.bottom + 28 + 22 * index)
            canvas.text(line, at, 15, palette.MUTED, "center", box.w - 48)


class HelpScreen(Screen):
    """How to play. It has pages only where the window is too low for all the topics."""

    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui, topics: Sequence[Topic]) -> None:
        super().__init__(ui)
        self._topics, self._page = topics, 0

    def draw(self, canvas: Canvas) -> None:
        rows = min((len(self._topics) + 1) // 2, int((canvas.area.h - 166) // (CELL[1] + 6)))
        pages = math.ceil(len(self._topics) / (2 * rows))
        rows = math.ceil(len(self._topics) / (2 * pages))
        self._page %= pages
        box = canvas.centred(2 * CELL[0] + 40, rows * (CELL[1] + 6) + 134).move(0, 8)
        widgets.pop_up(self.ui, box, tr("How to play"))
        for index, topic in enumerate(self._topics[2 * rows * self._page :][: 2 * rows]):
            corner = (box.left + 17 + index % 2 * (CELL[0] + 6), box.top + 46)
            self._draw_topic(canvas, FRect(corner, CELL).move(0, index // 2 * (CELL[1] + 6)), topic)
        if pages > 1:
            more = FRect(box.right - 224, box.bottom - 80, 200, 52)
            turn = partial(setattr, self, "_page", self._page + 1)
            label = tr("More ({page} of {pages})", page=self._page + 1, pages=pages)
            widgets.button(self.ui, "more", more, label, turn, key=pygame.K_RETURN, shows_key=False)
        widgets.done(self.ui, box, partial(self.ui.close, self))
        self.ui.controls.shortcut("close", partial(self.ui.close, self), pygame.K_F1)

    def _draw_topic(self, canvas: Canvas, cell: FRect, topic: Topic) -> None:
        canvas.box(chrome.slot, cell)
        canvas.sprite(topic.sprite, (cell.left + 46, cell.centery), 72)
        canvas.heading(
            topic.heading, (cell.left + 88, cell.top + 22), 20, anchor="midleft", fit=cell.w - 96
        )
        words = self.ui.prompts.spell(topic)
        canvas.paragraph(
            words, (cell.left + 90, cell.top + 38), cell.w - 100, 15, height=cell.h - 42
        )
