"""A run's score, and how long it took."""

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.saga.run import Run

DECISION_SECONDS = 5  # allowed for each pick, placing and action at the Gate


def score(run: Run) -> int:
    state, tally, rules = run.state, run.state.tally, run.rules.score
    points = rules.kill * sum(tally.kills.values()) + rules.raid_tier * sum(tally.raided)
    points += rules.boss * len(run.hero.shards) + rules.recipe * len(tally.recipes)
    if state.ending == "won":
        points += rules.victory + run.health
    return points * (100 + rules.rank_percent * state.rank) // 100


def seconds(run: Run) -> float:
    """At normal speed."""
    tally = run.state.tally
    return run.road.seconds + tally.ticks / TICKS_PER_SECOND + tally.decisions * DECISION_SECONDS
