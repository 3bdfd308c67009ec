"""Operating-system locks, which a second copy of the game respects and a crash releases."""

from pathlib import Path

from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import beside, writing
from shardkeep.text import tr


class InUse(BadFile):
    """Another copy of the game holds the file."""


class Lock:
    """Held from construction until `release`."""

    def __init__(self, path: Path, wait_seconds: float = 0) -> None:
        import filelock  # slow to import, and the title screen needs no lock

        self._lock = filelock.FileLock(beside(path, "lock"), thread_local=False)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(timeout=wait_seconds)
            except filelock.Timeout:
                raise InUse(path, tr("another copy of Shardkeep has it open")) from None

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()
