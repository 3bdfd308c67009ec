"""The one door through which a front end changes a game."""

from collections import deque
from pathlib import Path

from msgspec.structs import replace

from shardkeep.engine.achievements import Achievement
from shardkeep.engine.errors import BadFile, IllegalCommand
from shardkeep.engine.game import Game
from shardkeep.engine.messages import Command, Event
from shardkeep.engine.recording import Recorder
from shardkeep.playthrough.finds import Finds
from shardkeep.playthrough.scribe import Scribe
from shardkeep.storage.archive import give_tag, replay_of
from shardkeep.storage.profile import FinishedRun, Profile, editing_profile, read_profile
from shardkeep.storage.saves import Slot

AUTOSAVE_SECONDS = 5


class Playthrough:
    """A game with a scribe to keep it, or without one when a bot plays and earns nothing."""

    def __init__(
        self,
        game: Game,
        scribe: Scribe | None,
        notes: list[str] | None = None,
        profile: Profile | None = None,
    ) -> None:
        """The profile is by default the player's, as it stood before this sitting."""
        self.game, self._scribe = game, scribe
        self.profile, profile_notes = (profile, []) if profile else read_profile()
        self.notes = (notes or []) + profile_notes
        if scribe:
            scribe.remember_profile(self.profile)
        self._notices = scribe.notices if scribe else deque()
        self._recorder = Recorder(game) if scribe else None
        self._finds = Finds(game, self.profile) if scribe else None
        self._is_unsaved = bool(self._finds and (self._finds.sightings or self._finds.achievements))
        self._is_whole = True
        self._since_save = 0.0

    @classmethod
    def begin(cls, game: Game) -> "Playthrough":
        playthrough = cls(game, Scribe(game.setup))
        playthrough.save()
        return playthrough

    @classmethod
    def resume(cls, path: Path) -> "Playthrough":
        slot = Slot(path)
        try:
            game, notes = slot.load()
        except BaseException:
            slot.release()
            raise
        playthrough = cls(game, Scribe(game.setup, slot), notes)
        playthrough._take_leave()  # finish what a crash or damage left undone
        if game.outcome or game.milestones() or notes:
            playthrough.save()
        return playthrough

    @property
    def is_kept(self) -> bool:
        return self._scribe is not None

    @property
    def problem(self) -> str | None:
        """Why the last attempt to save failed, if it did."""
        return self._scribe.problem if self._scribe else None

    def replay_path(self) -> Path | None:
        """The file being recorded, once a save has found it a place. `close` completes it."""
        return self._scribe.replay if self._scribe else None

    def take_unlocks(self) -> list[Achievement]:
        """The achievements earned since the last call, for the player to be told."""
        return self._finds.take_unlocks() if self._finds else []

    def take_notices(self) -> list[str]:
        """Trouble with the profile or the replay since the last call, also after `close`."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def apply(self, command: Command) -> list[Event]:
        """Raises `IllegalCommand` when the rules refuse."""
        outcome = self.game.outcome
        try:
            events = self.game.step(command)
        except IllegalCommand:
            raise
        except BaseException:
            self._is_whole = False  # half a command must never overwrite the last good save
            if self._recorder:
                self._recorder.note_failure(command)
            raise
        self._is_unsaved, has_unlocked = True, False
        if self._recorder and self._finds and self._is_whole:
            self._recorder.note(command, events)
            has_unlocked = self._finds.note(events)
        if has_unlocked or self.game.outcome != outcome:
            self.save()
        return events

    def pass_time(self, seconds: float) -> None:
        """Call it between commands, with real time, to drive the autosave."""
        self._since_save += seconds
        if self._since_save >= AUTOSAVE_SECONDS and (self._is_unsaved or self.problem):
            self.save()

    def learn(self, lesson: str) -> None:
        self.profile.lessons.append(lesson)
        if self._scribe:
            self._scribe.note_lesson(lesson)

    def save(self) -> None:
        """Encode now, and write in the background."""
        self._is_unsaved, self._since_save = False, 0.0
        if not (self._scribe and self._recorder and self._finds and self._is_whole):
            return
        recorder, is_reopening = self._recorder, self._scribe.needs_opening
        if is_reopening:
            self._recorder, self._scribe.needs_opening = Recorder(self.game), False
        is_last = is_reopening or self.game.is_over
        self._scribe.note_finds(self._finds.sightings, self._finds.achievements)
        self._scribe.keep(self.game, recorder.take_last() if is_last else recorder.take())

    def flush(self) -> str | None:
        """Save, wait for the disk, and return what went wrong, if anything did."""
        if self._scribe:
            self._scribe.check_profile()
            self._scribe.wait()
            if self._is_unsaved or self.problem:
                self.save()
                self._scribe.wait()
        return self.problem

    def close(self) -> str | None:
        """`flush`, then let go of the save."""
        try:
            self._take_leave()
            return self.flush()
        finally:
            if self._scribe and (recorder := self._recorder):
                self._scribe.record(recorder.take_last() if self._is_whole else recorder.take())
                self._scribe.close()
                self._scribe = self._recorder = None

    def _take_leave(self) -> None:
        if self._scribe and self._is_whole and (command := self.game.on_leaving()):
            self.apply(command)


def abandon(path: Path) -> list[str]:
    """Give up a saved run, which the player has confirmed. Returns what else to tell them."""
    slot, notes = Slot(path), list[str]()
    try:
        _enter_in_history(slot, notes)
        return notes + slot.retire()
    finally:
        slot.release()


def _enter_in_history(slot: Slot, notes: list[str]) -> None:
    """Only a result that the profile cannot take is reason to keep the save."""
    try:
        game, _ = slot.load()
    except BadFile:
        return
    run = replace(FinishedRun.of(game.setup, game.summary()), tag=give_tag(replay_of(slot.path)))
    try:
        with editing_profile(notes) as profile:
            profile.reach(game.milestones())
            profile.record(run)
    except BadFile:
        if game.outcome:
            raise
