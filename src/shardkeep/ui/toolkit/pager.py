"""Turns the pages of a list, whose page may hold more or fewer as the window changes."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Ui

T = TypeVar("T")

WIDTH, BUTTON = 180, 54


class Pager:
    def __init__(self, ui: Ui, *, has_keys: bool = False) -> None:
        """With `has_keys`, Page Up and Page Down turn it wherever the pointer is."""
        self._ui, self._has_keys = ui, has_keys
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
        at = (self._number, self._pages)
        page_buttons(self._ui, row, at, self._turn_to, has_keys=self._has_keys)

    @property
    def _number(self) -> int:
        return min(self._in_view // self._per_page, self._pages - 1)

    def _scroll(self, notches: float) -> None:
        if notches:
            self._turn_to(self._number - 1 if notches > 0 else self._number + 1)

    def _turn_to(self, page: int) -> None:
        self.show(max(0, page) * self._per_page)


def page_buttons(
    ui: Ui,
    row: FRect,
    at: tuple[int, int],
    turn_to: Callable[[int], None],
    suffix: str = "",
    ink: str = palette.CREAM,
    *,
    has_keys: bool = False,
) -> None:
    """At the right of `row`, if there is more than one page. `at` is the page and their count.

    A `suffix` tells apart the controls of two on one screen.
    """
    (page, pages), box = at, row.move_to(w=WIDTH).move_to(right=row.right)
    if pages <= 1:
        return
    label = tr("{page} of {pages}", page=page + 1, pages=pages)
    first, last = tr("This is the first page."), tr("This is the last page.")
    ui.canvas.text(label, box.center, 17, ink, "center", WIDTH - 2 * BUTTON)
    for name, glyph, to, left, end, key in (
        ("previous", chrome.BACK, page - 1, box.left, first, pygame.K_PAGEUP),
        ("next", chrome.PLAY, page + 1, box.right - BUTTON, last, pygame.K_PAGEDOWN),
    ):
        widgets.button(
            ui,
            name + suffix,
            FRect(left, box.top, BUTTON, box.h),
            "",
            partial(turn_to, to),
            key=key if has_keys else None,
            shows_key=False,
            refusal=None if 0 <= to < pages else end,
            glyph=glyph,
        )
