"""A pop-up with a message and a row of buttons. Only its buttons close it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui

WIDTH, MARGIN, GAP = 680, 36, 10
TALLEST_TEXT = 380


class Choice(NamedTuple):
    label: str
    action: Action | None = None
    colour: str = palette.BUTTON


class Dialog(Screen):
    """Enter takes the first choice, and Esc one that does nothing.

    Long messages run on over several pages.
    """

    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui, title: str, lines: Sequence[str], choices: list[Choice]) -> None:
        super().__init__(ui)
        self.title, self.lines, self._choices = title, list(lines), choices
        ui.toast = None  # or it would seem to be about this

    def draw(self, canvas: Canvas) -> None:
        rows: list[pygame.Surface] = []
        height = 0.0
        for line in self.lines:
            row = canvas.wrapped(line, WIDTH - 2 * MARGIN, 17, palette.TEXT)
            if rows and height + canvas.measure(row)[1] > TALLEST_TEXT:
                break
            rows.append(row)
            height += canvas.measure(row)[1] + GAP
        box = canvas.centred(WIDTH, height + 144)
        widgets.pop_up(self.ui, box, self.title)
        y = box.top + 52
        for row in rows:
            y = canvas.put(row, (box.left + MARGIN, y), "topleft").bottom + GAP
        place = FRect(0, box.bottom - 80, min(196, (WIDTH - MARGIN) / len(self._choices) - GAP), 52)
        if len(rows) < len(self.lines):
            place.centerx = box.centerx
            turn = partial(self.lines.__delitem__, slice(len(rows)))
            widgets.button(self.ui, tr("More"), place, tr("More"), turn, key=pygame.K_RETURN)
            return
        for index, choice in enumerate(self._choices):
            place.centerx = box.centerx + (index - (len(self._choices) - 1) / 2) * (place.w + GAP)
            key = None if index else pygame.K_RETURN
            action = partial(self._choose, choice)
            widgets.button(
                self.ui, choice.label, place.copy(), choice.label, action, choice.colour, key=key
            )
            if not choice.action:
                self.ui.controls.shortcut("escape", action, pygame.K_ESCAPE)

    def _choose(self, choice: Choice) -> None:
        self.ui.close(self)
        if choice.action:
            choice.action()


def tell(ui: Ui, title: str, lines: Sequence[str]) -> None:
    """Show a message, if there is one."""
    if lines:
        ui.open(Dialog(ui, title, lines, [Choice(tr("OK"), colour=palette.LEAF)]))
