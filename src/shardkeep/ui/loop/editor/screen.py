"""The world editor's screen, and the host under which a draft is tried out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import SystemRandom
from typing import Any

import pygame
from pygame import FRect

from shardkeep.campaigns import RANDOM_SEEDS
from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.playthrough.session import Session
from shardkeep.storage.identify import identify
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.loop.editor import bars, sidebar
from shardkeep.ui.loop.editor.bars import ProblemBar
from shardkeep.ui.loop.editor.editor_state import EditorState
from shardkeep.ui.loop.editor.layout import lay_out
from shardkeep.ui.loop.editor.map_input import NAME
from shardkeep.ui.loop.editor.map_pane import MapPane
from shardkeep.ui.loop.editor.open_save import OpenSave
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.screens.ending import EndScreen, Exit
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.play.host import Host
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas, Point
from shardkeep.ui.toolkit.screen import Screen, Ui

KEEP_SECONDS = 5  # at most this much work is lost to a crash


BACK = tr_later("Back to editor")


class EditorScreen(Screen):
    """The world editor. It opens on the work that was left unsaved, or else on a new world."""

    least = COMPACT

    def __init__(self, ui: Ui, on_leaving: Callable[[str | None], None] | None = None) -> None:
        """`on_leaving` is given the id of the world last saved."""
        super().__init__(ui)
        self.state = state = EditorState(ui)
        self.files, self._on_leaving = OpenSave(state), on_leaving
        self._sidebar = sidebar.Sidebar(state)
        self._problem_bar = ProblemBar(state, lambda cell: self.map.show(cell))
        self._map: tuple[object, MapPane] | None = None
        self._since_keeping = 0.0

    @property
    def map(self) -> MapPane:
        canvas, draft = self.ui.canvas, self.state.draft
        made_for = (canvas, self.state.history, draft.width, draft.height)
        if self._map is None or self._map[0] != made_for:
            self.state.history.settle()
            self._map = (made_for, MapPane(self.state, canvas, lay_out(canvas).map))
        return self._map[1]

    def update(self, seconds: float) -> None:
        self.ui.speaker.play_music(landscapes()[self.state.draft.landscape].music)
        self.map.input.update(seconds)
        self._since_keeping += seconds
        if self._since_keeping >= KEEP_SECONDS and not self.map.input.stroke:
            self._since_keeping = 0.0
            self.files.store_draft()

    def draw(self, canvas: Canvas) -> None:
        layout = lay_out(canvas)
        self.map.draw(canvas)
        bars.draw_toolbox(self.state, canvas, layout.toolbox, self.map.input.take_focus)
        self._problem_bar.draw(canvas, layout.problem_bar)
        self._sidebar.draw(canvas, layout.sidebar)
        bars.draw_top_bar(self.state, layout.top_bar, self.files, self._leave, self._try)
        self.ui.controls.shortcut("map_or_pages", self._switch_focus, "loop.pages")

    def take_file(self, path: Path) -> bool:
        if is_world := identify(path) == "world":
            self.files.open_file(path)
        return is_world

    def unsaved(self) -> str | None:
        self.state.fields.finish()
        return self.files.store_draft()

    def closed(self) -> None:
        self.state.fields.finish()
        self.files.close()

    def _switch_focus(self) -> None:
        focus = self.ui.focus
        if focus.is_at(NAME):
            self.map.input.release()
            focus.move_to(f"tab:{self.state.page}")
        else:
            self.map.input.take_focus()
        self.ui.take_up_focus()

    def _try(self) -> None:
        self.map.input.release()
        if world := self.state.diagnosis.world:
            self.files.store_draft()
            self.ui.open(TrialHost(self.ui, world, self.state.content).screen)

    def _leave(self) -> None:
        def leave() -> None:
            if self.files.is_changed and not self.files.store_draft():
                self.ui.say(
                    tr("Your draft is kept. It will be there when you open the editor again.")
                )
            self.ui.close(self)
            if self._on_leaving:
                self._on_leaving(self.files.saved_id)

        leave_safely(self.ui, leave)


class TrialHost(Host):
    """Plays a draft over the editor. Nothing is saved or earned, and every way out leads back."""

    def __init__(self, ui: Ui, world: World, content: Content) -> None:
        game = start_trial(world, content, SystemRandom().randrange(RANDOM_SEEDS))
        super().__init__(ui, Session(game))
        self.screen = PlayScreen(self)

    def open_menu(self, topics: Sequence[Topic]) -> None:
        lines = [tr("This is only a trial of your draft. It is not saved, and it earns nothing.")]
        choices = [Choice(tr(BACK), self.leave, palette.LEAF), Choice(tr("Play on"))]
        self.ui.open(Dialog(self.ui, tr("Paused"), lines, choices))

    def leave(self) -> None:
        self.ui.close(self.screen)

    def show_ending(self, context: Any) -> bool:
        self.ui.open(EndScreen(context, [Exit("to_editor", tr(BACK), self.leave)], self.leave))
        return True

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        place, back = FRect(corner, (226, 42)), tr(BACK)
        widgets.button(self.ui, "to_editor", place, back, self.leave, palette.PLUM, key=pygame.K_t)
