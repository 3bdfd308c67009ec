"""The course of an attack by a mob or a hazard: its telegraph, its strike and the recovery (R32).

What differs from one move to another is in `behaviours/moves.py`.
"""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import MobMove
from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.content.schema import Stage, ticks
from shardkeep.campaigns.realms.rules import damage
from shardkeep.campaigns.realms.run import HazardMoments, Run
from shardkeep.campaigns.realms.space.directions import normalised
from shardkeep.campaigns.realms.state import NOBODY, Blow, Cause, Mob, Threat

MOST_THREATS = 100  # far more than the built-in hazards ever show at once


def next_move(mob: Mob, stats: MobStats) -> str:
    phase = stats.phases[mob.phase]
    return phase[mob.turn % len(phase)]


def is_placed(run: Run, mob: Mob, stats: MobStats, move: MobMove, distance: float) -> bool:
    """Whether it could start this move from where it stands."""
    return (
        distance <= move.start_range(stats.radius, stats.spec.reach_tiles)
        and run.is_in_view(mob.x, mob.y, stats.radius)
        and run.floor.sees(mob.x, mob.y, run.hero.x, run.hero.y)
        and move.has_room(run, mob, distance)
    )


def blow_of(run: Run, mob: Mob, move: str, source: int) -> Blow:
    """The blow that a mob deals with this move, in this stage (R27)."""
    stats = run.stats(mob)
    amount, spec = stats.damage * run.content.moves[move].damage_mult, stats.spec
    return Blow(source, stats.cause, amount, spec.push_force, spec.debuff, stats.debuff_level)


def telegraph(
    run: Run, name: str, blow: Blow, x: float, y: float, radius: float = 0.0, reach: float = 0.0
) -> Threat:
    """Show a move made from a point, aimed at the hero by a body of this radius and reach."""
    move, hero, now = run.content.moves[name], run.hero, run.state.tick
    shapes = move.shapes(run, (x, y), normalised(hero.x - x, hero.y - y), radius, reach)
    run.emit(events.WoundUp(blow.source, name))
    return Threat(name, shapes, blow, now, now + max(1, ticks(move.windup_s)))


def begin(run: Run, mob: Mob, stats: MobStats, name: str) -> None:
    blow = blow_of(run, mob, name, mob.id)
    threat = telegraph(run, name, blow, mob.x, mob.y, stats.radius, stats.spec.reach_tiles)
    mob.mode, mob.threat, mob.until, mob.vx, mob.vy = "winding", threat, threat.strikes, 0.0, 0.0
    if stats.is_boss:
        mob.turn += 1
    run.content.moves[name].on_begin(run, mob)


def wind_up(run: Run, mob: Mob, threat: Threat) -> None:
    move = run.content.moves[threat.move]
    move.on_winding(run, mob, threat)
    if run.state.tick < mob.until:
        return
    assert mob.threat
    _strike(run, mob.threat, damage.dealt_by(run, mob, threat.blow))
    if move.has_charge:
        mob.mode, mob.charged, mob.has_hit = "charging", 0.0, False
    else:
        recover(run, mob, move.recover_s)


def recover(run: Run, mob: Mob, seconds: float) -> None:
    stats, now = run.stats(mob), run.state.tick
    mob.mode, mob.threat = "recovering", None
    mob.until, mob.ready = now + ticks(seconds * stats.rest_mult), now + stats.cooldown


def start_unattended(run: Run, name: str, blow: Blow, x: float, y: float) -> None:
    """Start a move that needs no mob to see it through. None starts from beyond the view."""
    if run.is_in_view(x, y) and len(run.scene.threats) < MOST_THREATS:
        run.scene.threats.append(telegraph(run, name, blow, x, y))


def strike_unattended(run: Run) -> None:
    """Land those that are due."""
    scene, now = run.scene, run.state.tick
    due = [threat for threat in scene.threats if threat.strikes <= now]
    scene.threats = [threat for threat in scene.threats if threat.strikes > now]
    for threat in due:
        _strike(run, threat, threat.blow)


def trigger_hazards(run: Run) -> None:
    """Fire the hazards of the hero's room. Each one's sources take turns through its period."""
    stage, room, now = run.stage, run.scene.room, run.state.tick
    assert stage
    if room is None:
        return
    if room not in run.hazard_moments:
        run.hazard_moments[room] = _hazard_moments(run, stage, room)
    for name, period, moments in run.hazard_moments[room]:
        for index in moments.get(now % period, ()):
            hazard = run.content.hazards[name]
            source = hazard.sources(run, room)[index]
            if hazard.is_armed(run, source, [mob for mob in run.scene.mobs if mob.room == room]):
                level = run.tables.difficulties[stage.difficulty].level
                cause, amount = Cause("hazards", name), hazard.damage * stage.damage_mult * level
                blow = Blow(NOBODY, cause, amount, hazard.push_force, hazard.debuff, level)
                start_unattended(run, hazard.move, blow, *source)


def _hazard_moments(run: Run, stage: Stage, room: int) -> list[HazardMoments]:
    timetable = []
    for name in stage.hazards if room in run.content.mob_rooms(stage) else ():
        hazard, moments = run.content.hazards[name], dict[int, list[int]]()
        period, count = max(1, ticks(hazard.period_s)), len(hazard.sources(run, room))
        for index in range(count):
            moments.setdefault(period * index // count, []).append(index)
        timetable.append((name, period, moments))
    return timetable


def _strike(run: Run, threat: Threat, blow: Blow) -> None:
    run.emit(events.Struck(blow.source, threat.move, blow.cause, threat.shapes))
    run.content.moves[threat.move].strike(run, threat, blow)
