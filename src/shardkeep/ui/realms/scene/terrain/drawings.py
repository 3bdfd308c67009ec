"""Rasterises the plain drawings in `sprites/terrain`, whose greys stand for a look's tones."""

import re
from functools import cache
from math import ceil

import pygame

from shardkeep.ui.art.sprites import FOLDER as SPRITES
from shardkeep.ui.art.svg import rasterise
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.look import Tones
from shardkeep.ui.toolkit.canvas import Canvas

FOLDER = SPRITES / "terrain"
MIDDLE_GREY = 0x80
_GREY = re.compile(r"#([0-9a-f]{2})\1\1")
_DOCUMENT = re.compile(r'viewBox="0 0 (\d+) (\d+)".*?</title>(.*)</svg>', re.DOTALL)


def toned(text: str, tones: Tones) -> str:
    """Replace each grey in some text by its place among the tones."""
    dark, middle, light = map(pygame.Color, tones)

    def replace(grey: re.Match[str]) -> str:
        share = int(grey[1], 16) / MIDDLE_GREY - 1
        return middle.lerp(light if share > 0 else dark, abs(share)).hex[:7]

    return _GREY.sub(replace, text)


def tiles_of(name: str) -> tuple[float, float]:
    """A drawing's width and height. It is drawn in layout units."""
    width, height, _ = _read(name)
    return width / TILE, height / TILE


def drawing(
    canvas: Canvas, name: str, tones: Tones, zoom: float = 1, is_flipped: bool = False
) -> pygame.Surface:
    return canvas.cache.get(_draw, name, tones, canvas.scale * zoom, is_flipped)


def texture(canvas: Canvas, name: str, tones: Tones) -> pygame.Surface:
    """A drawing that covers its whole box, made opaque so that it is quick to copy."""
    return canvas.cache.get(_draw_opaque, name, tones, canvas.scale)


@cache
def _read(name: str) -> tuple[int, int, str]:
    [(width, height, body)] = _DOCUMENT.findall((FOLDER / f"{name}.svg").read_text("utf-8"))
    return int(width), int(height), body


def _draw(name: str, tones: Tones, scale: float, is_flipped: bool) -> pygame.Surface:
    width, height, body = _read(name)
    size = ceil(width * scale), ceil(height * scale)
    picture = rasterise(toned(body, tones), size, f"scale({scale})")
    return pygame.transform.flip(picture, is_flipped, False)


def _draw_opaque(name: str, tones: Tones, scale: float) -> pygame.Surface:
    drawn = _draw(name, tones, scale, False)
    picture = pygame.Surface(drawn.size)
    picture.fill(tones[1])
    picture.blit(drawn)
    return picture
