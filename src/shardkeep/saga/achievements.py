"""What earns each of Saga's achievements. Their words and numbers are in achievements.toml."""

from collections import Counter
from collections.abc import Sequence

from shardkeep.engine.core.achievements import Achievement, AchievementChecks
from shardkeep.engine.core.messages import Event
from shardkeep.saga import events
from shardkeep.saga.run import Run
from shardkeep.saga.state import NOBODY

CHECKS = AchievementChecks()
Happened = Sequence[Event]


@CHECKS.on(events.Combined)
def good_neighbours(run: Run, combined: Event, _: Happened, entry: Achievement) -> bool:
    return True


@CHECKS.on(events.ShardWon)
def first_shard(run: Run, shard: Event, _: Happened, entry: Achievement) -> bool:
    return True


@CHECKS.on(events.PhaseBegan)
def full_company(run: Run, began: Event, _: Happened, entry: Achievement) -> bool:
    return run.state.tally.most_soldiers_at_gate >= entry.need


@CHECKS.on(events.RelicTaken)
def poisoned_gift(run: Run, taken: events.RelicTaken, _: Happened, entry: Achievement) -> bool:
    return taken.by == NOBODY and run.tables.relics[taken.kind].rarity == "cursed"


@CHECKS.on(events.RaidEnded)
def two_birds(run: Run, ended: events.RaidEnded, _: Happened, entry: Achievement) -> bool:
    return ended.ending == "victory" and len(ended.lairs) > 1


@CHECKS.on(events.ShardWon)
def open_house(run: Run, shard: Event, _: Happened, entry: Achievement) -> bool:
    return len(run.lairs()) >= entry.need


@CHECKS.on(events.Picked)
def family_likeness(run: Run, picked: Event, _: Happened, entry: Achievement) -> bool:
    """A duo counts for both of its families."""
    relics = (run.tables.relics[held.kind] for held in run.hero.relics)
    families = Counter(family for relic in relics for family in relic.families)
    return max(families.values(), default=0) >= entry.need


@CHECKS.on(events.ShardWon)
def fresh_as_dawn(run: Run, shard: Event, _: Happened, entry: Achievement) -> bool:
    return run.health == run.me.max_health


@CHECKS.on(events.Ended)
def told_to_the_end(run: Run, end: events.Ended, _: Happened, entry: Achievement) -> bool:
    return end.outcome == "won"


@CHECKS.on(events.Ended)
def legend(run: Run, end: events.Ended, _: Happened, entry: Achievement) -> bool:
    return end.outcome == "won" and run.state.rank >= entry.need
