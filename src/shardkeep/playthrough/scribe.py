"""Does a playthrough's disk work in order, on one background thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from shardkeep.engine.errors import BadFile
from shardkeep.engine.game import Game
from shardkeep.engine.recording import Numbered, pack
from shardkeep.engine.snapshot import Setup
from shardkeep.storage import archive
from shardkeep.storage.profile import FinishedRun, editing_profile
from shardkeep.storage.saves import Slot

MOST_UNWRITTEN = 1000  # chunks; over an hour of play


class _Earned(NamedTuple):
    milestones: list[str]
    run: FinishedRun | None


class Scribe:
    def __init__(self, setup: Setup, slot: Slot | None = None) -> None:
        self.problem: str | None = None
        self.needs_opening = False  # the replay is full, or has lost its chunks
        self._unwritten: list[Numbered] = []
        self._setup, self._slot = setup, slot
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scribe")
        self._in_profile = (0, False)  # how many milestones, and whether the result
        self._jobs: list[Future[None]] = []

    def keep(self, game: Game, chunks: list[Numbered]) -> None:
        """Store a game as it is now: as a save, and in the profile whatever it has earned."""
        self._collect()
        earned = _Earned(game.milestones(), _result(game) if game.outcome else None)
        job = self._thread.submit(self._store, game.dumps(), earned, game.is_over, chunks)
        self._jobs.append(job)

    def record(self, chunks: list[Numbered]) -> None:
        """Add to the replay alone."""
        self._jobs.append(self._thread.submit(self._record, chunks))

    def note_lesson(self, lesson: str) -> None:
        self._jobs.append(self._thread.submit(_store_lesson, lesson))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.pop(0).result()

    def close(self) -> None:
        self._thread.shutdown()
        if self._slot:
            self._slot.release()

    def _collect(self) -> None:
        """Bring any unexpected failure on the thread to light."""
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()

    def _store(self, data: bytes, earned: _Earned, is_over: bool, chunks: list[Numbered]) -> None:
        try:
            try:
                self._slot = self._slot or Slot.fresh(self._setup)
                self._slot.write(data)
            finally:  # second, so that a nearly full disk goes to the save
                self._record(chunks)
            if (news := (len(earned.milestones), earned.run is not None)) != self._in_profile:
                with editing_profile([]) as profile:
                    profile.reach(earned.milestones)
                    if earned.run:
                        profile.record(earned.run)
                self._in_profile = news
            if is_over:  # the save goes only once the result is safe
                self._slot.retire()
        except BadFile as fault:
            self.problem = str(fault)
        else:
            self.problem = None

    def _record(self, chunks: list[Numbered]) -> None:
        """What the disk refuses waits for the next try. A failure here is never worth a save."""
        self._unwritten += chunks
        if self._slot and self._unwritten:
            replay = archive.replay_of(self._slot.path)
            with suppress(OSError):
                self._write_replay(replay)
            self.needs_opening = archive.is_full(replay)
        if len(self._unwritten) > MOST_UNWRITTEN:
            self._unwritten, self.needs_opening = [], True

    def _write_replay(self, replay: Path) -> None:
        """A full file takes the rest of its sitting, and the next goes in a new one."""
        while self._unwritten:
            chunk, number = self._unwritten[0]
            if not number and archive.is_full(replay):
                archive.put_away(replay)
                if archive.is_full(replay):
                    return
            archive.append(replay, pack([(chunk, number)]))
            del self._unwritten[0]


def _result(game: Game) -> FinishedRun:
    setup = game.setup
    return FinishedRun(
        setup.campaign,
        setup.world_id,
        setup.mode,
        setup.seed,
        [mod.name for mod in setup.mods],
        game.summary(),
        datetime.now(UTC).isoformat(timespec="seconds"),
    )


def _store_lesson(lesson: str) -> None:
    # At worst a hint is shown twice; a failing disk is reported by the next save.
    with suppress(BadFile), editing_profile([]) as profile:
        if lesson not in profile.lessons:
            profile.lessons.append(lesson)
