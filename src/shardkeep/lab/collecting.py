"""Takes in a batch's runs as they end."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from shardkeep.lab.batch import Batch
from shardkeep.lab.outputs import replay_path, write_output
from shardkeep.lab.result_store import ResultStore
from shardkeep.lab.runs import Run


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
    batch: Batch, runs: Generator[Run, None, None], ledger: ResultStore, replays: Path | None
) -> list[Path]:
    """Ctrl-C ends this early and quietly. Each run in the ledger then has its replay.

    Returns the new paths of the earlier replays that made way.
    """
    renamed = []
    with suppress(KeyboardInterrupt), showing_progress(batch.trial_count) as advance, closing(runs):
        for run in runs:
            if replays is not None and run.replay is not None:
                path = replay_path(replays, batch.campaign, run.trial.seed)
                if earlier := write_output(path, run.replay):
                    renamed.append(earlier)
            ledger.add(run)
            advance()
    return renamed
