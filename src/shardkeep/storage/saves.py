"""Saved games. Each run has a file of its own, so a new game never replaces one."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from shardkeep.campaigns import restore, world_name
from shardkeep.engine.content.files import visible_files
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import SAVE, Progress, Setup
from shardkeep.storage.backups import (
    clear_damage,
    is_stored,
    read_if_present,
    read_stored,
    retire,
    write_stored,
)
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.folders import data_folder, safe_name
from shardkeep.storage.locks import InUse, Lock
from shardkeep.storage.order import modified, note_newest, recency
from shardkeep.storage.replay_archive import archive_replay, replay_of
from shardkeep.text import tr
from shardkeep.text.runs import caption

if TYPE_CHECKING:  # the title screen needs no game
    from shardkeep.engine.core.game import Game

SLOTS_PER_WORLD = 999  # on Windows, a folder that refuses every lock looks like slots in use


class Save(NamedTuple):
    path: Path
    setup: Setup
    progress: Progress
    modified: float

    @property
    def caption(self) -> str:
        return caption(self.setup, self.progress, world_name(self.setup))


class Listing(NamedTuple):
    saves: list[Save]  # most recent first
    faults: list[str]  # one for each file that does not open


def list_saves() -> Listing:
    """Every save that opens. One with no whole copy left is set aside, and reported that once."""
    saves, faults = [], []
    copies = visible_files(data_folder() / "saves", "*/*.json*")
    names = {file.with_suffix("") if file.suffix == ".bak" else file for file in copies}
    for path in sorted(name for name in names if name.suffix == ".json"):
        try:
            found = read_stored(path, SAVE)
            if found.body:
                saves.append(Save(path, found.body.setup, found.body.progress, modified(path)))
            elif found.damage:
                with Lock(path):  # read again: another copy may have saved since
                    faults += clear_damage(read_stored(path, SAVE))
        except BadFile as fault:
            faults.append(str(fault))
    key = recency()
    return Listing(sorted(saves, key=lambda save: key(save.path), reverse=True), faults)


class Slot:
    """A save file that this process alone may write, until `release`.

    A folder that refuses writes refuses the lock too. Its save still loads, and the first write
    that the disk allows takes the lock and sets any damaged copy aside.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: Lock | None = None
        self._has_damage = False
        try:
            self._lock = Lock(path)
        except WriteFailed:
            self._as_found = read_if_present(path)

    @classmethod
    def fresh(cls, setup: Setup) -> "Slot":
        folder = data_folder() / "saves" / setup.campaign
        stem = safe_name(setup.world_id or setup.campaign)
        for number in range(1, SLOTS_PER_WORLD + 1):
            path = folder / f"{stem}-{number}.json"
            if is_stored(path):
                continue
            with suppress(InUse):
                slot = cls(path)
                slot._prepare_to_write()
                if not is_stored(path):  # only the look under the lock is certain
                    with suppress(WriteFailed):  # an earlier run's replay keeps the name taken
                        archive_replay(replay_of(path))
                        return slot
                slot.release()
        raise WriteFailed(folder, tr("cannot be written (no name is free for another save)"))

    def load(self) -> "tuple[Game, list[str]]":
        """The game, and what the player should be told about damage."""
        found = read_stored(self.path, SAVE)
        if found.body is None:
            raise found.damage[0] if found.damage else BadFile(self.path, tr("the save is gone"))
        game, self._has_damage = restore(found.body, str(self.path)), bool(found.damage)
        with suppress(WriteFailed):
            if self._lock:
                return game, clear_damage(found)
        return game, [
            tr("{fault}. Its backup, from the write before, was loaded instead.", fault=fault)
            for fault in found.damage
        ]

    def write(self, data: bytes) -> None:
        self._prepare_to_write()
        write_stored(self.path, data)
        with suppress(BadFile):  # the next save tries again
            note_newest(self.path)

    def retire(self) -> list[str]:
        """Take a finished or abandoned run off the list, and return what to tell the player."""
        self._prepare_to_write()
        clear_damage(read_stored(self.path, SAVE))
        retire(self.path)
        try:
            archive_replay(replay_of(self.path))
        except WriteFailed as fault:
            return [
                tr(
                    "{fault}. This run's replay stays in {folder} until it can be.",
                    fault=fault,
                    folder=self.path.parent,
                )
            ]
        return []

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    def _prepare_to_write(self) -> None:
        if self._lock is None:
            lock = Lock(self.path)
            if read_if_present(self.path) != self._as_found:
                lock.release()
                raise InUse(
                    self.path, tr("another copy of Shardkeep has saved it since it was opened")
                )
            self._lock = lock
        if self._has_damage:  # or the write would make a backup of it, over the good one
            clear_damage(read_stored(self.path, SAVE))
            self._has_damage = False
