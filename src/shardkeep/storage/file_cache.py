"""Keeps what is slow to make between launches. Whatever goes wrong, it is just made again."""

import hashlib
import os
import struct
import time
import zlib
from contextlib import suppress
from io import FileIO
from pathlib import Path

from shardkeep.engine.release import RELEASE

# The files are spread over this many folders, so that only a small one is ever tidied at a time.
FOLDERS = 8
TIDIED = 0.9  # the share of its room that a full folder is cut back to
RECENT_SECONDS = 600  # a file that was used so lately need not be marked as used again
BLOCK = 4096  # bytes; the least that a file takes
_CHECKSUM = struct.Struct("<I")


class FileCache:
    """Files named by the `repr` of a key and `version`. With no folder it keeps nothing."""

    def __init__(self, folder: Path | None, most_bytes: int, version: object) -> None:
        self._folder, self._share, self._version = folder, most_bytes // FOLDERS, version
        self._used: dict[Path, int] = {}  # bytes, in each folder that has been written to

    def has(self, key: object) -> bool:
        return self._folder is not None and not self.lacks(key)

    def lacks(self, key: object) -> bool:
        """Whether writing it would save making it later."""
        return (path := self._path(key)) is not None and not os.access(path, os.R_OK)

    def read(self, key: object) -> memoryview | None:
        if (path := self._path(key)) is None:
            return None
        try:
            with FileIO(path) as file:
                facts = os.fstat(file.fileno())
                whole = file.read(min(facts.st_size, self._share))
            body = memoryview(whole)[_CHECKSUM.size :]
            if _CHECKSUM.unpack_from(whole) != (zlib.crc32(body),):
                return None
        except (OSError, struct.error):
            return None
        if time.time() - facts.st_mtime > RECENT_SECONDS:
            with suppress(OSError):
                os.utime(path)  # the least recently used go first
        return body

    def write(self, key: object, *pieces: bytes | memoryview) -> None:
        """Store the pieces as one entry, without joining them, which would copy them."""
        size, checksum = BLOCK + sum(map(len, pieces)), 0
        if size > self._share or (path := self._path(key)) is None:
            return
        for piece in pieces:
            checksum = zlib.crc32(piece, checksum)
        try:
            self._make_room((target := Path(path)).parent, size)
            with target.open("wb") as file:
                file.writelines([_CHECKSUM.pack(checksum), *pieces])
        except OSError:
            with suppress(OSError):
                Path(path).unlink()

    def _path(self, key: object) -> str | None:
        """An entry's path, as text: making a `Path` takes as long as reading a small file."""
        if self._folder is None:
            return None
        digest = hashlib.sha256(repr((RELEASE, self._version, key)).encode())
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
