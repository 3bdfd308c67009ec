"""Reads a replay: where its snapshots lie, and the game and the commands at each."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from shardkeep.campaigns import restore
from shardkeep.engine.content.files import MEGABYTE, read_bytes
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import STORED_FILE_LIMIT
from shardkeep.engine.formats.replay import (
    HAS_DEFEATS,
    HAS_MOMENT,
    MAGIC,
    OPENS,
    Chunk,
    Frame,
    frames_in,
)
from shardkeep.engine.formats.save import SAVE, Snapshot
from shardkeep.text import tr

FILE_LIMIT = 64 * MEGABYTE
MOST_FRAMES, LONGEST_STRETCH = 200_000, 20_000  # far more than a recording ever has


class Stretch(NamedTuple):
    """A snapshot, and the commands up to the next."""

    start: int  # how many commands come before it
    opening: Frame  # of its session, which holds the setup
    frames: list[Frame]
    is_after_damage: bool

    @property
    def is_resumed(self) -> bool:
        return self.frames[0] is self.opening


class Replay:
    def __init__(self, data: bytes, source: str) -> None:
        self.source, self.length = source, 0
        self.stretches: list[Stretch] = []
        self.damage: list[int] = []  # after how many commands something is missing
        opening, expected, is_broken = None, 0, False
        for count, frame in enumerate(frames_in(data)):
            if count > MOST_FRAMES:
                raise BadFile(source, tr("a replay has at most {limit} chunks", limit=MOST_FRAMES))
            if frame is None or not (frame.flags & OPENS or frame.number == expected):
                if not is_broken:
                    self.damage.append(self.length)
                is_broken = True
            if frame is None:
                continue
            opening, expected = frame if frame.flags & OPENS else opening, frame.number + 1
            if opening and frame.flags & HAS_MOMENT:
                self.stretches.append(Stretch(self.length, opening, [], is_broken))
                is_broken = False
            if self.stretches and not is_broken:
                self.stretches[-1].frames.append(frame)
                self.length += frame.commands
                if self.length - self.stretches[-1].start > LONGEST_STRETCH:
                    cause = tr(
                        "a replay has a snapshot at least every {limit} commands",
                        limit=LONGEST_STRETCH,
                    )
                    raise BadFile(source, cause)
        if not self.stretches:
            is_ours = MAGIC in data
            cause = (
                tr("the replay's beginning is damaged") if is_ours else tr("this is not a replay")
            )
            raise BadFile(source, cause if data else tr("the file is empty"))
        self._opened: tuple[Frame, Chunk] | None = None

    @classmethod
    def read(cls, path: Path) -> "Replay":
        return cls(read_bytes(path, FILE_LIMIT), str(path))

    def defeats(self) -> Iterator[int]:
        """The position, in commands, of each of the hero's defeats."""
        for stretch in self.stretches:
            position = stretch.start
            for frame in stretch.frames:
                if frame.flags & HAS_DEFEATS:
                    yield from (position + at for at in frame.unpack(self.source).defeats)
                position += frame.commands

    def fault_at(self, position: int) -> BadFile:
        return BadFile(
            self.source,
            tr("the replay is damaged"),
            tr("after command {position}", position=position),
        )

    def stretch_at(self, position: int) -> int:
        return bisect_right(self.stretches, position, key=lambda stretch: stretch.start) - 1

    def snapshot(self, index: int) -> Snapshot:
        stretch = self.stretches[index]
        moment = stretch.frames[0].unpack(self.source).moment
        assert moment
        body = moment.body | {"setup": self._opening(index).setup}
        return SAVE.upgrade(body, moment.format, self.source)

    def game(self, index: int) -> Game:
        """The game at a snapshot, under the rules by which it was played."""
        return restore(self.snapshot(index), self.source, self.save_format(index))

    def save_format(self, index: int) -> int:
        """That of the release which recorded a stretch. It tells which rules applied."""
        moment = self._opening(index).moment
        return moment.format if moment else SAVE.version

    def release(self, index: int) -> str:
        return self._opening(index).release

    def commands(self, index: int) -> list[tuple[Any, int]]:
        """The commands of one stretch, each with the mark of its events."""
        frames, marked = self.stretches[index].frames, list[tuple[Any, int]]()
        sizes = accumulate(len(frame.inflate(self.source)) for frame in frames[1:])
        if any(size > STORED_FILE_LIMIT for size in sizes):
            limit = STORED_FILE_LIMIT // MEGABYTE
            raise BadFile(
                self.source,
                tr("a replay has at most {limit} MB between two snapshots", limit=limit),
            )
        for chunk in (frame.unpack(self.source) for frame in frames):
            commands = (command for repeats, command in chunk.commands for _ in range(repeats))
            marked += zip(commands, chunk.marks, strict=True)
        return marked

    def failed_command(self) -> Any:
        """The command that met a bug, if that is how the recording ended."""
        return self.stretches[-1].frames[-1].unpack(self.source).failed

    def _opening(self, index: int) -> Chunk:
        frame = self.stretches[index].opening
        if self._opened is None or self._opened[0] is not frame:
            self._opened = (frame, frame.unpack(self.source))
        return self._opened[1]
