"""The animated parts of the terrain: flames, the halos of lamps, and drifting motes."""

from collections import defaultdict
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import pygame

from shardkeep.ui.art import sprites
from shardkeep.ui.art.terrain_looks import Motes, Prop, Tones
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.drawings import drawing
from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid
from shardkeep.ui.toolkit.canvas import Canvas

FIRE = "#ff8a35"
FLICKER = ((0, 0), (5, 8), (0, 14), (-5, 6), (0, 3), (-3, 12), (4, 0))  # tilt and squash
PULSE = (1, 1.03, 1.06, 1.09, 1.06, 1.03)
TWINKLE = (1, 0.9, 0.7, 0.5, 0.3, 0.3, 0.5, 0.7, 0.9)
FLICKER_RATE, PULSE_RATE, TWINKLE_RATE = 11, 6, 4  # frames a second
HALO = 0.7  # its zoom


class Spark(NamedTuple):
    frames: list[pygame.Surface]
    rate: float
    centre: tuple[int, int]
    roam: int  # pixels
    phase: float


class Animation:
    def __init__(self, canvas: Canvas, grid: Grid, random: Random) -> None:
        self._canvas, self._grid, self._random = canvas, grid, random
        self._filed: dict[Cell, list[Spark]] = defaultdict(list)
        self._area = pygame.Rect(0, 0, 0, 0)  # while the view is within it, `_near` is all it shows
        self._near: list[Spark] = []

    def kindle(self, prop: Prop, x: float, y: float) -> None:
        canvas, colour = self._canvas, prop.glow.colour if prop.glow else FIRE
        halos = [drawing(canvas, "halo", _tones(colour), HALO * zoom) for zoom in PULSE]
        self._add(halos, PULSE_RATE, x, y)
        if prop.flame:
            size = canvas.pixels(prop.flame * TILE)
            looks = [sprites.Look(recolour=(FIRE, colour), tilt=t, squash=s) for t, s in FLICKER]
            flames = [canvas.sprites.get("prop_flame", size, look) for look in looks]
            self._add(flames, FLICKER_RATE, x, y)

    def release(self, motes: Motes, over: list[Cell]) -> None:
        random, tones = self._random, _tones(motes.colour)
        frames = [drawing(self._canvas, motes.drawing, tones, zoom) for zoom in TWINKLE]
        for x, y in random.sample(over, round(len(over) * motes.density)):
            self._add(frames, TWINKLE_RATE, x + random.random(), y + random.random(), motes.roam)

    def draw(self, surface: pygame.Surface, view: pygame.Rect, time: float) -> None:
        if not self._area.contains(view):
            self._area = view.inflate(self._grid.side, self._grid.side)
            reach = self._area.inflate(3 * self._grid.side, 3 * self._grid.side)
            filed = (self._filed.get(chunk, ()) for chunk in self._grid.chunks(reach))
            self._near = [s for sparks in filed for s in sparks if reach.collidepoint(s.centre)]
        blits = []
        for frames, rate, (x, y), roam, phase in self._near:
            frame = frames[int(time * rate + phase * len(frames)) % len(frames)]
            if roam:
                x += round(roam * sin(time * 0.5 + phase * tau))
                y += round(roam * cos(time * 0.37 + phase * 3 * tau))
            blits.append((frame, (x - frame.width // 2 - view.x, y - frame.height // 2 - view.y)))
        surface.fblits(blits)

    def _add(
        self, frames: list[pygame.Surface], rate: float, x: float, y: float, roam: float = 0
    ) -> None:
        grid = self._grid
        centre = grid.pixel(x), grid.pixel(y)
        spark = Spark(frames, rate, centre, grid.pixel(roam), self._random.random())
        self._filed[grid.chunks(pygame.Rect(centre, (1, 1)))[0]].append(spark)


def _tones(colour: str) -> Tones:
    return colour, colour, "#ffffff"
