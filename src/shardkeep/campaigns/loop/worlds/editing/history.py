"""Undo and redo, and the strokes of the mouse that each become one step of them."""

from collections import deque

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.worlds.editing import map_edits, roads
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.world import Cell

MOST_STEPS = 500


ROAD, ERASER = "road", "eraser"  # any other tool is the Castle or a kind of building


class History:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft  # runs ahead of the last step while a stroke is being made
        self._settled = draft
        self._past: deque[Draft] = deque(maxlen=MOST_STEPS)
        self._future: list[Draft] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.draft is not self._settled

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def settle(self) -> None:
        """Make one step of all that has changed since the last, if anything has."""
        if self.draft != self._settled:
            self._past.append(self._settled)
            self._future.clear()
        self._settled = self.draft

    def change(self, draft: Draft) -> None:
        self.settle()
        self.draft = draft
        self.settle()

    def undo(self) -> None:
        self.settle()
        if self._past:
            self._future.append(self.draft)
            self.draft = self._settled = self._past.pop()

    def redo(self) -> None:
        self.settle()
        if self._future:
            self._past.append(self.draft)
            self.draft = self._settled = self._future.pop()


class Stroke:
    """One drag over the map with one tool."""

    def __init__(self, history: History, tool: str, start: Cell, content: Content) -> None:
        history.settle()
        self._history, self.tool, self._content = history, tool, content
        self._before, self._trail = history.draft, [start]
        self._shown = history.draft = self._result(is_finished=False)

    @property
    def is_stale(self) -> bool:
        """Whether something else, such as an undo, has changed the draft since."""
        return self._history.draft is not self._shown

    def reach(self, end: Cell) -> None:
        """Extend the stroke to a cell, however far. Going back over new road erases it."""
        trail = self._trail
        if end == trail[-1] or self.is_stale:
            return
        for cell in roads.line(trail[-1], end):
            if self.tool == ROAD and trail[-2:-1] == [cell]:
                trail.pop()
            else:
                trail.append(cell)
        self._shown = self._history.draft = self._result(is_finished=False)

    def finish(self) -> None:
        if not self.is_stale:
            self._history.draft = self._result(is_finished=True)
            self._history.settle()

    def _result(self, *, is_finished: bool) -> Draft:
        if self.tool == ROAD:
            return map_edits.paved(self._before, self._trail, is_finished=is_finished)
        if self.tool == ERASER:
            return map_edits.erased(self._before, self._trail)
        return map_edits.placed(self._before, self.tool, self._trail, self._content)
