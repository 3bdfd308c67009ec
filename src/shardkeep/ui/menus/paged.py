"""A large pop-up that lists things a page at a time, perhaps under tabs."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

T = TypeVar("T")

LARGEST = (1080, 664)
MARGIN, GAP = 28, 6
ICONS = {"loop": "cycle", "realms": "portal", "keeper": "keeper"}  # of the campaigns


class Tab(NamedTuple):
    name: str
    label: str
    icon: str


class PagedScreen(Screen, Generic[T]):
    is_pop_up = True
    least = (1024, 576)
    title: str
    footnote: str
    blank: tuple[str, str] = ("hourglass", "")  # the drawing and the words for an empty list
    columns, row_height = 1, 72  # the least; rows grow to fill the page

    def __init__(self, ui: Ui, tabs: Sequence[Tab] = ()) -> None:
        super().__init__(ui)
        self._tabs, self.page, self._pages = tabs, 0, 1
        self.tab = tabs[0].name if tabs else ""

    @abstractmethod
    def entries(self) -> Sequence[T]:
        """All that the current tab lists."""

    @abstractmethod
    def draw_entry(self, canvas: Canvas, box: FRect, entry: T, index: int) -> None:
        """`index` counts from the top of the page."""

    def draw(self, canvas: Canvas) -> None:
        size = (min(LARGEST[0], canvas.area.w - 32), min(LARGEST[1], canvas.area.h - 40))
        box = canvas.centred(*size).move(0, 8)
        widgets.pop_up(self.ui, box, self.title)
        self.ui.controls.add(Control("pages", box, scroll=lambda up: self._turn(-round(up))))
        left, width, top = box.left + MARGIN, box.w - 2 * MARGIN, box.top + 44
        if self._tabs:
            self._draw_tabs(canvas, FRect(left, top, width, 44))
            top += 44 + GAP
        note = canvas.wrapped(self.footnote, width, 15, palette.MUTED, True)
        bottom = canvas.put(note, (box.centerx, box.bottom - 74), "midbottom").top
        self._draw_page(canvas, FRect(left, top, width, bottom - top))
        self._draw_footer(canvas, FRect(left, box.bottom - 68, width, 48))

    def _draw_tabs(self, canvas: Canvas, row: FRect) -> None:
        step = (row.w + GAP) / len(self._tabs)
        for index, (name, label, icon) in enumerate(self._tabs):
            place = row.move(index * step, 0).move_to(w=step - GAP)
            colour = palette.OCHRE if name == self.tab else palette.BUTTON
            show = partial(self._show, name)
            widgets.button(self.ui, f"tab:{name}", place, label, show, colour, icon=icon)
            if name == self.tab:
                pointer = widgets.square(place.midbottom, 16)
                canvas.shape(chrome.glyph, pointer, chrome.DOWN, palette.CREAM)

    def _draw_page(self, canvas: Canvas, body: FRect) -> None:
        entries, rows = self.entries(), max(1, int(body.h // (self.row_height + GAP)))
        self._pages = max(1, ceil(len(entries) / (per_page := rows * self.columns)))
        self._turn(0)
        across, down = (body.w + GAP) / self.columns, body.h / rows
        for index, entry in enumerate(entries[self.page * per_page :][:per_page]):
            row, column = divmod(index, self.columns)
            corner = (body.left + column * across, body.top + row * down + 2)
            self.draw_entry(canvas, FRect(corner, (across - GAP, down - GAP)), entry, index)
        if not entries:
            canvas.sprite(self.blank[0], (body.centerx, body.centery - 30), 120)
            canvas.heading(self.blank[1], (body.centerx, body.centery + 66), 24)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ui, done = self.ui, row.move_to(w=200).move_to(centerx=row.centerx)
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)
        if self._pages == 1:
            return
        middle = (row.right - 130, row.centery)
        canvas.heading(f"{self.page + 1} of {self._pages}", middle, 20, palette.CREAM, fit=120)
        for name, by, key, glyph, end in (
            ("page_back", -1, pygame.K_PAGEUP, chrome.BACK, "first"),
            ("page_on", 1, pygame.K_PAGEDOWN, chrome.PLAY, "last"),
        ):
            place = row.move_to(w=60).move_to(centerx=middle[0] + by * 100)
            refusal = None if 0 <= self.page + by < self._pages else f"This is the {end} page."
            turn = partial(self._turn, by)
            widgets.button(
                ui, name, place, "", turn, key=key, shows_key=False, refusal=refusal, glyph=glyph
            )

    def _turn(self, by: int) -> None:
        self.page = min(self._pages - 1, max(0, self.page + by))

    def _show(self, tab: str) -> None:
        self.tab, self.page = tab, 0
