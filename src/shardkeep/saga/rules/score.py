"""A run's score, and how long it took."""

from typing import Literal

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.saga.run import Run

DECISION_SECONDS = 5  # allowed for each pick, placing and action at the Gate
Part = Literal["kills", "raids", "shards", "recipes", "victory", "health", "rank"]


def parts(run: Run) -> dict[Part, int]:
    """The points that each thing has earned. The rank's are a share of all the others."""
    state, tally, rules = run.state, run.state.tally, run.rules.score
    points: dict[Part, int] = {
        "kills": rules.kill * sum(tally.kills.values()),
        "raids": rules.raid_tier * sum(tally.raided),
        "shards": rules.boss * len(run.hero.shards),
        "recipes": rules.recipe * len(tally.recipes),
    }
    if state.ending == "won":
        points |= {"victory": rules.victory, "health": run.health}
    return points | {"rank": sum(points.values()) * rules.rank_percent * state.rank // 100}


def score(run: Run) -> int:
    return sum(parts(run).values())


def seconds(run: Run) -> float:
    """How long the run has taken, at normal speed."""
    tally = run.state.tally
    return run.road.seconds + tally.ticks / TICKS_PER_SECOND + tally.decisions * DECISION_SECONDS
