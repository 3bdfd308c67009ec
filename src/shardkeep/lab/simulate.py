"""Plays a batch, on this machine or on a cluster."""

from collections.abc import Generator
from functools import partial

from shardkeep.lab.batch import Batch
from shardkeep.lab.runs import Run, play
from shardkeep.lab.workers import share_out


def simulate(
    batch: Batch, jobs: int | None = None, scheduler: str | None = None
) -> Generator[Run, None, None]:
    """Each run as it ends, which is in no fixed order. Closing the generator stops the rest."""
    work = partial(play, batch)
    if scheduler is None:
        return share_out(work, batch.trials(), min(jobs or usable_cores(), batch.trial_count))

    from shardkeep.lab.cluster import send_out

    return send_out(work, batch.trials(), scheduler)


def usable_cores() -> int:
    """The cores that this process may use, given its affinity and a container's quota."""
    from loky import cpu_count  # slow to import

    return int(cpu_count())
