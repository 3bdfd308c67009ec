"""The achievements that take more than one run. Their words are in campaigns/achievements.toml."""

from collections.abc import Collection, Sequence

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.achievements import CAREER, achievements_in, is_fair
from shardkeep.storage.profile import FinishedRun


def career_achievements(runs: Sequence[FinishedRun], earned: Collection[str]) -> list[str]:
    """The ids of those that these runs, oldest first, and these achievements amount to."""
    fair = [run for run in runs if is_fair(run.world_id, bool(run.mods))]
    won = {run.campaign for run in fair if run.summary.outcome == "won"}
    met = {
        "three_roads": all(achievements_in(name).keys() & earned for name in CAMPAIGNS),
        "grudge_match": _has_avenged(fair),
        "shardkeeper": won.issuperset(CAMPAIGNS),
    }
    return [f"{CAREER}.{name}" for name, is_met in met.items() if is_met]


def _has_avenged(runs: Sequence[FinishedRun]) -> bool:
    lost = set()
    for run in runs:
        start = (run.campaign, run.world_id, run.mode, run.seed)
        if run.summary.outcome == "lost":
            lost.add(start)
        elif run.summary.outcome == "won" and start in lost:
            return True
    return False
