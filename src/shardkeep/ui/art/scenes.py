"""Paints a scene: an SVG backdrop whose <image> elements name the sprites that stand in it.

A mod's scene is one whole picture.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

import pygame

from shardkeep.engine.content.media import SCENES
from shardkeep.ui.art.sprites import FOLDER, Look, Sprites, Tint, own_file
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.art.svg import parse_svg, rasterise

_NAMESPACE = "{http://www.w3.org/2000/svg}"
BAND_PIXELS = 160_000  # of a scene that is painted ahead of need, at each step
COVER = "xMidYMax slice"  # a mod's scene loses its sides or its top, as fighters stand at its foot
FALLBACK = "gate"
RAW_DEFLATE, INFLATED_ROWS = -15, 24  # zlib's `wbits` for no checksum, which is slow to work out


def has_scene(sprites: Sprites, name: str) -> bool:
    return bool(sprites.mod_picture(SCENES, name)) or own_file(FOLDER / "scenes", name).is_file()


def baked_path(name: str, size: tuple[int, int]) -> Path:
    """The file holds deflated RGB bytes, which load in under half the time of a PNG."""
    return FOLDER / "baked" / f"{name}-{size[0]}x{size[1]}.rgb.deflate"


def load_scene(sprites: Sprites, name: str, size: tuple[int, int]) -> pygame.Surface:
    """Painting the title's scenes would double the start-up time, so they come ready-made at the
    window's first size (tools/render_title.py). Any other scene or size is painted once, and
    then comes from the disk cache.
    """
    picture = opaque_surface(size)
    if drawing := sprites.mod_picture(SCENES, name):
        with suppress(ValueError):  # it is refused, and the game's own shows
            picture.blit(
                sprites.disk.picture((size, drawing.key), lambda: drawing.fill(size, COVER))
            )
            return picture
    if not has_scene(sprites, name):
        name = FALLBACK
    if not baked_path(name, size).is_file():
        key = (size, _sources(sprites, name))
        picture.blit(sprites.disk.picture(key, lambda: paint_scene(sprites, name, size)))
        return picture
    _inflate(baked_path(name, size).read_bytes(), picture)
    return picture


def _inflate(data: bytes, picture: pygame.Surface) -> None:
    """A few rows at a time, since fresh memory for them all takes long to come by."""
    inflater, row = zlib.decompressobj(RAW_DEFLATE), 3 * picture.width
    for top in range(0, picture.height, INFLATED_ROWS):
        pixels, data = inflater.decompress(data, row * INFLATED_ROWS), inflater.unconsumed_tail
        band = pygame.image.frombuffer(pixels, (picture.width, len(pixels) // row), "RGB")
        picture.blit(band, (0, top))


def paint_ahead(sprites: Sprites, name: str, size: tuple[int, int]) -> Iterator[None]:
    """Put a scene in the disk cache for `load_scene`, in steps that each fit in a frame."""
    if sprites.mod_picture(SCENES, name):
        return  # it is drawn in one step
    if sprites.disk.lacks(key := (size, _sources(sprites, name))):
        picture = pygame.Surface(size)
        yield from _paint(sprites, name, picture, max(1, BAND_PIXELS // size[0]))
        sprites.disk.write(key, picture)
        yield


def _sources(sprites: Sprites, name: str) -> list[str]:
    """The SVG text of a scene, and the key of each sprite in it."""
    svg = (FOLDER / "scenes" / f"{name}.svg").read_text("utf-8")
    images = parse_svg(svg).iter(f"{_NAMESPACE}image")
    return [svg, *(sprites.drawing(image.attrib["href"]).key for image in images)]


def paint_scene(sprites: Sprites, name: str, size: tuple[int, int]) -> pygame.Surface:
    """Fill `size` pixels with a scene, cropping its sides, or its bottom, to fit.
    With `data-keep="bottom"` on the root, it is the top that goes.

    Layers are painted in document order. A sprite takes `data-wearing`, `data-flipped` and
    `data-tint`, and `x` may list several positions.
    """
    picture = pygame.Surface(size)
    for _ in _paint(sprites, name, picture, size[1]):
        pass
    return picture


def _paint(sprites: Sprites, name: str, picture: pygame.Surface, rows: int) -> Iterator[None]:
    """A step is one sprite, or so many rows of a layer."""
    from xml.etree.ElementTree import tostring  # off the start-up path

    size = picture.size
    root = parse_svg((FOLDER / "scenes" / f"{name}.svg").read_text("utf-8"))
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    scale = max(size[0] / width, size[1] / height)
    left = (size[0] - width * scale) / 2
    top = size[1] - height * scale if root.get("data-keep") == "bottom" else 0
    markup = ""

    def paint_backdrop() -> Iterator[None]:
        nonlocal markup
        for y in range(0, size[1], rows) if markup else ():
            transform = f"translate({left} {top - y}) scale({scale})"
            picture.blit(rasterise(markup, (size[0], rows), transform), (0, y))
            yield
        markup = ""

    for node in root:
        if node.tag != f"{_NAMESPACE}image":
            for element in node.iter():
                element.tag = element.tag.removeprefix(_NAMESPACE)
            markup += tostring(node, "unicode")
            continue
        yield from paint_backdrop()
        look = Look(
            wearing=tuple(node.get("data-wearing", "").split()),
            flipped="data-flipped" in node.attrib,
            tint=cast("Tint | None", node.get("data-tint")),
        )
        sprite = sprites.get(node.attrib["href"], round(float(node.attrib["width"]) * scale), look)
        for x in node.attrib["x"].split():
            picture.blit(sprite, (left + float(x) * scale, top + float(node.attrib["y"]) * scale))
        yield
    yield from paint_backdrop()
