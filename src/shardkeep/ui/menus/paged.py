"""A large pop-up that lists things a page at a time, perhaps under tabs."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Screen, Ui

T = TypeVar("T")

LARGEST = (1080, 664)
MARGIN, GAP = 28, 6


class Tab(NamedTuple):
    name: str
    label: str
    icon: str


class PagedScreen(Screen, Generic[T]):
    is_pop_up = True
    least = COMPACT
    title: str
    footnote: str
    blank: tuple[str, str] = ("hourglass", "")  # the drawing and the words for an empty list
    columns, row_height = 1, 72  # the least; rows grow to fill the page

    def __init__(self, ui: Ui, tabs: Sequence[Tab] = ()) -> None:
        super().__init__(ui)
        self._tabs, self.pager = tabs, Pager(ui, has_keys=not tabs)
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
        row = FRect(box.left + MARGIN, box.top + 44, box.w - 2 * MARGIN, 44)
        top = row.bottom + GAP if self._tabs else row.top
        note = canvas.wrapped(self.footnote, row.w, 15, palette.MUTED, True)
        bottom = canvas.put(note, (box.centerx, box.bottom - 83), "midbottom").top
        self._draw_page(canvas, FRect(row.left, top, row.w, bottom - top), box)
        if self._tabs:
            self._draw_tabs(row)
        widgets.done(self.ui, box, partial(self.ui.close, self))
        self.pager.draw(row.move_to(top=box.bottom - 76))

    def _draw_tabs(self, row: FRect) -> None:
        names, labels, icons = zip(*self._tabs, strict=True)
        shown, controls = names.index(self.tab), [f"tab:{name}" for name in names]
        widgets.tabs(self.ui, row, labels, shown, self._show, names=controls, icons=icons)

    def _draw_page(self, canvas: Canvas, body: FRect, window: FRect) -> None:
        entries, rows = self.entries(), max(1, int(body.h // (self.row_height + GAP)))
        across, down = (body.w + GAP) / self.columns, body.h / rows
        for index, (_, entry) in enumerate(self.pager.page(entries, rows * self.columns, window)):
            row, column = divmod(index, self.columns)
            corner = (body.left + column * across, body.top + row * down + 2)
            self.draw_entry(canvas, FRect(corner, (across - GAP, down - GAP)), entry, index)
        if not entries:
            canvas.sprite(self.blank[0], (body.centerx, body.centery - 30), 120)
            canvas.heading(self.blank[1], (body.centerx, body.centery + 66), 24, fit=body.w)

    def _show(self, tab: int) -> None:
        self.tab = self._tabs[tab].name
        self.pager.show(0)
