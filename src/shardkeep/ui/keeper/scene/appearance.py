"""How Keeper's fighters and intents look, and each location's painting and weather."""

import math
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import pygame
from pygame import FRect

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.text import tr
from shardkeep.ui.art import chrome
from shardkeep.ui.art.scenes import has_scene, paint_ahead
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.toolkit.canvas import Canvas, Point

Slot = Literal["back", "chest", "belt", "face", "head", "weapon", "shield"]
MOTES, DUSK = 36, (112, 100, 140)
FALLBACK = "null_zone"  # for a mod's location


class Weather(Entry, frozen=True):
    colour: str
    size: tuple[int, int]
    drift: tuple[int, int]


class Missile(Entry, frozen=True):
    sprite: str
    size: int
    spin: int = 0
    faces_left: bool = False


class Pit(Entry, frozen=True):
    colour: str
    clips: tuple[str, ...]


class Gear(Entry, frozen=True):
    slot: Slot
    at: tuple[int, int]
    scale: float
    angle: int
    sprite: str = ""


class Appearance(Entry, frozen=True):
    missiles: dict[str, Missile]
    pits: dict[str, Pit]
    gear: dict[str, Gear]
    sizes: dict[str, int]
    epithets: dict[str, str]
    omens: dict[str, str]
    weather: dict[str, Weather]

    def titled(self, kind: str, name: str) -> str:
        return tr(self.epithets[kind], name=name) if kind in self.epithets else name

    def worn(self, items: Collection[str]) -> dict[Slot, str]:
        """The best item for each slot."""
        return {gear.slot: kind for kind, gear in self.gear.items() if kind in items}

    def size(self, kind: str, rank: str) -> int:
        return self.sizes.get(kind) or self.sizes.get(rank) or self.sizes["ordinary"]


@cache
def appearance() -> Appearance:
    return read_table(Path(__file__).with_name("appearance.toml"), Appearance)


def location_scene(canvas: Canvas, location: str, size: Point) -> pygame.Surface:
    return canvas.scene(location if has_scene(canvas.sprites, location) else FALLBACK, size)


def prepare_scene(canvas: Canvas, location: str, size: Point) -> Iterator[None]:
    """Make `location_scene` in steps that each fit in a frame."""
    if has_scene(canvas.sprites, location):
        pixels = (canvas.pixels(size[0]), canvas.pixels(size[1]))
        yield from paint_ahead(canvas.sprites, location, pixels)
    location_scene(canvas, location, size)
    yield


def draw_backdrop(canvas: Canvas, area: FRect, location: str, time: float) -> None:
    canvas.put(location_scene(canvas, location, area.size), (0, 0), "topleft")
    draw_weather(canvas, area, location, time)


def draw_weather(canvas: Canvas, area: FRect, location: str, time: float) -> None:
    """`time` is 0 under reduced motion, which stops it."""
    if not (time and (weather := appearance().weather.get(location))):
        return
    for mote in range(MOTES):
        pace = (0.6 + mote * 0.37 % 0.8) * time
        x = (mote * 0.618 % 1) * area.w + weather.drift[0] * pace + 14 * math.sin(time + mote)
        y = (mote * 0.755 % 1) * area.h + weather.drift[1] * pace
        box = FRect((x % area.w, y % (area.h - weather.size[1])), weather.size)
        canvas.shape(chrome.disc, box, weather.colour, 0.75 if mote % 2 else 0.45)


def draw_dusk(canvas: Canvas, area: FRect, location: str, depth: float) -> None:
    """The location, darkened to a `depth` from 0 to 1, so that a puzzle stands out."""
    if depth >= 1:
        canvas.put(dusk_scene(canvas, location, area.size), (0, 0), "topleft")
        return
    canvas.put(location_scene(canvas, location, area.size), (0, 0), "topleft")
    light = pygame.Color("white").lerp(DUSK, depth)
    canvas.surface.fill(light, canvas.pixel_box(area), pygame.BLEND_RGB_MULT)


def dusk_scene(canvas: Canvas, location: str, size: Point) -> pygame.Surface:
    return canvas.cache.get(_darkened, location_scene(canvas, location, size))


def _darkened(scene: pygame.Surface) -> pygame.Surface:
    picture = opaque_surface(scene.size)
    picture.fill(DUSK)
    picture.blit(scene, special_flags=pygame.BLEND_RGB_MULT)
    return picture
