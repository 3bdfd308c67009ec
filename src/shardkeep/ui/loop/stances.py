"""The picture of a figure in each of its stances, made on first use."""

from typing import Any, NamedTuple

import pygame
from pygame import FRect, Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look, Tint
from shardkeep.ui.loop.grid import Grid
from shardkeep.ui.loop.scenery import shadow
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.poses import Pose

HERO_SIZE, BOSS_SIZE, SOLDIER_SIZE, ENEMY_SIZE = 1.28, 1.7, 0.98, 1.04  # in figures
TILT, BOB = 4, 0.04
MOST_PICTURES = 600
Picture = tuple[pygame.Surface, Vector2]  # a figure on its shadow, and where in that its feet are


def figure_size(grid: Grid, kind: str, is_boss: bool) -> float:
    sizes = {"hero": HERO_SIZE, "soldier": SOLDIER_SIZE}
    return grid.figure * (BOSS_SIZE if is_boss else sizes.get(kind, ENEMY_SIZE))


class Stance(NamedTuple):
    """All that a figure's picture depends on."""

    kind: str
    is_boss: bool
    faces_left: bool
    stride: int = 0  # -1 or 1 at the top of a step, 0 between steps
    squash: int = 0
    tint: Tint | None = None
    wearing: tuple[str, ...] = ()
    pose: Pose = ()


class Pictures(dict[tuple[Any, ...], Picture]):
    """By a stance, or by a plain tuple of its first fields, which is quicker to make."""

    def __init__(self, canvas: Canvas, grid: Grid) -> None:
        self._canvas, self._grid = canvas, grid

    def __missing__(self, key: tuple[Any, ...]) -> Picture:
        if len(self) > MOST_PICTURES:
            self.clear()
        stance = Stance(*key)
        size = figure_size(self._grid, stance.kind, stance.is_boss)
        sheet = self._canvas.sheet((size * 1.6, size * 1.6), is_transparent=True)
        x, y = size * 0.8, size * (0.8 + FEET)
        if stance.kind == "hero":
            halo = FRect(0, 0, size * 0.78, size * 0.27).move_to(center=(x, y))
            sheet.shape(chrome.ring, halo, palette.CREAM)
        shadow(sheet, (x, y), size)
        gear, pose, tilt = stance.wearing, stance.pose, TILT * stance.stride
        look = Look(gear, pose, None, stance.faces_left, tilt, stance.squash, stance.tint)
        sheet.sprite(stance.kind, (x, y - size * (FEET + BOB * abs(stance.stride))), size, look)
        crop = sheet.surface.get_bounding_rect()
        foot = Vector2(x, y) * sheet.scale - crop.topleft
        self[key] = (sheet.surface.subsurface(crop).copy(), foot)
        return self[key]
