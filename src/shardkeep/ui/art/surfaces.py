"""Draws the large opaque parts of a frame so that it stays in the processor's cache.

SDL copies and fills rows that are aligned to 16 bytes with writes that bypass the cache. Whatever
is then blended on top has to fetch those pixels again, and takes two and a half times as long.
"""

import pygame

THIN = 16  # pixels


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """A black picture whose rows are out of alignment, so that SDL copies it in the usual way."""
    return pygame.Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def fill_box(surface: pygame.Surface, colour: str, box: pygame.Rect) -> None:
    """The same pixels as `Surface.fill`. A large box is drawn by pygame's own routine."""
    if min(box.size) < THIN:
        surface.fill(colour, box.clip(surface.get_rect()))
    else:
        right, bottom = box.right - 1, box.bottom - 1
        corners = (box.topleft, (right, box.top), (right, bottom), (box.left, bottom))
        pygame.draw.polygon(surface, colour, corners)
