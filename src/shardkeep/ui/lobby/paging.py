"""Turns the pages of a list, whose page may hold more or fewer as the window changes."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Ui

T = TypeVar("T")

WIDTH, BUTTON = 180, 54


class Pager:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._in_view = 0  # the index of an item
        self._per_page, self._pages = 1, 1

    def show(self, index: int) -> None:
        self._in_view = index

    def page(self, items: Sequence[T], per_page: int, area: FRect) -> list[tuple[int, T]]:
        """The items in view, with their indices. The wheel turns the page over `area`."""
        self._per_page, self._pages = per_page, max(1, math.ceil(len(items) / per_page))
        self._ui.controls.add(Control("pages", area, scroll=self._scroll))
        first = self._number * per_page
        return list(enumerate(items[first : first + per_page], first))

    def draw(self, row: FRect) -> None:
        """At the right of `row`, if there is more than one page."""
        if self._pages > 1:
            box = row.move_to(w=WIDTH).move_to(right=row.right)
            count = f"{self._number + 1} of {self._pages}"
            self._ui.canvas.heading(count, box.center, 18, palette.CREAM, fit=WIDTH - 2 * BUTTON)
            for name, glyph, step, left, end in (
                ("previous", chrome.BACK, -1, box.left, "first"),
                ("next", chrome.PLAY, 1, box.right - BUTTON, "last"),
            ):
                is_there = 0 <= self._number + step < self._pages
                refusal = None if is_there else f"This is the {end} page."
                place, turn = FRect(left, box.top, BUTTON, box.h), partial(self._scroll, -step)
                widgets.button(self._ui, name, place, "", turn, refusal=refusal, glyph=glyph)

    @property
    def _number(self) -> int:
        return min(self._in_view // self._per_page, self._pages - 1)

    def _scroll(self, notches: float) -> None:
        self.show(max(0, self._number + (notches < 0) - (notches > 0)) * self._per_page)
