"""Takes in a batch's runs as they end."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path

from shardkeep.lab.batch import Batch
from shardkeep.lab.ledger import Ledger
from shardkeep.lab.outputs import keep_replay, replay_path
from shardkeep.lab.progress import showing_progress
from shardkeep.lab.runs import Run


def collect(
    batch: Batch, runs: Generator[Run, None, None], ledger: Ledger, replays: Path | None
) -> None:
    """Ctrl-C ends this early and quietly. Each run in the ledger then has its replay."""
    with suppress(KeyboardInterrupt), showing_progress(batch.trial_count) as advance, closing(runs):
        for run in runs:
            if replays is not None and run.replay is not None:
                keep_replay(replay_path(replays, batch.campaign, run.trial.seed), run.replay)
            ledger.add(run)
            advance()
