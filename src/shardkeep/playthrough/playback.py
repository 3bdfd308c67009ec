"""Plays a replay back. To a screen it is a bot, which gives the recorded commands."""

from itertools import islice
from typing import Any

import msgspec

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command
from shardkeep.engine.core.recorder import mark
from shardkeep.engine.errors import BadFile, IllegalCommand
from shardkeep.engine.formats.save import SAVE
from shardkeep.engine.release import RELEASE
from shardkeep.storage.replay import Replay
from shardkeep.text import tr, tr_later

MOST_DEFEATS = 500  # shown on the timeline
DIVERGED = tr_later(
    "This release's rules differ from the recording, so this part cannot be shown. It skips ahead."
)
DAMAGED = tr_later("Part of this replay is damaged. It picks up at the next snapshot.")
NEW_RULES = tr_later("The run was resumed here in another release, and goes on under its rules.")
RESUMED = tr_later("The run was resumed here, from an earlier save.")


class PlaybackBreak(Exception):
    """Playback ended, or else jumped: then it has a note, and `Playback.game` may be new."""

    def __init__(self, note: str = "", divergence: str = "") -> None:
        self.note, self.divergence = note, divergence


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.defeats = list(islice(replay.defeats(), MOST_DEFEATS))
        self.unchecked = 0  # another release's commands with no snapshot after them to match
        self._stretch = self._given = 0
        self._begin(0)

    @property
    def position(self) -> int:
        """How many commands have been given."""
        return self.replay.stretches[self._stretch].start + self._given

    @property
    def is_over(self) -> bool:
        return self.position >= self.replay.length

    @property
    def is_from_this_release(self) -> bool:
        return self.replay.release(self._stretch) == RELEASE

    def before_next_defeat(self) -> int | None:
        """The position shortly before the next defeat. It wraps round after the last."""
        starts = [max(0, defeat - self.game.lead_in) for defeat in self.defeats]
        return next((start for start in starts if start > self.position), next(iter(starts), None))

    def seek(self, position: int) -> str:
        """Go to a position. Returns a note for the viewer if it cannot be reached exactly."""
        position, left = max(0, min(self.replay.length, position)), self.position
        self._begin(self.replay.stretch_at(position))
        try:
            while (reached := self.position) < position:
                self.game.step(self.next_command()[0])
        except (
            PlaybackBreak
        ) as stop:  # stop before the break when seeking back, and after it otherwise
            return self.seek(reached) if position < left else stop.note
        return ""

    def choose(self, game: Any) -> dict[str, Any]:
        command: dict[str, Any] = msgspec.to_builtins(self.next_command()[0])
        return command

    def next_command(self) -> tuple[Command, int]:
        """The next command and its mark. Raises `PlaybackBreak` at the end, or if it is refused."""
        while self._given == len(self._commands):
            self._enter_next_stretch()
        plain, its_mark = self._commands[self._given]
        try:
            command = self.game.parse(plain)
            refusal = self.game.refusal_text(command)
        except IllegalCommand as error:
            refusal = str(error)
        if refusal:
            where = f"command {self.position + 1:,}, {_shown(plain)}, is refused: {refusal}"
            if self._is_last:
                self._given = len(self._commands)
            else:
                self._begin(self._stretch + 1)
            raise PlaybackBreak(tr(DIVERGED), where)
        self._given += 1
        return command, its_mark

    @property
    def _is_last(self) -> bool:
        return self._stretch == len(self.replay.stretches) - 1

    def _begin(self, stretch: int) -> None:
        self.game, self._commands = self.replay.game(stretch), self.replay.commands(stretch)
        self._stretch, self._given = stretch, 0

    def _enter_next_stretch(self) -> None:
        """Keep the same game if it matches the next snapshot, or else raise `PlaybackBreak`."""
        unmarked = 0 if self.is_from_this_release else self._given
        if self._is_last:
            self.unchecked += unmarked
            raise PlaybackBreak
        played, first = self.game, self.position - self._given + 1
        save_format = self.replay.save_format(self._stretch)
        self._begin(self._stretch + 1)
        stretch = self.replay.stretches[self._stretch]
        if self.replay.save_format(self._stretch) != save_format:
            self.unchecked += unmarked
            raise PlaybackBreak(tr(DAMAGED if stretch.is_after_damage else NEW_RULES))
        if _are_equal(played, self.game, save_format):
            self.game = played
        elif stretch.is_after_damage or stretch.is_resumed:
            self.unchecked += unmarked
            raise PlaybackBreak(tr(DAMAGED if stretch.is_after_damage else RESUMED))
        else:
            span = f"after commands {first:,} to {self.position:,}"
            raise PlaybackBreak(tr(DIVERGED), f"{span}, the game differs from its snapshot")


def _are_equal(played: Game, recorded: Game, save_format: int) -> bool:
    if save_format < SAVE.version:
        return played.matches_migrated(recorded)
    return played.digest() == recorded.digest()


def verify(replay: Replay) -> Playback:
    """Re-run it all, and raise `BadFile` at the first divergence or damage."""
    playback = Playback(replay)
    while True:
        if replay.damage and playback.position >= replay.damage[0]:
            raise replay.fault_at(replay.damage[0])
        game = playback.game
        try:
            command, its_mark = playback.next_command()
        except PlaybackBreak as stop:
            if stop.divergence:
                raise BadFile(replay.source, stop.divergence, _place(game.caption())) from None
            if not stop.note:
                return playback
            continue
        if mark(game.step(command)) != its_mark and playback.is_from_this_release:
            named = f"command {playback.position:,}, {_shown(msgspec.to_builtins(command))}"
            raise BadFile(replay.source, f"{named}, has another result", _place(game.caption()))


def _place(caption: str) -> str:
    return f"diverges at “{' '.join(caption.split())}”"


def _shown(command: object) -> str:
    return f"{command!r:.80}"
