"""Keeps finished pictures, within a memory budget."""

from collections.abc import Callable, Hashable

import pygame

GENERATION_PIXELS = 8_000_000


class PictureCache:
    """Two generations: a picture that goes unused for a whole generation is dropped."""

    def __init__(self) -> None:
        self._young: dict[Hashable, pygame.Surface] = {}
        self._old: dict[Hashable, pygame.Surface] = {}
        self._pixels = 0

    def get(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """The result of `make(*arguments)`, which must depend on nothing else."""
        key = (make, arguments)
        picture = self._young.get(key)
        if picture is None:
            picture = self._old.pop(key, None) or make(*arguments)
            if self._pixels > GENERATION_PIXELS:
                self.age()
            self._young[key] = picture
            self._pixels += picture.width * picture.height
        return picture

    def age(self) -> None:
        """Begin a new generation."""
        self._young, self._old, self._pixels = {}, self._young, 0
