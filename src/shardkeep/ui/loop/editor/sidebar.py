"""The sidebar: its tabs, and the page that is open."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.text import tr, tr_later
from shardkeep.ui.loop.editor.editor_state import EditorState
from shardkeep.ui.loop.editor.goal_page import GoalPage
from shardkeep.ui.loop.editor.setting_pages import draw_loot_page, draw_rules_page, draw_world_page
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

TITLES = {
    "world": tr_later("World"),
    "goal": tr_later("Goal"),
    "rules": tr_later("Rules"),
    "loot": tr_later("Loot"),
}


class Sidebar:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._pages: dict[str, Callable[[EditorState, FRect], None]] = {
            "world": draw_world_page,
            "goal": GoalPage(),
            "rules": draw_rules_page,
            "loot": draw_loot_page,
        }

    def draw(self, canvas: Canvas, box: FRect) -> None:
        widgets.strip(canvas, box)
        tabs = FRect(box.left + 18, box.top + 8, box.w - 30, 42)
        ui, names = self._state.ui, list(self._pages)
        labels, shown = [tr(TITLES[name]) for name in names], names.index(self._state.page)
        # The shoulder buttons pick tools here, so the tabs must not show them as their own.
        controls = [f"tab:{name}" for name in names]
        row = tabs.inflate(4, 0)
        widgets.tabs(ui, row, labels, shown, self._turn_to, names=controls, has_keys=False)
        for name, step, key in (
            ("previous_tab", -1, pygame.K_PAGEUP),
            ("next_tab", 1, pygame.K_PAGEDOWN),
        ):
            ui.controls.shortcut(name, partial(self._flip_to, (shown + step) % len(names)), key)
        page = FRect(tabs.left + 2, tabs.bottom + 2, tabs.w - 4, box.bottom - tabs.bottom - 12)
        self._pages[self._state.page](self._state, page)

    def _turn_to(self, index: int) -> None:
        self._state.page = list(self._pages)[index]

    def _flip_to(self, index: int) -> None:
        self._turn_to(index)
        self._state.ui.speaker.play("click")
        self._state.ui.focus.move_to(f"tab:{self._state.page}")
