"""Spreads work over processes.

Each worker has a pipe of its own, so the death of either end is noticed. `multiprocessing.Pool`
waits for ever for a worker that was killed, and `ProcessPoolExecutor` cannot stop a busy one.
loky's executor can, but its workers keep running after their parent is killed.
"""

import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import wait
from threading import Lock, current_thread, main_thread
from typing import Any, TypeVar, cast

from shardkeep.engine.errors import Error

Item = TypeVar("Item")
Answer = TypeVar("Answer")
Pipe = Any  # its class differs between systems

MOST_JOBS = 60 if sys.platform == "win32" else sys.maxsize  # Windows waits on few pipes at once
READY = "ready"

# For a Dask worker with several threads: games share caches that are not thread-safe.
GAME_LOCK = Lock()


class WorkerDied(Error):
    """A worker process ended without an answer."""


def map_unordered(
    work: Callable[[Item], Answer],
    items: Iterable[Item],
    jobs: int,
    if_killed: Callable[[Item], Answer] | None = None,
) -> Generator[Answer, None, None]:
    """Yield each answer as it arrives. Whichever worker is free takes the next item.

    The workers are stopped when the generator ends, fails or is closed. A worker's death is
    an error, unless `if_killed` answers for its item: then a new worker takes its place.
    """
    if jobs == 1 and not if_killed:
        yield from map(work, items)
        return
    waiting = iter(items)
    with ExitStack() as cleanup:
        busy = _start_workers(work, islice(waiting, min(jobs, MOST_JOBS)), cleanup)
        while busy:
            pipe = cast(Pipe, wait(list(busy))[0])
            last_item = busy.pop(pipe)
            with _noticing_death():
                try:
                    answer = pipe.recv()
                except (EOFError, OSError):
                    if not if_killed:
                        raise
                    pipe.close()
                    answer = if_killed(last_item)
                    busy |= _start_workers(work, islice(waiting, 1), cleanup)
                else:
                    for item in islice(waiting, 1):
                        pipe.send(item)
                        busy[pipe] = item
            if isinstance(answer, Exception):
                raise answer
            yield answer


def map_ordered(work: Callable[[Item], Answer], items: Iterable[Item], jobs: int) -> list[Answer]:
    """The answers in the order of the items."""
    answers = dict(map_unordered(partial(_numbered, work), enumerate(items), jobs))
    return [answers[number] for number in sorted(answers)]


def _numbered(work: Callable[[Item], Answer], entry: tuple[int, Item]) -> tuple[int, Answer]:
    number, item = entry
    return number, work(item)


def _start_workers(
    work: Callable[[Item], Answer], items: Iterable[Item], cleanup: ExitStack
) -> dict[Pipe, Item]:
    """Start a worker for each item. An item is not blamed if its worker dies while starting."""
    busy = {_start(cleanup): item for item in items}
    with _noticing_death():
        for pipe, item in busy.items():
            pipe.send(work)
            pipe.send(item)
        for pipe in busy:
            pipe.recv()
    return busy


def _start(cleanup: ExitStack) -> Pipe:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    cleanup.enter_context(ours)
    with theirs, _ignoring_interrupts():  # inherited, so it covers the worker's start-up too
        worker = context.Process(target=_serve, args=(theirs,), daemon=True)
        worker.start()
        cleanup.callback(worker.join)
        cleanup.callback(worker.terminate)
    return ours


def _serve(pipe: Pipe) -> None:
    with _ignoring_interrupts(), suppress(EOFError, OSError):  # the parent has gone
        work = pipe.recv()
        pipe.send(READY)
        while True:
            item = pipe.recv()
            try:
                answer = work(item)
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback does not survive pickling
                answer = error
            pipe.send(answer)


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerDied("a worker process was killed; try fewer --jobs") from None


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Ignore Ctrl-C, which reaches every process but is handled by the parent."""
    if current_thread() is not main_thread():  # no other may set a handler
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
