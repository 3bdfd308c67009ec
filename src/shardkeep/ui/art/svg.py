"""Rasterises SVG markup, which gives smooth edges at any size."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# Blits are fastest between surfaces of one pixel format, so everything is converted to this one.
ALPHA_FORMAT = pygame.Surface((1, 1), pygame.SRCALPHA)


def parse_svg(svg: str) -> "Element":
    from xml.etree import ElementTree  # off the start-up path

    return ElementTree.fromstring(svg)


def rasterise(body: str, size: tuple[int, int], transform: str = "") -> pygame.Surface:
    """Draw SVG elements on a transparent surface of `size` pixels."""
    width, height = max(1, size[0]), max(1, size[1])
    document = (
        f'<svg width="{width}" height="{height}"><g transform="{transform}" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    image = pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
    return image.convert(ALPHA_FORMAT)


def rasterised_pixels(body: str, size: tuple[int, int], transform: str) -> bytes:
    """The same as BGRA, which can be sent from one process to another."""
    return pygame.image.tobytes(rasterise(body, size, transform), "BGRA")


def stretch(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Widen and heighten a picture by repeating its middle column and row."""
    for axis in (0, 1):
        extra = size[axis] - picture.size[axis]
        if extra > 0:
            picture = _stretch_along(picture, axis, extra)
    return picture


def bands(picture: pygame.Surface, height: int) -> Iterator[pygame.Surface]:
    """Strips of a picture that stack up to `height`. Its middle half must be plain, and repeats."""
    width, plain = picture.width, picture.height // 2
    head, tail = plain // 2, plain - plain // 2
    yield picture.subsurface(0, 0, width, head)
    for left in range(height - head - tail, 0, -plain):
        yield picture.subsurface(0, head, width, min(plain, left))
    yield picture.subsurface(0, head + plain, width, tail)


def _stretch_along(picture: pygame.Surface, axis: int, extra: int) -> pygame.Surface:
    def band(start: int, length: int) -> pygame.Rect:
        box = picture.get_rect()
        box[axis], box[axis + 2] = start, length
        return box

    whole, middle = picture.size[axis], picture.size[axis] // 2
    result = pygame.Surface(band(0, whole + extra).size, pygame.SRCALPHA)
    filler = pygame.transform.scale(picture.subsurface(band(middle, 1)), band(0, extra).size)
    result.blit(picture, (0, 0), band(0, middle))
    result.blit(filler, band(middle, extra))
    result.blit(picture, band(middle + extra, 0), band(middle, whole - middle))
    return result
