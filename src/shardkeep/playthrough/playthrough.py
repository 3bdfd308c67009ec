"""A run that the player plays, with its autosave, its replay and its place in the profile."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from shardkeep.engine.core.achievements import Achievement
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.errors import BadFile, IllegalCommand
from shardkeep.playthrough.save_writer import SaveWriter
from shardkeep.playthrough.session import Session
from shardkeep.playthrough.unlocks import Unlocks
from shardkeep.storage.profile import FinishedRun, editing_profile
from shardkeep.storage.replay_archive import ensure_tag, replay_of
from shardkeep.storage.saves import Slot

AUTOSAVE_SECONDS = 5


class Playthrough(Session):
    """The player's own run, which is saved, recorded and entered in the profile."""

    is_kept = True  # until it is closed

    def __init__(self, game: Game, writer: SaveWriter, notes: Sequence[str] = ()) -> None:
        super().__init__(game)
        self.notes[:0] = notes
        self._writer, self._recorder = writer, Recorder(game)
        writer.remember_profile(self.profile)
        self._unlocks = Unlocks(game, self.profile)
        self._is_unsaved = bool(self._unlocks.sightings or self._unlocks.achievements)
        self._is_consistent = True
        self._since_save = 0.0

    @classmethod
    def begin(cls, game: Game) -> "Playthrough":
        playthrough = cls(game, SaveWriter(game.setup))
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
        playthrough = cls(game, SaveWriter(game.setup, slot), notes)
        playthrough._apply_leaving_command()  # finish what a crash or damage left undone
        if game.outcome or game.milestones() or notes:
            playthrough.save()
        return playthrough

    @property
    def problem(self) -> str | None:
        return self._writer.problem

    def replay_path(self) -> Path | None:
        return self._writer.replay

    def take_unlocks(self) -> list[Achievement]:
        return self._unlocks.take_unlocks()

    def take_notices(self) -> list[str]:
        notices = self._writer.notices
        return [notices.popleft() for _ in range(len(notices))]

    def apply(self, command: Command) -> list[Event]:
        outcome = self.game.outcome
        try:
            events = self.game.step(command)
        except IllegalCommand:
            raise
        except BaseException:
            self._is_consistent = False  # half a command must never overwrite the last good save
            self._recorder.note_failure(command)
            raise
        self._is_unsaved = True
        if self._is_consistent:
            self._recorder.note(command, events)
            has_unlocked = self._unlocks.note(events)
            is_checkpoint = any(isinstance(event, self.game.checkpoints) for event in events)
            if has_unlocked or is_checkpoint or self.game.outcome != outcome:
                self.save()
        return events

    def pass_time(self, seconds: float) -> None:
        self._since_save += seconds
        if self._since_save >= AUTOSAVE_SECONDS and (self._is_unsaved or self.problem):
            self.save()

    def learn(self, lesson: str) -> None:
        super().learn(lesson)
        if self.is_kept:
            self._writer.note_lesson(lesson)

    def save(self) -> None:
        self._is_unsaved, self._since_save = False, 0.0
        if not (self.is_kept and self._is_consistent):
            return
        recorder, is_reopening = self._recorder, self._writer.needs_opening
        if is_reopening:
            self._recorder, self._writer.needs_opening = Recorder(self.game), False
        is_last = is_reopening or self.game.is_over
        self._writer.note_unlocks(self._unlocks.sightings, self._unlocks.achievements)
        self._writer.keep(self.game, recorder.take_last() if is_last else recorder.take())

    def flush(self) -> str | None:
        if not self.is_kept:
            return None
        self._writer.check_profile()
        self._writer.wait()
        if self._is_unsaved or self.problem:
            self.save()
            self._writer.wait()
        return self.problem

    def close(self) -> str | None:
        if not self.is_kept:
            return None
        try:
            self._apply_leaving_command()
            return self.flush()
        finally:
            self.is_kept, recorder = False, self._recorder
            self._writer.record(recorder.take_last() if self._is_consistent else recorder.take())
            self._writer.close()

    def _apply_leaving_command(self) -> None:
        if self._is_consistent and (command := self.game.on_leaving()):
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
    """Raises only if a won or lost run cannot be recorded, so that its save is kept."""
    try:
        game, _ = slot.load()
    except BadFile:
        return
    if game.setup.encounter:  # it is no run, so the history does not list it
        return
    run = replace(FinishedRun.of(game.setup, game.summary()), tag=ensure_tag(replay_of(slot.path)))
    try:
        with editing_profile(notes) as profile:
            profile.reach(game.milestones())
            profile.record(run)
    except BadFile:
        if game.outcome:
            raise
