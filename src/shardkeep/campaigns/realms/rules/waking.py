"""What wakes a mob: seeing the hero, or a hit on it or on a mob nearby (R31)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.rules import gates
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import length
from shardkeep.campaigns.realms.state import Mob

UNAWARE = ("asleep", "returning")


def wake(run: Run, mob: Mob) -> None:
    if mob.mode in UNAWARE:
        mob.mode, mob.vx, mob.vy = "chasing", 0.0, 0.0
        mob.provoked = mob.ready = max(mob.ready, run.state.tick)
        gates.note_waking(run)
        run.emit(events.Woke(mob.id))


def look_for_hero(run: Run, mob: Mob) -> None:
    """A hero on a portal's landing goes unnoticed, so that it is safe to arrive there."""
    hero, trigger = run.hero, run.stats(mob).trigger
    dx, dy = hero.x - mob.x, hero.y - mob.y
    if dx * dx + dy * dy <= trigger * trigger and run.floor.sees(mob.x, mob.y, hero.x, hero.y):
        if not any(landing.holds(hero.x, hero.y) for landing in run.layout.landings):
            wake(run, mob)
    elif mob.room == run.scene.gate and gates.is_straggler(run, mob):
        wake(run, mob)


def raise_alarm(run: Run, victim: Mob) -> None:
    """An alarm passes through walls, but wakes no room beyond the gate."""
    reach = run.rules.mobs.alarm_tiles
    wake(run, victim)
    for mob in gates.in_play(run):
        if mob.mode in UNAWARE and length(mob.x - victim.x, mob.y - victim.y) <= reach:
            wake(run, mob)
    victim.provoked = run.state.tick
