"""Does a playthrough's disk work in order, on one background thread."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.recorder import Numbered, pack
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import Setup
from shardkeep.storage import replay_archive
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.profile import FinishedRun, Profile, editing_profile, is_profile_whole
from shardkeep.storage.saves import Slot
from shardkeep.text import tr, tr_later

MOST_UNWRITTEN = 1000  # chunks; over an hour of play
RESTORED = tr_later(
    "What was missing from your profile has been put back, from the running game's copy."
)
NOT_RECORDED = tr_later("{fault}. The run is not being recorded. Each autosave tries again.")
REPLAY_GONE = tr_later("{file} has gone. The rest of this run is recorded in a new replay.")


class _Earned(NamedTuple):
    milestones: list[str]
    run: FinishedRun | None
    sightings: list[str]  # new in this session, as are the achievements
    achievements: dict[str, str]

    @property
    def important_counts(self) -> tuple[int, int, bool]:
        """Changes with each milestone, achievement or result, which must reach the profile."""
        return len(self.milestones), len(self.achievements), self.run is not None


class SaveWriter:
    def __init__(self, setup: Setup, slot: Slot | None = None) -> None:
        self.problem: str | None = None
        self.notices: deque[str] = deque()  # each is shown once; either thread may use it
        self._has_told_of_replay = self._is_retired = False
        self._whole_profile = Profile()  # as last read or written
        self.needs_opening = False  # the replay is full, or has lost its chunks
        self._unwritten: list[Numbered] = []
        self._setup, self._slot = setup, slot
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="save_writer")
        self._earned = self._in_profile = _Earned([], None, [], {})
        self._jobs: list[Future[None]] = []

    @property
    def replay(self) -> Path | None:
        return replay_archive.replay_of(self._slot.path) if self._slot else None

    def remember_profile(self, profile: Profile) -> None:
        """Keep a copy, from which to restore the file if it is damaged during play."""
        self._whole_profile = deepcopy(profile)

    def keep(self, game: Game, chunks: list[Numbered]) -> None:
        """Store a game as it is now: as a save, and in the profile whatever it has earned."""
        is_finished_run = game.outcome and not game.setup.encounter
        run = FinishedRun.of(game.setup, game.summary()) if is_finished_run else None
        earned = self._earned._replace(milestones=game.milestones(), run=run)
        job = self._thread.submit(self._store, game.dumps(), earned, game.is_over, chunks)
        self._jobs.append(job)
        self._collect()  # last, so that an earlier job's bug does not cost this save

    def record(self, chunks: list[Numbered]) -> None:
        """Append chunks to the replay, without saving."""
        self._jobs.append(self._thread.submit(self._record_last, chunks))

    def check_profile(self) -> None:
        """Restore the profile if it has lost anything since this session began."""
        self._jobs.append(self._thread.submit(self._restore_profile))

    def note_lesson(self, lesson: str) -> None:
        self._jobs.append(self._thread.submit(self._store_lesson, lesson))

    def note_unlocks(self, sightings: list[str], achievements: dict[str, str]) -> None:
        """Set this session's unlocks, which the next `keep` writes to the profile."""
        self._earned = _Earned([], None, list(sightings), dict(achievements))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.pop(0).result()

    def close(self) -> None:
        self._thread.shutdown()
        if self._slot:
            self._slot.release()

    def _collect(self) -> None:
        """Re-raise any exception from a finished job."""
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()

    def _store(self, data: bytes, earned: _Earned, is_over: bool, chunks: list[Numbered]) -> None:
        if self._is_retired:
            return
        if earned.achievements != self._in_profile.achievements:
            # Stored before the save: a game resumed from it could not earn them again.
            with suppress(BadFile), self._editing_profile() as profile:
                profile.earn(earned.achievements)
        self._unwritten += chunks
        try:
            self._slot = self._slot or Slot.fresh(self._setup)
            self._slot.write(data)
            self._record_or_notify()  # second, so that a nearly full disk goes to the save
            if earned.important_counts != self._in_profile.important_counts:
                self._update_profile(earned)
            elif earned.sightings != self._in_profile.sightings:
                with suppress(BadFile):  # they wait for the next save, and are not worth an alarm
                    self._update_profile(earned)
            if is_over:  # the save goes only once the result is safe
                self.notices += self._slot.retire()
                self._is_retired = True
        except BadFile as fault:
            self.problem = str(fault)
            with suppress(WriteFailed):  # the player is told of the save
                self._record()
        else:
            self.problem = None

    @contextmanager
    def _editing_profile(self) -> Iterator[Profile]:
        notes: list[str] = []
        try:
            with editing_profile(notes) as profile:
                was_short = profile.restore(self._whole_profile)
                yield profile
            self._whole_profile = profile
            if was_short:
                notes.append(tr(RESTORED))
        finally:
            self.notices += notes

    def _restore_profile(self) -> None:
        with suppress(BadFile):
            if not is_profile_whole(self._whole_profile):
                with self._editing_profile():
                    pass

    def _store_lesson(self, lesson: str) -> None:
        # At worst a hint is shown twice; a failing disk is reported by the next save.
        with suppress(BadFile), self._editing_profile() as profile:
            if lesson not in profile.lessons:
                profile.lessons.append(lesson)

    def _update_profile(self, earned: _Earned) -> None:
        with self._editing_profile() as profile:
            profile.reach(earned.milestones)
            profile.meet(earned.sightings)
            profile.earn(earned.achievements)
            if earned.run and self.replay:
                profile.record(replace(earned.run, tag=replay_archive.ensure_tag(self.replay)))
        self._in_profile = earned

    def _record_last(self, chunks: list[Numbered]) -> None:
        self._unwritten += chunks
        self._record_or_notify()

    def _record_or_notify(self) -> None:
        try:
            self._record()
        except WriteFailed as fault:
            self._notify_of_replay(tr(NOT_RECORDED, fault=fault))

    def _notify_of_replay(self, notice: str) -> None:
        if not self._has_told_of_replay:
            self._has_told_of_replay = True
            self.notices.append(notice)

    def _record(self) -> None:
        """Write the waiting chunks. Those that the disk refuses stay for the next try."""
        try:
            if (replay := self.replay) and self._unwritten:
                replay_archive.ensure_tag(replay)
                self._write_replay(replay)
                self.needs_opening = replay_archive.is_full(replay) or not replay.exists()
        finally:
            if len(self._unwritten) > MOST_UNWRITTEN:
                self._unwritten, self.needs_opening = [], True

    def _write_replay(self, replay: Path) -> None:
        """Append chunks. A full file is archived only before an opening one, so each part plays."""
        while self._unwritten:
            chunk, number = self._unwritten[0]
            if not number and replay_archive.is_full(replay):
                replay_archive.archive_part(replay)
            if not number or replay.exists():  # without its opening, a chunk cannot be played
                replay_archive.append(replay, pack([(chunk, number)]))
            elif not self._is_retired:
                self._notify_of_replay(tr(REPLAY_GONE, file=str(replay)))
            del self._unwritten[0]
