"""What earns each of Keeper's achievements. Their words and numbers are in achievements.toml.

When a battle ends, `run.battle` is still that battle, as it ended.
"""

from collections.abc import Sequence
from itertools import takewhile

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, OF_A_LOCATION, Source
from shardkeep.engine.core.achievements import Achievement, AchievementChecks, each
from shardkeep.engine.core.messages import Event

CHECKS = AchievementChecks()
Happened = Sequence[Event]


@CHECKS.on(events.BattleEnded)
def quick_work(run: Run, ended: events.BattleEnded, _: Happened, entry: Achievement) -> bool:
    """Each of the Keeper's stages counts its turns afresh."""
    return ended.end == "victory" and not run.battle.act and run.battle.turn <= entry.need


@CHECKS.on(events.BattleEnded)
def by_a_thread(run: Run, ended: events.BattleEnded, _: Happened, entry: Achievement) -> bool:
    return ended.end == "victory" and run.battle.health <= entry.need


@CHECKS.on(events.Defended)
def perfect_parry(run: Run, defence: events.Defended, _: Happened, entry: Achievement) -> bool:
    return defence.score == 1


@CHECKS.on(events.Died)
def own_goal(run: Run, death: Event, happened: Happened, entry: Achievement) -> bool:
    return _killed_by_place(run, happened, entry.subject) >= entry.need


@CHECKS.on(events.Died)
def floor_is_lava(run: Run, death: Event, happened: Happened, entry: Achievement) -> bool:
    return _killed_by_place(run, happened, entry.subject) >= entry.need


@CHECKS.on(events.Died)
def hat_trick(run: Run, death: Event, happened: Happened, entry: Achievement) -> bool:
    """An Attack that kills has dealt all its damage before the first of the dead is cleared."""
    first = list(takewhile(lambda event: not isinstance(event, events.Died), happened))
    blows = [blow for blow in _fatal(happened) if blow in first]
    return len(blows) >= entry.need and any(blow.source == HERO for blow in blows)


@CHECKS.on(events.BattleEnded)
def curiosity(run: Run, ended: events.BattleEnded, _: Happened, entry: Achievement) -> bool:
    return ended.killer == Source("enemy", entry.subject)


@CHECKS.on(events.BattleEnded)
def outstayed(run: Run, ended: events.BattleEnded, _: Happened, entry: Achievement) -> bool:
    return ended.end == "victory" and run.battle.turn > run.rules.dread.from_turn


@CHECKS.on(events.BattleEnded)
def travelling_light(run: Run, ended: events.BattleEnded, _: Happened, entry: Achievement) -> bool:
    return ended.end == "victory" and bool(run.battle.boss) and len(run.battle.kit) <= entry.need


@CHECKS.on(events.Ended)
def no_appointment(run: Run, end: Event, _: Happened, entry: Achievement) -> bool:
    """The level is the highest stage ever cleared, so fleeing down the stair does not help."""
    return run.state.level < entry.need


def _fatal(happened: Happened) -> list[events.Damaged]:
    """The last blow on each of the dead. The health that a blow leaves may be hidden (K23)."""
    last = {blow.target: blow for blow in each(events.Damaged, happened)}
    return [last[died.target] for died in each(events.Died, happened) if died.target in last]


def _killed_by_place(run: Run, happened: Happened, location: str) -> int:
    if run.battle.location != location:
        return 0
    return sum(blow.cause.how in OF_A_LOCATION for blow in _fatal(happened))
