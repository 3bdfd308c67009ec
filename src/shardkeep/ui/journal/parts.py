"""The choice among the files of a long run's replay."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from shardkeep.storage.order import modified
from shardkeep.ui.menus.paged import PagedScreen
from shardkeep.ui.replays.library import Row, draw_row
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui


class PartsScreen(PagedScreen[int]):
    title = "A long run"

    def __init__(self, ui: Ui, parts: dict[int, Path], watch: Callable[[Path], None]) -> None:
        super().__init__(ui)
        self._parts, self._watch = parts, watch
        self._ends = {n: datetime.fromtimestamp(modified(file)) for n, file in parts.items()}
        gone = " The earlier ones have made room for newer replays." * (len(parts) < max(parts))
        self.footnote = f"Its replay is kept in parts.{gone}"

    def entries(self) -> list[int]:
        return list(self._parts)

    def draw_entry(self, canvas: Canvas, box: FRect, entry: int, index: int) -> None:
        row = Row("hourglass", f"Part {entry}", f"Up to {self._ends[entry]:%Y-%m-%d %H:%M}")
        draw_row(canvas, box, row, box.w - 240)
        place = FRect(0, 0, 140, 46).move_to(midright=(box.right - 12, box.centery + 1))
        watch = partial(self._watch, self._parts[entry])
        widgets.button(self.ui, f"part:{entry}", place, "Watch", watch)
