"""The way to the tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.menus.mods import ModsScreen
from shardkeep.ui.replays.library import ReplaysScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Screen, Ui


class Tool(NamedTuple):
    name: str
    about: str
    icon: str
    screen: Callable[[Ui], Screen]


TOOLS = [
    Tool("Replays", "Watch any run again", "hourglass", ReplaysScreen),
    Tool("Mods", "Change the creatures and the numbers", "gear", ModsScreen),
    Tool("World editor", "Draw a road for Loop", "scroll", EditorScreen),
]


class WorkshopScreen(Screen):
    is_pop_up = True

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(540, 150 + 96 * len(TOOLS))
        widgets.pop_up(ui, box, "Workshop")
        for index, tool in enumerate(TOOLS):
            place = FRect(box.left + 36, box.top + 52 + 96 * index, box.w - 72, 88)
            use, key = partial(self._open, tool), pygame.K_1 + index
            widgets.button(
                ui, tool.name, place, tool.name, use, key=key, icon=tool.icon, note=tool.about
            )
        done = FRect(0, 0, 200, 52).move_to(midbottom=(box.centerx, box.bottom - 28))
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)

    def _open(self, tool: Tool) -> None:
        self.ui.open(tool.screen(self.ui))
