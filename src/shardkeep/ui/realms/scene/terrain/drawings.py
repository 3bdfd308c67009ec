"""Rasterises the plain drawings in `sprites/terrain`, whose greys stand for a look's tones.

A mod's keeps its own colours.
"""

import re
from contextlib import suppress
from functools import cache
from itertools import product
from math import ceil, log2

import pygame

from shardkeep.engine.content.media import TERRAIN
from shardkeep.ui.art.sprites import Sprites, own_file
from shardkeep.ui.art.terrain_looks import FOLDER, Tones
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.grid import CHUNK
from shardkeep.ui.toolkit.canvas import Canvas

MOST_TILES = 8  # along a side of a mod's drawing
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


def tiles_of(canvas: Canvas, name: str) -> tuple[float, float]:
    """A drawing's width and height."""
    width, height = _size(canvas.sprites, name)
    return width / TILE, height / TILE


def drawing(
    canvas: Canvas, name: str, tones: Tones, zoom: float = 1, is_flipped: bool = False
) -> pygame.Surface:
    return canvas.cache.get(_draw, canvas.sprites, name, tones, canvas.scale * zoom, is_flipped)


def texture(canvas: Canvas, name: str, tones: Tones) -> pygame.Surface:
    """A drawing that covers its whole box, made opaque so that it is quick to copy.

    One of a mod's own is repeated to fill a square of whole chunks.
    """
    return canvas.cache.get(_draw_opaque, canvas.sprites, name, tones, canvas.scale)


@cache
def _read(name: str) -> tuple[int, int, str] | None:
    """The width, the height and the shapes of a built-in drawing."""
    if not (file := own_file(FOLDER, name)).is_file():
        return None
    [(width, height, body)] = _DOCUMENT.findall(file.read_text("utf-8"))
    return int(width), int(height), body


def _size(sprites: Sprites, name: str) -> tuple[int, int]:
    """In layout units. A mod's is as large as the one it replaces, or else 1, 2, 4 or 8 tiles."""
    if built_in := _read(name):
        return built_in[:2]
    with suppress(ValueError):
        if picture := sprites.mod_picture(TERRAIN, name):
            unit = max(TILE, max(picture.box[2:]) / MOST_TILES)
            width, height = (2 ** round(log2(max(1, side / unit))) for side in picture.box[2:])
            return width * TILE, height * TILE
    return TILE, TILE


def _draw(
    sprites: Sprites,
    name: str,
    tones: Tones,
    scale: float,
    is_flipped: bool,
    fit: str = "xMidYMid meet",
) -> pygame.Surface:
    """Rasterise a terrain drawing. A missing one is transparent."""
    width, height = _size(sprites, name)
    size, picture = (ceil(width * scale), ceil(height * scale)), None
    with suppress(ValueError):
        if modded := sprites.mod_picture(TERRAIN, name):
            picture = modded.fill(size, fit)
    if not picture:
        _, _, body = _read(name) or (0, 0, "")
        picture = sprites.disk.rasterised(toned(body, tones), size, f"scale({scale})")
    return pygame.transform.flip(picture, is_flipped, False)


def _draw_opaque(sprites: Sprites, name: str, tones: Tones, scale: float) -> pygame.Surface:
    drawn = _draw(sprites, name, tones, scale, False, "none")
    width, height = _size(sprites, name)
    side = max(CHUNK * TILE, width, height)
    across, down = (1, 1) if _read(name) else (side // width, side // height)
    picture = pygame.Surface((ceil(across * width * scale), ceil(down * height * scale)))
    picture.fill(tones[1])
    for column, row in product(range(across), range(down)):
        picture.blit(drawn, (int(column * width * scale), int(row * height * scale)))
    return picture
