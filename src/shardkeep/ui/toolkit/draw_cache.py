"""Caches the drawing of a part of the screen that seldom changes."""

from collections.abc import Callable

import pygame
from pygame import FRect

from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import Control, Controls
from shardkeep.ui.toolkit.screen import Ui


class Memo:
    """Keeps a copy of the pixels of an opaque panel."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._key: object = None
        self._picture = pygame.Surface((0, 0))
        self._controls: list[Control] = []

    def draw(self, box: FRect, key: object, paint: Callable[[], None]) -> None:
        """Repeat the last pixels and controls while `key`, all they depend on, stays the same."""
        canvas, controls = self._ui.canvas, self._ui.controls
        area = canvas.pixel_box(box).clip(canvas.surface.get_rect())
        if (key := (key, canvas, area, controls.hovered, self._ui.prompts.stamp)) == self._key:
            canvas.surface.blit(self._picture, area)
            for control in self._controls:
                controls.add(control)
            return
        self._controls = _declared(controls, paint)
        if self._picture.size != area.size:
            self._picture = opaque_surface(area.size)
        self._key = None if canvas.shading.is_behind else key
        self._picture.blit(canvas.surface, (0, 0), area)


class OverlayMemo:
    """A memo for a part with a moving scene behind it. It repeats each `put`, but no `fill`."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._key: object = None
        self._pictures: list[tuple[pygame.Surface, Point]] = []
        self._controls: list[Control] = []

    def draw(self, key: object, paint: Callable[[], None]) -> None:
        canvas, controls = self._ui.canvas, self._ui.controls
        key = (key, canvas, controls.hovered, controls.pressed, self._ui.prompts.stamp)
        if key == self._key:
            canvas.surface.fblits(self._pictures)
            for control in self._controls:
                controls.add(control)
            return
        canvas.tape = self._pictures = []
        self._controls = _declared(controls, paint)
        self._key, canvas.tape = None if canvas.shading.is_behind else key, None


def _declared(controls: Controls, paint: Callable[[], None]) -> list[Control]:
    earlier = len(controls.names())
    paint()
    return [control for name in controls.names()[earlier:] if (control := controls.find(name))]
