"""The sidebar: its tabs, and the page that is open."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.desk import Desk
from shardkeep.ui.loop.editor.pages.goal import GoalPage
from shardkeep.ui.loop.editor.pages.options import draw_loot_page, draw_rules_page
from shardkeep.ui.loop.editor.pages.rows import split
from shardkeep.ui.loop.editor.pages.world import draw_world_page
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

WIDTH = 364


class Sidebar:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._pages: dict[str, Callable[[Desk, FRect], None]] = {
            "world": draw_world_page,
            "goal": GoalPage(),
            "rules": draw_rules_page,
            "loot": draw_loot_page,
        }

    def draw(self, canvas: Canvas, box: FRect) -> None:
        widgets.strip(canvas, box)
        tabs = FRect(box.left + 18, box.top + 8, box.w - 30, 42)
        for name, place in zip(self._pages, split(tabs, len(self._pages)), strict=True):
            colour = palette.OCHRE if name == self._desk.page else palette.BUTTON
            turn = partial(setattr, self._desk, "page", name)
            widgets.button(self._desk.ui, f"tab:{name}", place, name.title(), turn, colour)
            if name == self._desk.page:
                mark = widgets.square(place.midbottom, 16)
                canvas.shape(chrome.glyph, mark, chrome.DOWN, palette.WHITE)
        page = FRect(tabs.left + 2, tabs.bottom + 2, tabs.w - 4, box.bottom - tabs.bottom - 12)
        self._pages[self._desk.page](self._desk, page)
