"""The task that a Dask worker runs."""

from collections.abc import Callable
from threading import Lock

Receipt = tuple[str, str | None, bytes]  # the worker's address, its release and the pickled answer

# Games in one process share their content's caches, which are not made for threads.
ONE_AT_A_TIME = Lock()


def new_errand() -> Callable[[str, bytes, bytes], Receipt]:
    """Build the task as a nested function, which is pickled by value.

    It uses none of this module's names, so the scheduler needs no Shardkeep, and a worker with the
    wrong release can still report that.
    """

    def shardkeep_run(release: str, work: bytes, item: bytes) -> Receipt:
        import pickle

        from distributed import get_worker

        address = get_worker().address
        try:
            from shardkeep.engine.release import RELEASE
        except ImportError:
            return address, None, b""
        if release != RELEASE:
            return address, RELEASE, b""

        with ONE_AT_A_TIME:
            return address, RELEASE, pickle.dumps(pickle.loads(work)(pickle.loads(item)))

    return shardkeep_run
