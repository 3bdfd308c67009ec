"""The attacks that the smart bot has noticed, and how it walks or rolls out of their way.

Times are in ticks from now, and speeds in tiles a tick.
"""

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.bots.walking import HELD, STAND, Step
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS, DIRECTIONS, Point, length
from shardkeep.campaigns.realms.space.shapes import Lane, Shape
from shardkeep.campaigns.realms.state import Threat
from shardkeep.engine.core.dice import Dice

WAYS = [AIMS * hour // 12 for hour in range(12)]
SIDESTEPS = [STAND, *(Step(way, tiles) for tiles in (0.8, 2, 4) for way in WAYS)]
MARGIN = 0.12  # tiles to spare
LAST_MOMENT = 9  # ticks before a hit; an earlier roll might end too soon
NOTICE_RANGE = 4.5  # tiles; a shape that is further off cannot be reached in one step
CYCLE = 997  # ticks; a prime, so that no mob's rhythm falls in with it


class Attention:
    """When the bot notices attacks. Lapses are rolled in advance, however often it looks."""

    def __init__(self, dice: Dice, reaction_s: float, lapse_percent: float) -> None:
        self._reaction = ticks(reaction_s)
        self._lapses = [dice.chance(lapse_percent) for _ in range(CYCLE)]

    def notices_at(self, since: int) -> float:
        """The tick at which the bot notices an attack that was first shown at `since`."""
        return inf if self._lapses[since % CYCLE] else since + self._reaction


class Motion(NamedTuple):
    """The hero goes straight for a while, and then stands."""

    x: float
    y: float
    vx: float
    vy: float
    stops: float
    immune_until: int

    def at(self, time: float) -> Point:
        time = min(time, self.stops)
        return self.x + self.vx * time, self.y + self.vy * time


class Approach(NamedTuple):
    """The closest that an attack comes to the hero's centre."""

    gap: float
    time: float


CLEAR = Approach(NOTICE_RANGE, 0)


class Burst(NamedTuple):
    """A shape that strikes all at once."""

    shape: Shape
    time: int
    damage: float

    def approach(self, motion: Motion) -> Approach:
        if self.time <= motion.immune_until:
            return CLEAR
        return Approach(self.shape.gap(*motion.at(self.time)), self.time)


class Missile(NamedTuple):
    """A shot or a charging mob, which sets off down its lane at `time`."""

    shape: Lane
    time: int
    speed: float
    damage: float

    def approach(self, motion: Motion) -> Approach:
        start = max(self.time, motion.immune_until)
        end = self.time + self.shape.length / self.speed
        if start >= end:
            return CLEAR
        stops = min(end, max(start, motion.stops))
        standing = self._closest(motion, 0, 0, stops, end)
        if stops == start:
            return standing
        return min(standing, self._closest(motion, motion.vx, motion.vy, start, stops))

    def _closest(self, motion: Motion, vx: float, vy: float, start: float, end: float) -> Approach:
        """The nearest that it comes to the hero, over a span in which his velocity is steady."""
        lane, flown, (x, y) = self.shape, self.speed * (start - self.time), motion.at(start)
        x, y = lane.x + lane.dx * flown - x, lane.y + lane.dy * flown - y
        vx, vy = lane.dx * self.speed - vx, lane.dy * self.speed - vy
        wait = min(end - start, max(0, -(x * vx + y * vy) / (vx * vx + vy * vy or 1)))
        return Approach(length(x + vx * wait, y + vy * wait) - lane.radius, start + wait)


Incoming = Burst | Missile


def noticed(run: Run, attention: Attention) -> list[Incoming]:
    """The threats and shots that the bot has noticed. A shot counts from when its lane showed."""
    now, hero, incoming = run.state.tick, run.hero, list[Incoming]()
    for threat in view.threats(run):
        if attention.notices_at(threat.since) <= now:
            incoming += _from_telegraph(run, threat)
    for shot in view.shots_in_view(run):
        move = run.tables.moves.get(shot.look) if shot.blow.source != hero.id else None
        if move and attention.notices_at(shot.fired - ticks(move.windup_s)) <= now:
            lane = Lane(shot.x, shot.y, shot.radius, shot.dx, shot.dy, shot.left)
            incoming.append(Missile(lane, 0, shot.step, shot.blow.damage))
    return [attack for attack in incoming if attack.shape.gap(hero.x, hero.y) < NOTICE_RANGE]


def next_notice(run: Run, attention: Attention) -> float:
    """The tick at which another of the threats on show will be noticed."""
    moments = (attention.notices_at(threat.since) for threat in view.threats(run))
    return min((moment for moment in moments if moment > run.state.tick), default=inf)


def _from_telegraph(run: Run, threat: Threat) -> Iterator[Incoming]:
    time, damage = threat.strikes - run.state.tick, threat.blow.damage
    speed = run.tables.moves[threat.move].travel_tiles_s / TICKS_PER_SECOND
    for shape in threat.shapes:
        if isinstance(shape, Lane):
            yield Missile(shape, time, speed, damage)
        else:
            yield Burst(shape, time, damage)


class Risk(NamedTuple):
    harm: float  # damage, weighted by how squarely it lands
    time: float  # ticks to the first hit


def evade(run: Run, wish: Step, incoming: list[Incoming], may_roll: bool) -> Step:
    """The wanted step if it is safe, or else the safe step that ends nearest to it."""
    if not incoming or not _risk(run, wish, incoming).harm:
        return wish
    step, risk = _safest(run, SIDESTEPS, wish, incoming)
    is_ready = run.state.tick + 1 >= run.hero.dodge_ready
    if may_roll and is_ready and risk.time <= LAST_MOMENT:
        rolls = [Step(way, run.rules.hero.dodge_tiles, is_roll=True) for way in WAYS]
        roll, rolling_risk = _safest(run, rolls, wish, incoming)
        if rolling_risk.harm < risk.harm:
            return roll
    return step


def _safest(
    run: Run, steps: Iterable[Step], wish: Step, incoming: list[Incoming]
) -> tuple[Step, Risk]:
    wish_x, wish_y = wish.offset

    def departure(step: Step) -> float:
        x, y = step.offset
        return length(x - wish_x, y - wish_y)

    best = STAND, Risk(inf, inf)
    for step in sorted(steps, key=departure):
        if (risk := _risk(run, step, incoming)).harm < best[1].harm:
            best = step, risk
            if not risk.harm:
                break
    return best


def _risk(run: Run, step: Step, incoming: list[Incoming]) -> Risk:
    motion, clearance, harm, first = _motion_of(run, step), run.hero_radius + MARGIN, 0.0, inf
    for attack in incoming:
        gap, time = attack.approach(motion)
        if gap < clearance:
            harm += attack.damage * min(1, (clearance - gap) / (2 * MARGIN)) + clearance - gap
            first = min(first, time)
    return Risk(harm, first)


def _motion_of(run: Run, step: Step) -> Motion:
    hero, floor, (dx, dy) = run.hero, run.floor, DIRECTIONS[step.direction]
    speed, held = equipment.hero_speed(run) / TICKS_PER_SECOND, HELD
    immune_until = max(0, hero.grace_ends - run.state.tick - 1)
    if step.is_roll:
        held = max(1, ticks(run.rules.hero.dodge_s))
        speed, immune_until = step.tiles / held, max(immune_until, held)
    if step == STAND or not speed:
        return Motion(hero.x, hero.y, 0, 0, 0, immune_until)
    least = speed * held
    tiles = floor.run_up(hero.x, hero.y, (dx, dy), run.hero_radius, max(least, step.tiles))
    if tiles < least:  # he meets a wall with the key still down, and slides along it
        x, y = floor.slide(hero.x, hero.y, dx * least, dy * least, run.hero_radius)
        return Motion(hero.x, hero.y, (x - hero.x) / held, (y - hero.y) / held, held, immune_until)
    return Motion(hero.x, hero.y, dx * speed, dy * speed, tiles / speed, immune_until)
