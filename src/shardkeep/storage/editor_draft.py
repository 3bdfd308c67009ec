"""The editor's unsaved work, kept for the next time that it is opened."""

from typing import Generic, TypeVar

from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import Format
from shardkeep.storage.backups import clear_damage, is_stored, read_stored, retire, write_stored
from shardkeep.storage.folders import data_folder
from shardkeep.storage.locks import InUse, Lock

T = TypeVar("T")

FILES = ("draft.json", *(f"draft-{number}.json" for number in range(2, 10)))


class UnsavedDraft(Generic[T]):
    """Each open editor holds a file of its own. One that does not open is left alone."""

    def __init__(self, file_format: Format[T]) -> None:
        self._format = file_format
        self._path = data_folder() / FILES[0]
        self._lock: Lock | None = None
        self._obstacle = BadFile(self._path, "is not open")

    def take(self) -> tuple[T | None, list[str]]:
        """Work that was kept, if there is any, and anything that the player should be told."""
        notes: list[str] = []
        for path in sorted((data_folder() / name for name in FILES), key=is_stored, reverse=True):
            try:
                self._path, self._lock = path, Lock(path)
                found = read_stored(path, self._format)
                return found.body, notes + clear_damage(found)
            except BadFile as fault:
                self.release()
                self._obstacle = fault
                if is_stored(path) and not isinstance(fault, InUse):
                    notes.append(f"{fault}.")
        return None, [f"{self._obstacle}.", "Save before you leave: a draft cannot be kept."]

    def keep(self, body: T) -> None:
        if self._lock is None:
            raise self._obstacle
        write_stored(self._path, self._format.seal(body))

    def retire(self) -> None:
        """The work was saved or discarded. The last of it stays as `.old`."""
        if self._lock:
            retire(self._path)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
