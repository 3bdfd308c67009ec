"""The progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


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
