"""A replay on disk: a row of separately compressed chunks, each in a frame that checks it."""

import struct
import zlib
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

import msgspec

from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import STORED_FILE_LIMIT, Format
from shardkeep.engine.translation import tr

MAGIC = b"\x89SKR"
OPENS, HAS_MOMENT, HAS_DEFEATS = 1, 2, 4  # a frame's flags
_HEADER = struct.Struct("<4sIBIII")  # the magic, a CRC-32 of the rest, then `Frame`'s fields
_CHECKED = 8  # where what the CRC covers begins


class Moment(msgspec.Struct, frozen=True):
    """A snapshot within a replay: the body of a save, without its setup."""

    format: int  # of saves
    body: dict[str, Any]


class Chunk(msgspec.Struct, frozen=True):
    release: str
    setup: Any  # in the chunk that opens a session
    moment: Moment | None  # the game before these commands
    commands: list[tuple[Annotated[int, msgspec.Meta(ge=1)], Any]]  # how many times, and what
    marks: bytes  # for each command, a byte that depends on its events
    failed: Any = None  # a further command, which met a bug and is never played back
    defeats: list[int] = []  # after how many of its commands the hero fell


def _nest_moment(chunk: Any) -> Any:
    """Upgrade a chunk of format 1, in which a save's fields stood beside its format."""
    if moment := chunk["moment"]:
        chunk["moment"] = {"format": moment.pop("format"), "body": moment}
    return chunk


REPLAY = Format("replay", Chunk, [_nest_moment])


def _flags_of(chunk: Chunk) -> int:
    parts = {OPENS: chunk.setup, HAS_MOMENT: chunk.moment, HAS_DEFEATS: chunk.defeats or None}
    return sum(flag for flag, part in parts.items() if part is not None)


class Frame(NamedTuple):
    flags: int
    number: int  # from 0 in each session, so that a lost chunk is noticed
    commands: int
    packed: bytes

    @classmethod
    def of(cls, chunk: Chunk, number: int) -> "Frame":
        return cls(_flags_of(chunk), number, len(chunk.marks), zlib.compress(REPLAY.seal(chunk)))

    def to_bytes(self) -> bytes:
        header = _HEADER.pack(MAGIC, 0, self.flags, self.number, self.commands, len(self.packed))
        checked = header[_CHECKED:] + self.packed
        return MAGIC + struct.pack("<I", zlib.crc32(checked)) + checked

    def inflate(self, source: str) -> bytes:
        try:
            data = zlib.decompressobj().decompress(self.packed, STORED_FILE_LIMIT + 1)
        except zlib.error:
            raise BadFile(source, tr("a chunk of the replay cannot be unpacked")) from None
        if len(data) > STORED_FILE_LIMIT:
            limit = STORED_FILE_LIMIT // MEGABYTE
            raise BadFile(
                source, tr("a chunk of a replay is at most {limit} MB unpacked", limit=limit)
            )
        return data

    def unpack(self, source: str) -> Chunk:
        chunk = REPLAY.unseal(self.inflate(source), source)
        counts = {self.commands, len(chunk.marks), sum(repeats for repeats, _ in chunk.commands)}
        missing = self.flags & (HAS_MOMENT | HAS_DEFEATS) & ~_flags_of(chunk)
        if len(counts) > 1 or missing:
            raise BadFile(source, tr("a chunk of the replay does not hold what its frame says"))
        return chunk


def frames_in(data: bytes) -> Iterator[Frame | None]:
    """The whole frames, with `None` for each stretch of damage between them."""
    at, view, scan_budget = 0, memoryview(data), 4 * len(data)
    while at < len(data):
        if data.startswith(MAGIC, at) and (start := at + _HEADER.size) <= len(data):
            _, crc, flags, number, commands, size = _HEADER.unpack_from(data, at)
            checked = view[at + _CHECKED : start + size]
            if zlib.crc32(checked) == crc:
                yield Frame(flags, number, commands, data[start : start + size])
                at = start + size
                continue
            scan_budget -= len(checked) + 4096  # a file of false starts must not take for ever
        yield None
        if (at := data.find(MAGIC, at + 1)) < 0 or scan_budget < -MEGABYTE:
            return
