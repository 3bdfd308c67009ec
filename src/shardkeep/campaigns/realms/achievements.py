"""What earns each of Realms' achievements. Their words and numbers are in achievements.toml."""

from collections.abc import Sequence

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.shapes import Arc
from shardkeep.campaigns.realms.state import Cause
from shardkeep.engine.core.achievements import Achievement, AchievementChecks, each
from shardkeep.engine.core.messages import Event

CHECKS = AchievementChecks()
Happened = Sequence[Event]


@CHECKS.on(events.Interrupted)
def not_so_fast(run: Run, event: Event, _: Happened, entry: Achievement) -> bool:
    return True


@CHECKS.on(events.Crashed)
def mind_the_wall(run: Run, crash: Event, _: Happened, entry: Achievement) -> bool:
    return True


@CHECKS.on(events.Attacked)
def harvest(run: Run, attack: events.Attacked, happened: Happened, entry: Achievement) -> bool:
    if not isinstance(attack.shape, Arc):
        return False
    weapon = Cause("weapons", attack.kind)
    return sum(blow.cause == weapon for blow in _fatal(happened)) >= entry.need


@CHECKS.on(events.Drank)
def cocktail(run: Run, drink: Event, _: Happened, entry: Achievement) -> bool:
    return len(run.hero.buffs) >= entry.need


@CHECKS.on(events.Cleared)
def passing_through(run: Run, clear: Event, _: Happened, entry: Achievement) -> bool:
    return run.scene.seen[:1] == [0] and run.state.tick - run.scene.since <= ticks(entry.need)


@CHECKS.on(events.Died)
def spotless(run: Run, death: Event, _: Happened, entry: Achievement) -> bool:
    """The last mob need not be in the last room."""
    return not run.scene.mobs and _is_unhurt(run)


@CHECKS.on(events.Cleared)
def slow_burn(run: Run, clear: events.Cleared, happened: Happened, entry: Achievement) -> bool:
    return any(blow.debuff for blow in _fatal_to_boss(run, clear, happened))


@CHECKS.on(events.Cleared)
def old_faithful(run: Run, clear: events.Cleared, happened: Happened, entry: Achievement) -> bool:
    blade = Cause("weapons", entry.subject)
    return any(blow.cause == blade for blow in _fatal_to_boss(run, clear, happened))


@CHECKS.on(events.Cleared)
def untouchable(run: Run, clear: events.Cleared, _: Happened, entry: Achievement) -> bool:
    stage = run.tables.stages[clear.stage]
    return bool(stage.boss) and stage.difficulty == entry.subject and _is_unhurt(run)


@CHECKS.on(events.Ended)
def one_life(run: Run, end: Event, _: Happened, entry: Achievement) -> bool:
    return not run.state.tally.defeats


def _is_unhurt(run: Run) -> bool:
    """A hero who fell in this tick is in the hub already, where he has no wounds."""
    return run.stage is not None and not any(wound.count for wound in run.scene.wounds)


def _fatal(happened: Happened) -> list[events.Damaged]:
    return [blow for blow in each(events.Damaged, happened) if not blow.health]


def _fatal_to_boss(run: Run, clear: events.Cleared, happened: Happened) -> list[events.Damaged]:
    if not run.tables.stages[clear.stage].boss:
        return []
    boss = [died.target for died in each(events.Died, happened) if died.kind == run.region.boss]
    return [blow for blow in _fatal(happened) if blow.target in boss]
