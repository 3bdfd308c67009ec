"""Keeps pictures between launches. Whatever goes wrong with it, the picture is just made again."""

import hashlib
import os
import struct
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from io import FileIO
from pathlib import Path

import pygame

from shardkeep.engine.release import RELEASE
from shardkeep.ui.art.svg import ALPHA_FORMAT

VERSION = 1  # raise it when the same drawing comes to be shaded differently
MOST_BYTES, POSE_BYTES = 200_000_000, 100_000_000
# The files are spread over this many folders, so that only a small one is ever tidied at a time.
FOLDERS = 8
TIDIED = 0.9  # the share of its room that a full folder is cut back to
RECENT_SECONDS = 600  # a file that was used so lately need not be marked as used again
BLOCK = 4096  # bytes; the least that a file takes
_CHECKSUM, _BOX = struct.Struct("<I"), struct.Struct("<iiHH")

Placed = tuple[pygame.Surface, tuple[int, int]]  # a picture, and where its top left belongs


class DiskCache:
    """A key's `repr` must hold all that its picture depends on. With no folder it keeps none."""

    def __init__(
        self, folder: Path | None, most_bytes: int = MOST_BYTES, name: str = "pictures"
    ) -> None:
        self._parent, self._folder, self._share = (
            folder,
            folder and folder / name,
            most_bytes // FOLDERS,
        )
        self._used: dict[Path, int] = {}  # bytes, in each folder that has been written to
        self.misses = 0  # how many times `picture` has had to make one

    @cached_property
    def poses(self) -> "DiskCache":
        """A cache apart for figures' frames, since so many would push out all else."""
        return DiskCache(self._parent, POSE_BYTES, "poses")

    def picture(self, key: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The stored picture, or else the result of `make`."""
        if found := self.read(key):
            return found[0]
        self.misses += 1
        self.write(key, picture := make())
        return picture

    def placed(self, key: object, make: Callable[[], Placed]) -> Placed:
        """The same for a picture with its corner."""
        if not (found := self.read(key)):
            self.write(key, *(found := make()))
        return found

    def has(self, key: object) -> bool:
        return self._folder is not None and not self.lacks(key)

    def lacks(self, key: object) -> bool:
        """Whether writing this picture would save making it later."""
        return (path := self._path(key)) is not None and not os.access(path, os.R_OK)

    def read(self, key: object) -> Placed | None:
        if (path := self._path(key)) is None:
            return None
        try:
            with FileIO(path) as file:
                facts = os.fstat(file.fileno())
                whole = file.read(min(facts.st_size, self._share))
            body = memoryview(whole)[_CHECKSUM.size :]
            if _CHECKSUM.unpack_from(whole) != (zlib.crc32(body),):
                return None
            left, top, width, height = _BOX.unpack_from(body)
            picture = pygame.image.frombuffer(body[_BOX.size :], (width, height), "BGRA")
        except (OSError, ValueError, struct.error):
            return None
        if time.time() - facts.st_mtime > RECENT_SECONDS:
            with suppress(OSError):
                os.utime(path)  # the least recently used go first
        return picture.convert(ALPHA_FORMAT), (left, top)

    def write(self, key: object, picture: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> None:
        if (path := self._path(key)) is None:
            return
        box, pixels = _BOX.pack(*corner, *picture.size), pygame.image.tobytes(picture, "BGRA")
        if (size := len(box) + len(pixels) + BLOCK) > self._share:
            return
        try:
            self._make_room(Path(path).parent, size)
            with Path(path).open("wb") as file:  # in pieces, since joining would copy a whole scene
                file.writelines([_CHECKSUM.pack(zlib.crc32(pixels, zlib.crc32(box))), box, pixels])
        except OSError:
            with suppress(OSError):
                Path(path).unlink()

    def _path(self, key: object) -> str | None:
        """As text, since making a `Path` takes as long as reading a small picture."""
        if self._folder is None:
            return None
        digest = hashlib.sha256(repr((RELEASE, VERSION, pygame.version.ver, key)).encode())
        return f"{self._folder}/{digest.digest()[0] % FOLDERS:x}/{digest.hexdigest()[:32]}"

    def _make_room(self, folder: Path, size: int) -> None:
        if self._used.get(folder, self._share) + size > self._share:
            folder.mkdir(parents=True, exist_ok=True)
            files = sorted(
                ((facts := entry.stat()).st_mtime, facts.st_size + BLOCK, entry.name)
                for entry in os.scandir(folder)
                if entry.is_file()
            )
            used = sum(length for _, length, _ in files)
            for _, length, name in files:
                if used + size <= self._share * TIDIED:
                    break
                (folder / name).unlink(missing_ok=True)
                used -= length
            self._used[folder] = used
        self._used[folder] += size
