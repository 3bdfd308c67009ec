"""What each mob does in a tick (R31-R33)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import MobMove
from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, TOP_SPEED, ticks
from shardkeep.campaigns.realms.rules import damage, equipment, mob_attacks, waking
from shardkeep.campaigns.realms.rules.mob_steering import Crowd, way_to
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Mob

THINKS_EVERY = 6  # ticks; mobs take turns, and keep their course in between
MOST_THINKERS = 32  # in a tick; each must look over its neighbours, so a throng takes longer turns
AT_HOME = 0.8  # tiles
STAND = (0.0, 0.0)


def advance(run: Run) -> None:
    now, crowd, slide = run.state.tick, Crowd(run), run.floor.slide
    thinks_every = _length_of_turn(run.scene.mobs)
    turn = -now % thinks_every
    for mob in run.scene.mobs:
        if mob.afflictions:
            damage.tick_debuffs(run, mob)
            if not mob.health:
                continue
        if (mode := mob.mode) == "asleep":
            if mob.id % thinks_every == turn:
                waking.look_for_hero(run, mob)
        elif mob.push:
            damage.continue_push(run, mob, run.stats(mob).radius)
        elif mode in ("chasing", "returning"):
            stats = run.stats(mob)
            if mob.id % thinks_every == turn:
                (_chase if mode == "chasing" else _go_home)(run, mob, stats, crowd)
            if mob.vx or mob.vy:
                mob.x, mob.y = slide(mob.x, mob.y, mob.vx, mob.vy, stats.radius)
        elif mode == "winding" and mob.threat:
            mob_attacks.wind_up(run, mob, mob.threat)
        elif mode == "charging" and mob.threat:
            run.content.moves[mob.threat.move].on_charging(run, mob, mob.threat)
        elif now >= mob.until:
            mob.mode = "chasing"


def _length_of_turn(mobs: list[Mob]) -> int:
    if len(mobs) <= THINKS_EVERY * MOST_THINKERS:
        return THINKS_EVERY
    return max(THINKS_EVERY, sum(mob.mode != "asleep" for mob in mobs) // MOST_THINKERS)


def _chase(run: Run, mob: Mob, stats: MobStats, crowd: Crowd) -> None:
    hero, now, rules = run.hero, run.state.tick, run.rules.mobs
    distance = length(hero.x - mob.x, hero.y - mob.y)
    if distance <= stats.chase or stats.is_boss:
        mob.provoked = now
    elif now - mob.provoked >= ticks(rules.patience_s):
        mob.mode = "returning"
        return
    for trait in stats.traits:
        trait.on_chasing(run, mob)
    name = mob_attacks.next_move(mob, stats)
    move = run.content.moves[name]
    if not mob_attacks.is_placed(run, mob, stats, move, distance):
        slack = min(distance, stats.radius)
        wish = way_to(run, mob, stats.radius, (hero.x, hero.y), slack) or STAND
    elif now >= mob.ready:
        mob_attacks.begin(run, mob, stats, name)
        return
    elif 0 < distance < stats.radius + run.hero_radius:  # it does not wait on top of him
        wish = (mob.x - hero.x) / distance, (mob.y - hero.y) / distance
    else:
        wish = STAND
    _walk(run, mob, stats, move, crowd.steer(mob, stats.radius, wish))


def _go_home(run: Run, mob: Mob, stats: MobStats, crowd: Crowd) -> None:
    is_home = length(mob.home[0] - mob.x, mob.home[1] - mob.y) <= AT_HOME
    if not is_home and (wish := way_to(run, mob, stats.radius, mob.home, 0)):
        move = run.content.moves[mob_attacks.next_move(mob, stats)]
        _walk(run, mob, stats, move, crowd.steer(mob, stats.radius, wish))
    else:
        mob.mode, mob.vx, mob.vy = "asleep", 0.0, 0.0
        if healed := stats.max_health - mob.health:
            mob.health = stats.max_health
            run.emit(events.Healed(mob.id, healed, mob.health))
    waking.look_for_hero(run, mob)


def _walk(run: Run, mob: Mob, stats: MobStats, move: MobMove, way: Point) -> None:
    step = stats.step if stats.is_boss else stats.step * move.walk_mult
    if mob.afflictions:
        step *= equipment.speed_mult(run, mob)
    step = min(step, TOP_SPEED / TICKS_PER_SECOND)
    mob.vx, mob.vy = way[0] * step, way[1] * step
