"""A keyboard on the screen, for typing with a gamepad."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.text import Plural, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import SHIFT
from shardkeep.ui.toolkit.screen import Screen, Ui

KEY, WIDTH = 60, 716
IN_SIGHT = 44  # letters


class Keys(NamedTuple):
    title: str
    rows: tuple[str, ...]


LETTERS = Keys(tr_later("Type"), ("1234567890-", "qwertyuiop.", "asdfghjkl',", "zxcvbnm!?:%"))
NUMBERS = Keys(tr_later("Type a number"), ("12345", "67890"))


class Keypad(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(
        self, ui: Ui, text: str, longest: int, commit: Callable[[str], object], keys: Keys
    ) -> None:
        super().__init__(ui)
        self._was, self._text, self._longest, self._commit = text, text, longest, commit
        self._keys, self._has_capitals = keys, False

    def draw(self, canvas: Canvas) -> None:
        ui, (title, rows) = self.ui, self._keys
        box = canvas.centred(WIDTH, 250 + KEY * len(rows)).move(0, 8)
        widgets.pop_up(ui, box, tr(title))
        line = FRect(box.left + 30, box.top + 46, box.w - 60, 44)
        canvas.box(chrome.slot, line, palette.GOLD)
        end = canvas.text(self._text[-IN_SIGHT:], line.move(12, 0).midleft, 20, fit=line.w - 28)
        canvas.fill(FRect(end.right + 1, line.top + 11, 2, 24), palette.GOLD)
        for y, row in enumerate(rows):
            pitch = (line.w + 4) / len(row)
            for x, letter in enumerate(row.upper() if self._has_capitals else row):
                place = FRect(line.left + x * pitch, line.bottom + 10 + y * KEY, pitch - 4, KEY - 4)
                widgets.button(ui, f"letter:{x}:{y}", place, letter, partial(self._add, letter))
        tools = (
            ("capitals", tr("Capitals"), self._shift, pygame.K_PAGEUP),
            ("space", tr("Space"), partial(self._add, " "), pygame.K_PAGEDOWN),
            ("erase", tr("Erase"), self._erase, pygame.K_RETURN | SHIFT),
        )[0 if self._keys == LETTERS else 2 :]
        width = (line.w + 4) / len(tools) - 4
        place = FRect(line.left, line.bottom + 10 + len(rows) * KEY, width, KEY - 8)
        for name, label, action, key in tools:
            widgets.button(ui, name, place, label, action, palette.BLUE, key=key)
            place = place.move(place.w + 4, 0)
        cancel = FRect(line.left, box.bottom - 80, 150, 52)
        widgets.button(ui, "cancel", cancel, tr("Cancel"), partial(ui.close, self))
        widgets.done(ui, box, self._finish)

    def _add(self, letter: str) -> None:
        if len(self._text) < self._longest:
            self._text += letter
        else:
            room = Plural("There is room for {count} letter.", "There is room for {count} letters.")
            self.ui.refuse(tr(room, count=self._longest))

    def _erase(self) -> None:
        self._text = self._text[:-1]

    def _shift(self) -> None:
        self._has_capitals = not self._has_capitals

    def _finish(self) -> None:
        self.ui.close(self)
        if self._text != self._was:
            self._commit(self._text)
