"""Takes in a batch's runs as they end."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path

from shardkeep.lab.batch import Batch
from shardkeep.lab.ledger import Ledger
from shardkeep.lab.outputs import replay_path, write_output
from shardkeep.lab.progress import showing_progress
from shardkeep.lab.runs import Run


def collect(
    batch: Batch, runs: Generator[Run, None, None], ledger: Ledger, replays: Path | None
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
