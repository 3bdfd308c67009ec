"""Keeps finished pictures, within a memory budget."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import pygame

from shardkeep.ui.art import lettering
from shardkeep.ui.art.disk_cache import DiskCache

GENERATION_PIXELS = 8_000_000
T = TypeVar("T")


class PictureCache:
    """Two generations: a picture that goes unused for a whole generation is dropped."""

    def __init__(self) -> None:
        self._young: dict[Hashable, pygame.Surface] = {}
        self._old: dict[Hashable, pygame.Surface] = {}
        self._pixels = 0
        self._disk: DiskCache | None = None
        self.misses = 0  # how many pictures it has had to make

    @contextmanager
    def stored_in(self, disk: DiskCache) -> Iterator[None]:
        """Meanwhile, whatever is lettered is kept for the next launch."""
        self._disk = disk
        try:
            yield
        finally:
            self._disk = None

    def get(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """The result of `make(*arguments)`, which must depend on nothing else."""
        key = (make, arguments)
        picture = self._young.get(key)
        if picture is None:
            picture = self._old.pop(key, None) or self._made(make, arguments)
            self.keep(picture, make, *arguments)
        return picture

    def keep(
        self, picture: pygame.Surface, make: Callable[..., pygame.Surface], *arguments: Hashable
    ) -> None:
        """Take a picture as the result of `make(*arguments)`."""
        if self._pixels > GENERATION_PIXELS:
            self.age()
        self._young[make, arguments] = picture
        self._pixels += picture.width * picture.height

    def has(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> bool:
        return (key := (make, arguments)) in self._young or key in self._old

    def age(self) -> None:
        """Begin a new generation."""
        self._young, self._old, self._pixels = {}, self._young, 0

    def _made(
        self, make: Callable[..., pygame.Surface], arguments: tuple[Hashable, ...]
    ) -> pygame.Surface:
        self.misses += 1
        if self._disk and make.__module__ == lettering.__name__:
            return self._disk.picture((make.__name__, arguments), lambda: make(*arguments))
        return make(*arguments)


class Generations(Generic[T]):
    """The same two generations, for things that their caller makes and measures."""

    def __init__(self, generation_pixels: int) -> None:
        self.young: dict[Hashable, T] = {}  # a crowd looks here directly, for speed
        self._old: dict[Hashable, T] = {}
        self._sizes: dict[Hashable, int] = {}
        self._pixels, self.generation_pixels = 0, generation_pixels

    @property
    def fullness(self) -> float:
        """From 0 to 1, at which a new generation begins."""
        return self._pixels / self.generation_pixels

    def find(self, key: Hashable) -> T | None:
        if key in self._old:
            self.keep(key, self._old.pop(key), self._sizes[key])
        return self.young.get(key)

    def keep(self, key: Hashable, value: T, pixels: int) -> None:
        if self._pixels + pixels > self.generation_pixels:
            self.age()
        self.young[key], self._sizes[key] = value, pixels
        self._pixels += pixels

    def age(self) -> None:
        self._sizes = {key: self._sizes[key] for key in self.young}
        self.young, self._old, self._pixels = {}, self.young, 0
