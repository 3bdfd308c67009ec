"""Keeps pictures between launches."""

import struct
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pygame

from shardkeep.storage.file_cache import FileCache
from shardkeep.ui.art.svg import ALPHA_FORMAT, rasterise

VERSION = 1  # raise it when the same drawing comes to be shaded differently
MOST_BYTES, POSE_BYTES = 200_000_000, 100_000_000
_BOX = struct.Struct("<iiHH")

Placed = tuple[pygame.Surface, tuple[int, int]]  # a picture, and where its top left belongs


class DiskCache:
    """A key's `repr` must hold all that its picture depends on. With no folder it keeps none."""

    def __init__(
        self, folder: Path | None, most_bytes: int = MOST_BYTES, name: str = "pictures"
    ) -> None:
        self._parent = folder
        self._files = FileCache(folder and folder / name, most_bytes, (VERSION, pygame.version.ver))

    @cached_property
    def poses(self) -> "DiskCache":
        """A cache apart for figures' frames, since so many would push out all else."""
        return DiskCache(self._parent, POSE_BYTES, "poses")

    def picture(self, key: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The stored picture, or else the result of `make`."""
        if found := self.read(key):
            return found[0]
        self.write(key, picture := make())
        return picture

    def rasterised(self, body: str, size: tuple[int, int], transform: str) -> pygame.Surface:
        """The same for SVG markup that is large, or has many shapes."""
        return self.picture((body, size, transform), lambda: rasterise(body, size, transform))

    def placed(self, key: object, make: Callable[[], Placed]) -> Placed:
        """The same for a picture with its corner."""
        if not (found := self.read(key)):
            self.write(key, *(found := make()))
        return found

    def has(self, key: object) -> bool:
        return self._files.has(key)

    def lacks(self, key: object) -> bool:
        """Whether writing this picture would save making it later."""
        return self._files.lacks(key)

    def read(self, key: object) -> Placed | None:
        if (body := self._files.read(key)) is None:
            return None
        try:
            left, top, width, height = _BOX.unpack_from(body)
            picture = pygame.image.frombuffer(body[_BOX.size :], (width, height), "BGRA")
        except (ValueError, struct.error):
            return None
        return picture.convert(ALPHA_FORMAT), (left, top)

    def write(self, key: object, picture: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> None:
        if self._parent:
            box = _BOX.pack(*corner, *picture.size)
            self._files.write(key, box, pygame.image.tobytes(picture, "BGRA"))
