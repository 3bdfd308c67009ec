"""Spreads work over a Dask cluster. Dask gives a dead worker's share to the others."""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

from shardkeep.engine.errors import BadSetup, Error, shown
from shardkeep.engine.release import RELEASE

try:
    from distributed import Client, KilledWorker, as_completed
    from distributed.comm.addressing import get_address_host_port
except ModuleNotFoundError:
    raise Error("--scheduler needs Dask: in Shardkeep's folder, pip install '.[cluster]'") from None

Item = TypeVar("Item")
Answer = TypeVar("Answer")

TIMEOUT = 10  # seconds, for the scheduler to answer and for a worker to join
TASKS_PER_WORKER = 2  # one to play and one to follow it, so that memory stays flat
POLL, WORKER_POLL = 0.005, 1  # seconds between looks for answers, and for workers
Reply = tuple[str, str | None, bytes]  # the worker's address, its release and the pickled answer


def new_task() -> Callable[[str, bytes, bytes], Reply]:
    """Build the task as a nested function, which is pickled by value.

    It uses none of this module's names, so the scheduler needs no Shardkeep, and a worker with the
    wrong release can still report that.
    """

    def shardkeep_run(release: str, work: bytes, item: bytes) -> Reply:
        import pickle

        from distributed import get_worker

        address = get_worker().address
        try:
            from shardkeep.engine.release import RELEASE
        except ImportError:
            return address, None, b""
        if release != RELEASE:
            return address, RELEASE, b""

        from shardkeep.lab.workers import GAME_LOCK  # the worker's own: a lock cannot be sent

        with GAME_LOCK:
            return address, RELEASE, pickle.dumps(pickle.loads(work)(pickle.loads(item)))

    return shardkeep_run


class ClusterFailed(Error):
    """The cluster cannot play the batch."""


def map_on_cluster(
    work: Callable[[Item], Answer],
    items: Iterable[Item],
    address: str,
    if_killed: Callable[[Item], Answer] | None = None,
) -> Generator[Answer, None, None]:
    """Yield each answer as it arrives. Closing the generator cancels the unfinished tasks.

    An item that kills several workers in turn is an error, unless `if_killed` answers for it.
    """
    with _quietly(), _connected(address) as client:
        # A task, since scattered data would be lost with the workers that held it.
        shared_work = client.submit(bytes, pickle.dumps(work), pure=False)
        suspects = yield from _answers(client, address, shared_work, items, bool(if_killed))
        for item in suspects:  # Dask also blames a task that waited behind the deadly one
            if if_killed and (yield from _answers(client, address, shared_work, [item], True)):
                yield if_killed(item)


def _answers(
    client: Any, address: str, work: Any, items: Iterable[Item], may_kill: bool
) -> Generator[Any, None, list[Item]]:
    """Returns the items that Dask gave up on, because their workers kept dying."""
    waiting, task, item_of, given_up = iter(items), new_task(), {}, list[Item]()
    tasks = as_completed(loop=client.loop, with_results=True, raise_errors=False)
    workers, counted_at = _count_workers(client, address), time.monotonic()
    while client.status == "running":
        for item in islice(waiting, max(0, workers * TASKS_PER_WORKER - tasks.count())):
            tasks.add(future := client.submit(task, RELEASE, work, pickle.dumps(item), pure=False))
            item_of[future.key] = item
        if tasks.is_empty():
            return given_up
        if tasks.has_ready():
            future, reply = next(tasks)
            item = item_of.pop(future.key)
            if future.status != "error":
                yield _open(reply)
            elif not isinstance(error := future.exception(), KilledWorker):
                raise error
            elif may_kill:
                given_up.append(item)
            else:
                raise ClusterFailed("several workers in turn died while playing the same run")
        else:
            time.sleep(POLL)
        if time.monotonic() > counted_at + WORKER_POLL:
            workers, counted_at = _count_workers(client, address), time.monotonic()
    raise ConnectionError


@contextmanager
def _quietly() -> Iterator[None]:
    """Silence Dask's tables and tracebacks about failures that are reported in a line."""
    level = logging.root.manager.disable
    logging.disable()
    warnings.filterwarnings("ignore", module="distributed")
    try:
        yield
    finally:
        logging.disable(level)


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    _check_address(address)
    try:
        client = Client(address, timeout=TIMEOUT, set_as_default=False)
    except OSError:
        raise ClusterFailed(f"no Dask scheduler answers at {address}") from None
    try:
        yield client
    except (OSError, CancelledError):
        raise ClusterFailed(f"the connection to the scheduler at {address} was lost") from None
    finally:
        client.close()


def _check_address(address: str) -> None:
    """Refuse a malformed address, on which Dask would hang and then print a traceback."""
    with suppress(ValueError):
        host, port = get_address_host_port(address)
        if host and 0 < port < 2**16:
            return
    raise BadSetup(f"a scheduler's address is like tcp://127.0.0.1:8786, not {shown(address)}")


def _count_workers(client: Any, address: str) -> int:
    deadline = time.monotonic() + TIMEOUT
    while not (workers := client.nthreads()):
        if time.monotonic() > deadline:
            advice = f"Start some with `dask worker {address} --nworkers auto --nthreads 1`."
            raise ClusterFailed(f"the scheduler at {address} has no workers.\n{advice}")
        time.sleep(WORKER_POLL / 4)
    return len(workers)


def _open(reply: Reply | CancelledError) -> Any:
    if isinstance(reply, CancelledError):
        raise reply
    worker, release, answer = reply
    if release != RELEASE:
        has = f"has Shardkeep {release}" if release else "does not have Shardkeep"
        raise ClusterFailed(f"the worker at {worker} {has}; install release {RELEASE} there")
    return pickle.loads(answer)
