"""What each mob does in a tick, and how it steers round walls and other mobs (R31-R33)."""

from itertools import chain
from math import floor, sqrt

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import MobMove
from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, TOP_SPEED, ticks
from shardkeep.campaigns.realms.rules import damage, equipment, gates, mob_attacks, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, length, normalised
from shardkeep.campaigns.realms.state import Mob

THINKS_EVERY = 6  # ticks; mobs take turns, and keep their course in between
MOST_THINKERS = 32  # in a tick; each must look over its neighbours, so a crowd decides less often
AT_HOME = 0.8  # tiles
STAND = (0.0, 0.0)
CELL = 4  # tiles; two bodies that matter to each other are within half of this
FEW = 40  # mobs, which it is quicker to look through than to index
SEPARATION_FORCE = 3  # how hard mobs keep apart, where the urge to walk is 1
IN_THE_WAY = 0.6  # the cosine within which a neighbour blocks the path


class Crowd:
    """The mobs in play. Many are indexed by where they stand when the first of them asks."""

    def __init__(self, run: Run, mobs: list[Mob]) -> None:
        self._run, self._mobs, self._widest = run, mobs, 0.0
        self._cells: dict[tuple[int, int], list[Mob]] = {}

    def _around(self, x: float, y: float, radius: float) -> list[Mob]:
        """Every mob that is awake and might be too near a body, and perhaps more."""
        mobs, cells = self._mobs, self._cells
        if not self._widest:
            self._prepare()
        if cells:
            mobs = self._in_nearest_cells(x, y)
        reach = radius + self._widest + self._run.rules.mobs.spacing_tiles
        west, east, north, south = x - reach, x + reach, y - reach, y + reach
        return [
            mob
            for mob in mobs
            if west <= mob.x <= east and north <= mob.y <= south and mob.mode != "asleep"
        ]

    def _in_nearest_cells(self, x: float, y: float) -> list[Mob]:
        left, top = floor(x / CELL - 0.5), floor(y / CELL - 0.5)
        corners = ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1))
        return list(chain.from_iterable([self._cells.get(cell, ()) for cell in corners]))

    def _prepare(self) -> None:
        if len(self._mobs) <= FEW:
            self._widest = self._run.content.widest
            return
        self._index(self._mobs)
        self._widest = max([self._run.stats(mob).radius for mob in self._mobs])

    def _index(self, mobs: list[Mob]) -> None:
        for mob in mobs:
            self._cells.setdefault((floor(mob.x / CELL), floor(mob.y / CELL)), []).append(mob)

    def steer(self, mob: Mob, radius: float, wish: Point) -> Point:
        """The wanted direction, turned away from nearby mobs and round any that is in the way."""
        (wish_x, wish_y), x, y, stats = wish, mob.x, mob.y, self._run.stats
        away_x = away_y = 0.0
        is_blocked, spacing = False, self._run.rules.mobs.spacing_tiles
        for other in self._around(x, y, radius):
            if other is mob:
                continue
            dx, dy, gap = x - other.x, y - other.y, radius + stats(other).radius + spacing
            if (squared := dx * dx + dy * dy) < gap * gap:
                distance = sqrt(squared)
                dx, dy = (dx / distance, dy / distance) if distance else _tie_break(mob)
                force = SEPARATION_FORCE * (gap - distance) / gap
                away_x, away_y = away_x + dx * force, away_y + dy * force
                is_blocked |= dx * wish_x + dy * wish_y < -IN_THE_WAY
        if is_blocked:
            side = 0.7 if mob.id % 2 else -0.7
            wish_x, wish_y = -wish_y * side, wish_x * side
        x, y = wish_x + away_x, wish_y + away_y
        return normalised(x, y) if x * x + y * y > 1.0 else (x, y)


class GridCrowd(Crowd):
    """Indexes even a few mobs, and knows only those that were awake when the first one asked."""

    def _around(self, x: float, y: float, radius: float) -> list[Mob]:
        if not self._cells:
            self._index([mob for mob in self._run.scene.mobs if mob.mode != "asleep"])
        return self._in_nearest_cells(x, y)


def way_to(run: Run, mob: Mob, radius: float, goal: Point, slack: float) -> Point | None:
    """Which way to walk, to end within `slack` of a goal; `None` if there is no way."""
    dx, dy = normalised(goal[0] - mob.x, goal[1] - mob.y)
    if run.floor.is_clear(mob.x, mob.y, goal[0] - dx * slack, goal[1] - dy * slack, radius):
        return dx, dy
    point = run.routes.waypoint(mob.x, mob.y, radius, goal, not run.rules.mobs.steers_by_grid)
    return normalised(point[0] - mob.x, point[1] - mob.y) if point else None


def _tie_break(mob: Mob) -> Point:
    """A direction in which to part two mobs that stand on the very same spot."""
    return DIRECTIONS[mob.id * 97 % len(DIRECTIONS)]


def advance(run: Run) -> None:
    mobs = gates.in_play(run)
    crowd = GridCrowd(run, mobs) if run.rules.mobs.steers_by_grid else Crowd(run, mobs)
    now, slide = run.state.tick, run.floor.slide
    thinks_every = _length_of_turn(mobs)
    turn = -now % thinks_every
    for mob in mobs:
        if mob.afflictions:
            damage.tick_debuffs(run, mob)
        if not mob.health:
            continue
        mode, thinks = mob.mode, mob.id % thinks_every == turn
        if mode == "asleep":
            if thinks:
                waking.look_for_hero(run, mob)
            continue
        if thinks and mob.elite and mode != "returning":
            for trait in run.stats(mob).traits:
                trait.on_turn(run, mob)
        if mob.push:
            damage.continue_push(run, mob, run.stats(mob).radius)
        elif mode in ("chasing", "returning"):
            stats = run.stats(mob)
            if thinks:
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
    elif now - mob.provoked >= ticks(rules.patience_s) and not gates.is_straggler(run, mob):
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
        gates.note_waking(run)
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
