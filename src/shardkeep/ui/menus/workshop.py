"""The way to the tools. Each is imported on first use, off the title screen's start-up path."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Screen


class Tool(NamedTuple):
    name: str
    about: str
    icon: str
    module: str
    screen: str


TOOLS = [
    Tool("Replays", "Watch any run again", "hourglass", "replays.library", "ReplaysScreen"),
    Tool("Mods", "Change the creatures and the numbers", "gear", "menus.mods", "ModsScreen"),
    Tool("World editor", "Draw a road for Loop", "scroll", "loop.editor.screen", "EditorScreen"),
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
        self.ui.open(getattr(import_module(f"shardkeep.ui.{tool.module}"), tool.screen)(self.ui))
