"""The world editor's screen. It lays out the parts, and each draws itself."""

from collections.abc import Callable
from pathlib import Path

from shardkeep.storage.identify import identify
from shardkeep.ui.loop.editor import problem_bar, sidebar, toolbox, top_bar
from shardkeep.ui.loop.editor.editor_state import Desk
from shardkeep.ui.loop.editor.layout import lay_out
from shardkeep.ui.loop.editor.map_input import NAME
from shardkeep.ui.loop.editor.map_pane import MapPane
from shardkeep.ui.loop.editor.open_save import Filing
from shardkeep.ui.loop.editor.trial import TrialHost
from shardkeep.ui.loop.scene.landscape import landscapes
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen, Ui

KEEP_SECONDS = 5  # at most this much work is lost to a crash


class EditorScreen(Screen):
    """It opens on the work that was left unsaved, or else on a new world."""

    least = COMPACT

    def __init__(self, ui: Ui, on_leaving: Callable[[str | None], None] | None = None) -> None:
        """`on_leaving` is given the id of the world last saved."""
        super().__init__(ui)
        self.desk = desk = Desk(ui)
        self.filing, self._on_leaving = Filing(desk), on_leaving
        self._sidebar = sidebar.Sidebar(desk)
        self._verdict = problem_bar.Verdict(desk, lambda cell: self.map.show(cell))
        self._map: tuple[object, MapPane] | None = None
        self._since_keeping = 0.0

    @property
    def map(self) -> MapPane:
        canvas, draft = self.ui.canvas, self.desk.draft
        made_for = (canvas, self.desk.history, draft.width, draft.height)
        if self._map is None or self._map[0] != made_for:
            self.desk.history.settle()
            self._map = (made_for, MapPane(self.desk, canvas, lay_out(canvas).map))
        return self._map[1]

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(landscapes()[self.desk.draft.landscape].music)
        self.map.hands.update(seconds)
        self._since_keeping += seconds
        if self._since_keeping >= KEEP_SECONDS and not self.map.hands.stroke:
            self._since_keeping = 0.0
            self.filing.keep()

    def draw(self, canvas: Canvas) -> None:
        layout = lay_out(canvas)
        self.map.draw(canvas)
        toolbox.draw_toolbox(self.desk, canvas, layout.toolbox, self.map.hands.take_focus)
        self._verdict.draw(canvas, layout.verdict)
        self._sidebar.draw(canvas, layout.sidebar)
        top_bar.draw_top_bar(self.desk, layout.top_bar, self.filing, self._leave, self._try)
        self.ui.controls.shortcut("map_or_pages", self._cross_over, "loop.pages")

    def take_file(self, path: Path) -> bool:
        if is_world := identify(path) == "world":
            self.filing.open_file(path)
        return is_world

    def unsaved(self) -> str | None:
        self.desk.fields.finish()
        return self.filing.keep()

    def closed(self) -> None:
        self.desk.fields.finish()
        self.filing.close()

    def _cross_over(self) -> None:
        focus = self.ui.focus
        if focus.is_at(NAME):
            self.map.hands.let_go()
            focus.move_to(f"tab:{self.desk.page.title()}")
        else:
            self.map.hands.take_focus()
        self.ui.take_up_focus()

    def _try(self) -> None:
        self.map.hands.let_go()
        if world := self.desk.diagnosis.world:
            self.filing.keep()
            self.ui.open(TrialHost(self.ui, world, self.desk.content).screen)

    def _leave(self) -> None:
        def leave() -> None:
            if self.filing.is_changed and not self.filing.keep():
                self.ui.say("Your draft is kept. It will be there when you open the editor again.")
            self.ui.close(self)
            if self._on_leaving:
                self._on_leaving(self.filing.saved_id)

        leave_safely(self.ui, leave)
