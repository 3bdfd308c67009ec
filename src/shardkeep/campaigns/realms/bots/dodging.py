"""Keeps out of harm's way: by walking if that will do, and otherwise by rolling."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from shardkeep.campaigns.realms.bots.threats import Incoming, Motion
from shardkeep.campaigns.realms.bots.walking import HELD, STAND, Step
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS, DIRECTIONS, length

WAYS = [AIMS * hour // 12 for hour in range(12)]
SIDESTEPS = [STAND, *(Step(way, tiles) for tiles in (0.8, 2, 4) for way in WAYS)]
MARGIN = 0.12  # tiles to spare
LAST_MOMENT = 9  # ticks before a hit; an earlier roll might end too soon


class Risk(NamedTuple):
    harm: float  # damage, weighted by how squarely it lands
    time: float  # ticks to the first hit


def evade(run: Run, wish: Step, incoming: list[Incoming], may_roll: bool) -> Step:
    """The wish if it is safe, or else the safe step that ends nearest to it."""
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
