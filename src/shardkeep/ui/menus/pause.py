"""The pause menu, and the page of help that it opens."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.menus.options import OptionsScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui


class Topic(Advice, frozen=True):
    sprite: str
    heading: str


class PauseMenu(Screen):
    is_pop_up = True

    def __init__(self, ui: Ui, footnote: str, topics: Sequence[Topic], leave: Action) -> None:
        super().__init__(ui)
        self._footnote, self._topics, self._leave = footnote, topics, leave

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(400, 452)
        widgets.pop_up(ui, box, "Paused")
        place = FRect(box.left + 48, box.top + 52, box.w - 96, 54)
        resume = partial(ui.close, self)
        widgets.button(ui, "resume", place, "Resume", resume, palette.LEAF, key=pygame.K_ESCAPE)
        entries: dict[str, tuple[str, Action]] = {
            "help": ("How to play", lambda: ui.open(HelpScreen(ui, self._topics))),
            "options": ("Options", lambda: ui.open(OptionsScreen(ui))),
            "main_menu": ("Main menu", self._leave),
            "quit": ("Quit to desktop", ui.quit),
        }
        for name, (label, action) in entries.items():
            place = place.move(0, 62)
            widgets.button(ui, name, place, label, action)
        below = (box.centerx, place.bottom + 20)
        canvas.paragraph(self._footnote, below, box.w - 48, 15, palette.MUTED, "midtop")


class HelpScreen(Screen):
    is_pop_up = True

    def __init__(self, ui: Ui, topics: Sequence[Topic]) -> None:
        super().__init__(ui)
        self._topics = topics

    def draw(self, canvas: Canvas) -> None:
        rows = (len(self._topics) + 1) // 2
        box = canvas.centred(1060, rows * 120 + 136)
        widgets.pop_up(self.ui, box, "How to play")
        for index, topic in enumerate(self._topics):
            cell = FRect(box.left + 26 + index % 2 * 508, box.top + 46 + index // 2 * 120, 500, 112)
            canvas.box(chrome.slot, cell)
            canvas.sprite(topic.sprite, (cell.left + 48, cell.centery), 72)
            canvas.heading(topic.heading, (cell.left + 92, cell.top + 24), 20, anchor="midleft")
            canvas.paragraph(
                self.ui.prompts.spell(topic), (cell.left + 94, cell.top + 42), cell.w - 106, 15
            )
        done = FRect(0, 0, 200, 52).move_to(midbottom=(box.centerx, box.bottom - 28))
        close = partial(self.ui.close, self)
        widgets.button(self.ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)
