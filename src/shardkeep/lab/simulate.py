"""Plays a batch, on this machine or on a cluster, and collects its runs as they end."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from shardkeep.lab.batch import Batch
from shardkeep.lab.outputs import replay_path, write_output
from shardkeep.lab.result_store import ResultStore
from shardkeep.lab.runs import Run, killed, play
from shardkeep.lab.workers import map_unordered


@contextmanager
def showing_progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each run. Only a terminal is drawn on."""
    if not sys.stderr.isatty():
        yield lambda: None
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(
        "Playing",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        "so far,",
        progress.TimeRemainingColumn(),
        "to go. Ctrl-C stops and reports.",
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def collect(
    batch: Batch, runs: Generator[Run, None, None], store: ResultStore, replays: Path | None
) -> list[Path]:
    """Ctrl-C ends this early and quietly. Each run in the store then has its replay.

    Returns the new paths of the earlier replays that were renamed.
    """
    renamed = []
    with suppress(KeyboardInterrupt), showing_progress(batch.run_count) as advance, closing(runs):
        for run in runs:
            if earlier := keep(batch, run, store, replays):
                renamed.append(earlier)
            advance()
    return renamed


def keep(batch: Batch, run: Run, store: ResultStore, replays: Path | None) -> Path | None:
    """Returns the new path of an earlier replay, if one was renamed."""
    earlier = None
    if replays is not None and run.replay is not None:
        earlier = write_output(replay_path(replays, batch.campaign, run.spec.seed), run.replay)
    store.add(run)
    return earlier


def play_on_workers(
    batch: Batch, jobs: int | None = None, scheduler: str | None = None
) -> Generator[Run, None, None]:
    """Each run as it ends, which is in no fixed order. Closing the generator stops the rest.

    A bot of the user's own never plays in this process, so it cannot take the batch down with it.
    """
    work = partial(play, batch)
    if_killed = partial(killed, batch) if batch.own_bot else None
    if scheduler is None:
        jobs = min(jobs or usable_cores(), batch.run_count)
        return map_unordered(work, batch.run_specs(), jobs, if_killed)

    from shardkeep.lab.cluster import map_on_cluster

    return map_on_cluster(work, batch.run_specs(), scheduler, if_killed)


def usable_cores() -> int:
    """The cores that this process may use, given its affinity and a container's quota."""
    from loky import cpu_count  # slow to import

    return int(cpu_count())
