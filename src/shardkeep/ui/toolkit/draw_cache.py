"""Caches the drawing of a part of the screen that seldom changes."""

from collections.abc import Callable

import pygame
from pygame import FRect

from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Ui

REPAINT_MS, MOST_FRAMES_LATE = 0.25, 3


class _Painting:
    """What a part was last painted from, and the controls that it declared."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._key: object = None
        self._controls: dict[str, Control] = {}
        self._canvas: Canvas | None = None
        self._frames_late = 0

    def repeat(self, key: object) -> bool:
        """Declare its controls again, unless it is out of date."""
        if is_current := self._whole(key) == self._key:
            self._ui.controls.add_all(self._controls)
        return is_current

    def repeat_late(self) -> bool:
        """Declare its controls again though it is out of date, if this frame is too busy."""
        canvas, self._frames_late = self._ui.canvas, self._frames_late + 1
        if self._canvas not in (None, canvas) or self._frames_late > MOST_FRAMES_LATE:
            return False
        if is_late := self._ui.screens[-1].is_real_time and not canvas.load.allows(REPAINT_MS):
            self._ui.controls.add_all(self._controls)
        return is_late

    def renew(self, key: object, paint: Callable[[], None]) -> None:
        self._controls = self._ui.controls.declared_by(paint)
        self._canvas, self._frames_late = self._ui.canvas, 0
        self._key = None if self._ui.canvas.shading.is_behind else self._whole(key)

    def _whole(self, key: object) -> object:
        """The full cache key. The pointer counts only while on one of the part's controls."""
        ui, controls = self._ui, self._ui.controls
        pointer = controls.hovered in self._controls and (controls.hovered, controls.pressed)
        return key, ui.canvas, pointer, ui.prompts.stamp


class Memo:
    """Keeps a copy of the pixels of an opaque panel."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self._painting = ui, _Painting(ui)
        self._picture = pygame.Surface((0, 0))

    def reserve(self, canvas: Canvas, box: FRect) -> None:
        """Take the memory for a large copy ahead of need, as the first write to it is slow."""
        self._picture = opaque_surface(_area(canvas, box).size)
        self._picture.fill("black")

    def draw(self, box: FRect, key: object, paint: Callable[[], None]) -> None:
        """Repeat the last pixels and controls while `key`, all they depend on, stays the same."""
        canvas = self._ui.canvas
        if self._painting.repeat((key, area := _area(canvas, box))):
            canvas.surface.blit(self._picture, area)
            return
        self._painting.renew((key, area), paint)
        if self._picture.size != area.size:
            self._picture = opaque_surface(area.size)
        self._picture.blit(canvas.surface, (0, 0), area)


class OverlayMemo:
    """A memo for a part with a moving scene behind it. It repeats each `put`, but no `fill`.

    In a crowded real-time fight, a change may show a few frames late.
    """

    def __init__(self, ui: Ui) -> None:
        self._ui, self._painting = ui, _Painting(ui)
        self._pictures: list[tuple[pygame.Surface, Point]] = []

    def draw(self, key: object, paint: Callable[[], None]) -> None:
        canvas = self._ui.canvas
        if self._painting.repeat(key) or self._painting.repeat_late():
            canvas.surface.fblits(self._pictures)
            return
        canvas.recording = self._pictures = []
        self._painting.renew(key, paint)
        canvas.recording = None


def _area(canvas: Canvas, box: FRect) -> pygame.Rect:
    return canvas.pixel_box(box).clip(canvas.surface.get_rect())
