"""Rasterises SVG markup, which gives smooth edges at any size."""

import io

import pygame

# Blits are fastest between surfaces of one pixel format, so everything is converted to this one.
_FORMAT = pygame.Surface((1, 1), pygame.SRCALPHA)


def rasterise(body: str, size: tuple[int, int], transform: str = "") -> pygame.Surface:
    """Draw SVG elements on a transparent surface of `size` pixels."""
    width, height = max(1, size[0]), max(1, size[1])
    document = (
        f'<svg width="{width}" height="{height}"><g transform="{transform}" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    image = pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
    return image.convert(_FORMAT)
