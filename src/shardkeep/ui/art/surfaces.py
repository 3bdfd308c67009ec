"""Makes the opaque pictures that a frame starts from, so that it stays in the CPU's cache.

SDL copies rows that are aligned to 16 bytes with writes that bypass the cache. Whatever
is then blended on top has to fetch those pixels again, and takes two and a half times as long.
"""

import pygame


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """A black picture whose rows are out of alignment, so that SDL copies it in the usual way."""
    return pygame.Surface((size[0] | 1, size[1])).subsurface((0, 0), size)
