"""One drag of the mouse over the map, which becomes one step of the history."""

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.editing import map_edits, roads
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.editing.undo import History
from shardkeep.campaigns.loop.worlds.world import Cell

ROAD, ERASER = "road", "eraser"  # any other tool is the Castle or a kind of building


class Stroke:
    def __init__(self, history: History, tool: str, start: Cell, content: Content) -> None:
        history.settle()
        self._history, self.tool, self._content = history, tool, content
        self._before, self._trail = history.draft, [start]
        self._shown = history.draft = self._result(is_finished=False)

    @property
    def is_overtaken(self) -> bool:
        """Whether something else, such as an undo, has changed the draft since."""
        return self._history.draft is not self._shown

    def reach(self, end: Cell) -> None:
        """However far the mouse has jumped. Going back over new road takes it up again."""
        trail = self._trail
        if end == trail[-1] or self.is_overtaken:
            return
        for cell in roads.line(trail[-1], end):
            if self.tool == ROAD and trail[-2:-1] == [cell]:
                trail.pop()
            else:
                trail.append(cell)
        self._shown = self._history.draft = self._result(is_finished=False)

    def finish(self) -> None:
        if not self.is_overtaken:
            self._history.draft = self._result(is_finished=True)
            self._history.settle()

    def _result(self, *, is_finished: bool) -> Draft:
        if self.tool == ROAD:
            return map_edits.paved(self._before, self._trail, is_finished=is_finished)
        if self.tool == ERASER:
            return map_edits.erased(self._before, self._trail)
        return map_edits.placed(self._before, self.tool, self._trail, self._content)
