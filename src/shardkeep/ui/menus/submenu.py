"""A pop-up whose large buttons each lead to another screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.screen import Screen

ROW = 96


class Door(NamedTuple):
    name: str
    about: str
    icon: str
    screen: Callable[[], Screen]


class Hub(Screen):
    is_pop_up = True
    least = COMPACT
    title: str

    @abstractmethod
    def doors(self) -> Sequence[Door]:
        """From the top down."""

    def draw(self, canvas: Canvas) -> None:
        ui, doors = self.ui, self.doors()
        box = canvas.centred(540, 150 + ROW * len(doors))
        widgets.pop_up(ui, box, self.title)
        for index, door in enumerate(doors):
            place = FRect(box.left + 36, box.top + 52 + ROW * index, box.w - 72, ROW - 8)
            enter, key = partial(self._enter, door), pygame.K_1 + index
            widgets.button(
                ui, door.name, place, door.name, enter, key=key, icon=door.icon, note=door.about
            )
        widgets.done(ui, box, partial(ui.close, self))

    def _enter(self, door: Door) -> None:
        self.ui.open(door.screen())
