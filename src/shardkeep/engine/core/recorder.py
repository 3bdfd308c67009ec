"""Turns a game's commands into the chunks of a replay, as it is played."""

from collections.abc import Iterable, Sequence
from zlib import crc32

import msgspec

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.formats.replay import Chunk, Frame, Moment
from shardkeep.engine.formats.save import SAVE
from shardkeep.engine.release import RELEASE

Numbered = tuple[Chunk, int]


def mark(events: Sequence[Event]) -> int:
    """A one-byte checksum of a command's events."""
    return crc32(msgspec.json.encode(events)) & 0xFF


def pack(chunks: Iterable[Numbered]) -> bytes:
    """Compress chunks into frames. It touches no game, so another thread may run it."""
    return b"".join(Frame.of(chunk, number).to_bytes() for chunk, number in chunks)


class Recorder:
    """Records one session. Make it before the first command, and `note` each once applied."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._moment: Moment | None = _moment_of(game)  # for the next chunk
        self._commands: list[tuple[int, Command]] = []
        self._marks = bytearray()
        self._defeats: list[int] = []
        self._defeats_so_far = game.defeats()
        self._chunks: list[Numbered] = []
        self._number = self._since_moment = 0

    def note(self, command: Command, events: Sequence[Event]) -> None:
        is_repeat = self._commands and self._commands[-1][1] == command
        self._commands.append((self._commands.pop()[0] + 1 if is_repeat else 1, command))
        self._marks.append(mark(events))
        if (defeats := self._game.defeats()) != self._defeats_so_far:
            self._defeats_so_far = defeats
            self._defeats.append(len(self._marks))
        self._since_moment += 1
        if self._since_moment >= self._game.commands_per_moment:
            self._cut()
            self._moment, self._since_moment = _moment_of(self._game), 0

    def note_failure(self, command: Command) -> None:
        """Record a command that raised. The game is then inconsistent, so no snapshot follows."""
        self._cut(failed=command)

    def take(self) -> list[Numbered]:
        """The chunks recorded since the last call."""
        if self._marks:
            self._cut()
        chunks, self._chunks = self._chunks, []
        return chunks

    def take_last(self) -> list[Numbered]:
        """Like `take`, with a final snapshot against which the last commands are verified."""
        if self._marks:
            self._cut()
        if self._number and (self._since_moment or self._moment):
            self._moment, self._since_moment = _moment_of(self._game), 0
            self._cut()
        return self.take()

    def finish(self) -> bytes:
        """The remaining chunks as bytes: a whole replay file, if `take` was never called."""
        if not self._number:
            self._cut()
        return pack(self.take_last())

    def _cut(self, failed: Command | None = None) -> None:
        setup = None if self._number else self._game.setup
        marks, defeats = bytes(self._marks), self._defeats
        chunk = Chunk(RELEASE, setup, self._moment, self._commands, marks, failed, defeats)
        self._chunks.append((chunk, self._number))
        self._moment, self._commands, self._marks, self._defeats = None, [], bytearray(), []
        self._number += 1


def _moment_of(game: Game) -> Moment:
    """A snapshot of the game, encoded at once, since the game goes on."""
    body = msgspec.structs.asdict(game.snapshot())
    del body["setup"]
    return Moment(SAVE.version, body | {"state": msgspec.Raw(msgspec.json.encode(game.state))})
