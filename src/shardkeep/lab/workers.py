"""Spreads work over processes.

Each worker has a pipe of its own, so the death of either end is noticed. `multiprocessing.Pool`
waits for ever for a worker that was killed, and `ProcessPoolExecutor` cannot stop a busy one.
"""

import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from multiprocessing import get_context
from typing import Any, TypeVar

from shardkeep.engine.errors import Error

Item = TypeVar("Item")
Result = TypeVar("Result")
Pipe = Any  # its class differs between systems


class WorkerDied(Error):
    """A worker process ended without an answer."""


def spread(work: Callable[[Item], Result], items: Sequence[Item], jobs: int) -> Iterator[Result]:
    """Like `map`. The workers are stopped when the iterator ends, fails or is closed."""
    with ExitStack() as cleanup:
        pipes = [_start(work, items[first::jobs], cleanup) for first in range(jobs)]
        for pipe in islice(cycle(pipes), len(items)):
            try:
                answer = pipe.recv()
            except (EOFError, OSError):
                raise WorkerDied("a worker process was killed; try fewer --jobs") from None
            if isinstance(answer, Exception):
                raise answer
            yield answer


def _start(work: Callable[[Item], object], items: Sequence[Item], cleanup: ExitStack) -> Pipe:
    context = get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    cleanup.enter_context(receiver)
    with sender, _ignoring_interrupts():  # inherited, so it covers the worker's start-up too
        worker = context.Process(target=_serve, args=(work, items, sender), daemon=True)
        worker.start()
        cleanup.callback(worker.join)
        cleanup.callback(worker.terminate)
    return receiver


def _serve(work: Callable[[Item], object], items: Sequence[Item], pipe: Pipe) -> None:
    with _ignoring_interrupts(), suppress(BrokenPipeError):  # a broken pipe: the parent has gone
        try:
            for item in items:
                pipe.send(work(item))
        except Exception as error:
            error.add_note(traceback.format_exc())  # a traceback does not survive pickling
            pipe.send(error)


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Ctrl-C reaches every process, and is the parent's to handle."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
