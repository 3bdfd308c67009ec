"""Whom an attack's shape reaches, and the shots in flight (R4, R5, R32)."""

from msgspec.structs import replace

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, AttackSpec
from shardkeep.campaigns.realms.rules import damage, gates
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import length, normalised
from shardkeep.campaigns.realms.space.shapes import Circle, Lane, Shape
from shardkeep.campaigns.realms.state import HERO, Blow, Body, Mob, Shot

MOST_SHOTS = 400  # in flight; beyond this, the oldest fades


def reaches(run: Run, shape: Shape, body: Body, radius: float) -> bool:
    """Whether the shape overlaps the body, with no wall between them (R4)."""
    return shape.gap(body.x, body.y) < radius and run.floor.sees(shape.x, shape.y, body.x, body.y)


def mobs_around(run: Run, x: float, y: float, reach: float) -> list[Mob]:
    """A quick filter: every mob that an attack of this reach might touch, and perhaps more."""
    most = reach + run.content.widest
    west, east, north, south = x - most, x + most, y - most, y + most
    return [mob for mob in gates.in_play(run) if west <= mob.x <= east and north <= mob.y <= south]


def mobs_under(run: Run, shape: Shape) -> list[Mob]:
    extent = shape.radius + shape.length if isinstance(shape, Lane) else shape.radius
    near = mobs_around(run, shape.x, shape.y, extent)
    return [mob for mob in near if reaches(run, shape, mob, run.stats(mob).radius)]


def fire(run: Run, lane: Lane, speed: float, blow: Blow, look: str) -> Shot:
    step, now = speed / TICKS_PER_SECOND, run.state.tick
    shot = Shot(lane.x, lane.y, lane.dx, lane.dy, step, lane.length, lane.radius, blow, look, now)
    run.scene.shots.append(shot)
    del run.scene.shots[:-MOST_SHOTS]
    return shot


def stop_at_walls(run: Run) -> None:
    """Shots and their lanes are measured once, so a door that shuts must cut them short."""
    scene, ray = run.scene, run.floor.ray
    for shot in scene.shots:
        shot.left = ray(shot.x, shot.y, (shot.dx, shot.dy), shot.left)
    held = [mob.threat for mob in scene.mobs if mob.threat and mob.mode == "winding"]
    for threat in scene.threats + held:
        threat.shapes = [
            replace(it, length=ray(it.x, it.y, (it.dx, it.dy), it.length))
            if isinstance(it, Lane)
            else it
            for it in threat.shapes
        ]


def fly(run: Run) -> None:
    hero, radius = run.hero, run.hero_radius
    for shot in run.scene.shots:
        step = shot.step if shot.step < shot.left else shot.left
        shot.left -= step
        if shot.blow.source == HERO:
            if _pierce(run, shot, step):
                continue
        elif _meets(shot, step, hero, radius):
            if damage.hit_hero(run, shot.blow, (shot.dx, shot.dy)):
                shot.left = 0.0
        shot.x, shot.y = shot.x + shot.dx * step, shot.y + shot.dy * step
    run.scene.shots = [shot for shot in run.scene.shots if shot.left > 0]


def _pierce(run: Run, shot: Shot, step: float) -> bool:
    """Hit the mobs along this step. Returns whether the shot has jumped off its course."""
    near = mobs_around(run, shot.x, shot.y, step + shot.radius)
    met = [mob for mob in near if _meets(shot, step, mob, run.stats(mob).radius)]
    for mob in sorted(met, key=lambda mob: mob.x * shot.dx + mob.y * shot.dy):  # nearest first
        if mob.id not in shot.struck:
            shot.struck.append(mob.id)
            damage.hit_mob(run, mob, shot.blow, (shot.dx, shot.dy))
            if len(shot.struck) >= (shot.hits or run.rules.combat.shot_hits):
                shot.left = 0.0
                break
            if shot.attack and (spec := run.tables.attacks[shot.attack]).jump_tiles:
                _jump(run, shot, mob, spec)
                return True
    return False


def _jump(run: Run, shot: Shot, start: Mob, spec: AttackSpec) -> None:
    """Turn the shot on the nearest mob in sight that it has not hit. With none, it ends."""
    x, y = start.x, start.y
    near = [m for m in mobs_under(run, Circle(x, y, spec.jump_tiles)) if m.id not in shot.struck]
    shot.left = 0.0
    if target := min(near, key=lambda mob: length(mob.x - x, mob.y - y), default=None):
        shot.x, shot.y, (shot.dx, shot.dy) = x, y, normalised(target.x - x, target.y - y)
        shot.left = run.floor.ray(x, y, (shot.dx, shot.dy), spec.jump_tiles)
        shot.blow = replace(shot.blow, damage=shot.blow.damage * spec.jump_mult)
        run.emit(events.Jumped(x, y, target.id))


def _meets(shot: Shot, step: float, body: Body, radius: float) -> bool:
    """Whether a shot touches a body anywhere along this step, so that none can skip one."""
    bound = step + shot.radius + radius
    if not (-bound <= body.x - shot.x <= bound and -bound <= body.y - shot.y <= bound):
        return False
    return Lane(shot.x, shot.y, shot.radius, shot.dx, shot.dy, step).gap(body.x, body.y) < radius
