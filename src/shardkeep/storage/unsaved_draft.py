"""The editor's unsaved work, kept for the next time that it is opened."""

from typing import Generic, TypeVar

from shardkeep.engine.envelope import Format
from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import beside, writing
from shardkeep.storage.folders import data_folder
from shardkeep.storage.locks import Lock
from shardkeep.storage.stored import clear_damage, read_stored, write_stored

T = TypeVar("T")


class UnsavedDraft(Generic[T]):
    """There is one such file. Unless `take` gets hold of it, it is left alone."""

    def __init__(self, file_format: Format[T]) -> None:
        self._path, self._format = data_folder() / "draft.json", file_format
        self._lock: Lock | None = None
        self._obstacle = BadFile(self._path, "is not open")

    def take(self) -> tuple[T | None, list[str]]:
        """What was kept, and anything that the player should be told."""
        try:
            self._lock = Lock(self._path)
            found = read_stored(self._path, self._format)
            return found.body, clear_damage(found)
        except BadFile as fault:
            self.release()
            self._obstacle = fault
            return None, [f"{fault}.", "Save before you leave: an unsaved draft cannot be kept."]

    def keep(self, body: T) -> None:
        if self._lock is None:
            raise self._obstacle
        write_stored(self._path, self._format.seal(body))

    def retire(self) -> None:
        """The work was saved or discarded. The last of it stays as `.old`."""
        with writing(self._path):
            for copy in (beside(self._path, "bak"), self._path) if self._lock else ():
                if copy.exists():
                    copy.replace(beside(self._path, "old"))

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
