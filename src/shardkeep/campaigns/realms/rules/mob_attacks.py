"""A mob's attack, from taking its place to standing after the strike (R32)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.mob_stats import Breed
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Move, ticks
from shardkeep.campaigns.realms.rules import attacks, damage, telegraphs
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import normalised
from shardkeep.campaigns.realms.space.shapes import Lane
from shardkeep.campaigns.realms.state import Mob, Threat


def next_move(mob: Mob, breed: Breed) -> str:
    phase = breed.phases[mob.phase]
    return phase[mob.turn % len(phase)]


def is_placed(run: Run, mob: Mob, breed: Breed, move: Move, distance: float) -> bool:
    """Whether it could start this move from where it stands."""
    hero, reach = run.hero, breed.spec.reach_tiles
    if distance > (move.start_tiles or reach + breed.radius * (move.strike == "arc")):
        return False
    if not run.is_in_view(mob.x, mob.y, breed.radius):
        return False
    if not run.floor.sees(mob.x, mob.y, hero.x, hero.y):
        return False
    if move.strike == "dash":  # without a clear run, it would charge at a pit or a corner for ever
        aim, gap = normalised(hero.x - mob.x, hero.y - mob.y), distance - breed.radius
        return run.floor.run_up(mob.x, mob.y, aim, breed.radius, gap) > gap - run.hero_radius
    return True


def begin(run: Run, mob: Mob, breed: Breed, name: str) -> None:
    move, blow = run.tables.moves[name], telegraphs.blow_of(run, mob, name, mob.id)
    threat = telegraphs.show(run, name, blow, mob.x, mob.y, breed.radius, breed.spec.reach_tiles)
    mob.mode, mob.threat, mob.until, mob.vx, mob.vy = "winding", threat, threat.strikes, 0.0, 0.0
    mob.turn += breed.is_boss
    if move.strike == "rain":
        mob.until += (move.count - 1) * _rain_interval(run, move)


def wind(run: Run, mob: Mob) -> None:
    threat, now = mob.threat, run.state.tick
    assert threat
    move = run.tables.moves[threat.move]
    if move.strike == "rain":
        _rain(run, mob, threat, move)
    if now < mob.until:
        return
    assert mob.threat
    attacks.strike(run, mob.threat, damage.dealt_by(run, mob, threat.blow))
    if move.strike == "dash":
        mob.mode, mob.charged, mob.has_hit = "charging", 0.0, False
    else:
        _rest(run, mob, move.recover_s)


def _rain(run: Run, mob: Mob, threat: Threat, move: Move) -> None:
    """The mob holds only the newest circle, and lets the one before go to burst by itself."""
    between = min(_rain_interval(run, move), mob.until - threat.strikes)
    if between > 0 and run.state.tick == threat.since + between:
        mob.threat = telegraphs.show(run, threat.move, threat.blow, mob.x, mob.y)
        threat.blow = damage.dealt_by(run, mob, threat.blow)
        run.scene.threats.append(threat)


def _rain_interval(run: Run, move: Move) -> int:
    """No longer than the wind-up, or the circle that the mob holds would burst late."""
    return ticks(min(run.rules.mobs.rain_interval_s, move.windup_s))


def charge(run: Run, mob: Mob) -> None:
    hero, threat = run.hero, mob.threat
    assert threat
    lane, move = threat.shapes[0], run.tables.moves[threat.move]
    assert isinstance(lane, Lane)
    wanted = min(move.travel_tiles_s / TICKS_PER_SECOND, lane.length - mob.charged)
    step = run.floor.run_up(mob.x, mob.y, (lane.dx, lane.dy), lane.radius, wanted)
    swept = Lane(mob.x, mob.y, lane.radius, lane.dx, lane.dy, step)
    if not mob.has_hit and swept.gap(hero.x, hero.y) < run.hero_radius:
        away = normalised(hero.x - mob.x, hero.y - mob.y)
        mob.has_hit = damage.hit_hero(run, damage.dealt_by(run, mob, threat.blow), away)
    mob.x, mob.y, mob.charged = mob.x + lane.dx * step, mob.y + lane.dy * step, mob.charged + step
    if step < wanted or mob.charged >= lane.length - 1e-9:
        has_crashed = mob.charged < move.travel_tiles - 1e-9
        if has_crashed:
            run.emit(events.Crashed(mob.id))
        _rest(run, mob, move.recover_s * (run.rules.mobs.crash_recover_mult if has_crashed else 1))


def _rest(run: Run, mob: Mob, seconds: float) -> None:
    breed, now = run.breed(mob), run.state.tick
    mob.mode, mob.threat = "recovering", None
    mob.until, mob.ready = now + ticks(seconds * breed.rest_mult), now + breed.cooldown
