"""What earns each of Loop's achievements. Their words and numbers are in achievements.toml."""

from collections.abc import Sequence

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO
from shardkeep.engine.core.achievements import Achievement, AchievementChecks, each
from shardkeep.engine.core.messages import Event

CHECKS = AchievementChecks()
Happened = Sequence[Event]


@CHECKS.on(events.Settled)
def asking_for_it(run: Run, done: events.Settled, _: Happened, entry: Achievement) -> bool:
    return done.what == "build" and any(run.content.buildings[kind].spawns for kind in done.kinds)


@CHECKS.on(events.Died)
def sprung(run: Run, died: events.Died, happened: Happened, entry: Achievement) -> bool:
    traps = {b.id for b in run.state.buildings if run.content.buildings[b.kind].snares}
    traps |= {trap.id for trap in each(events.WoreOut, happened)}
    return any(not blow.health and blow.source in traps for blow in each(events.Damaged, happened))


@CHECKS.on(events.RoundStarted)
def crossfire(run: Run, _: Event, happened: Happened, entry: Achievement) -> bool:
    sources = {blow.source for blow in each(events.Damaged, happened)}
    return sum(building.id in sources for building in run.state.buildings) >= entry.need


@CHECKS.on(events.Recruited)
def private_army(run: Run, recruit: Event, _: Happened, entry: Achievement) -> bool:
    return len(run.state.soldiers) >= entry.need


@CHECKS.on(events.BattleStarted)
def popular(run: Run, battle: events.BattleStarted, _: Happened, entry: Achievement) -> bool:
    return len(battle.enemies) >= entry.need


@CHECKS.on(events.Entranced)
def turncoats(run: Run, trance: Event, _: Happened, entry: Achievement) -> bool:
    return sum(enemy.trance > 0 for enemy in run.state.all_enemies()) >= entry.need


@CHECKS.on(events.Died)
def bare_knuckles(run: Run, died: events.Died, happened: Happened, entry: Achievement) -> bool:
    if died.kind != entry.subject or "weapon" in run.hero.worn:
        return False
    fatal = (blow for blow in each(events.Damaged, happened) if not blow.health)
    return any((blow.source, blow.target) == (HERO, died.target) for blow in fatal)


@CHECKS.on(events.Drank)
def last_drop(run: Run, drink: Event, happened: Happened, entry: Achievement) -> bool:
    return any(cure.health - cure.amount <= entry.need for cure in each(events.Healed, happened))


@CHECKS.on(events.Settled)
def not_so_precious(run: Run, done: events.Settled, _: Happened, entry: Achievement) -> bool:
    return done.what == "sell" and entry.subject in done.kinds


@CHECKS.on(events.Ended)
def short_road(run: Run, end: events.Ended, _: Happened, entry: Achievement) -> bool:
    return end.outcome == "won" and run.seconds <= entry.need * 60
