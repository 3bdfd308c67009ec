"""Whom to fight, from how far, and where to aim."""

from typing import NamedTuple

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.bots import walking
from shardkeep.campaigns.realms.bots.walking import STAND, Step
from shardkeep.campaigns.realms.content.schema import Weapon
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, aim_of, unit
from shardkeep.campaigns.realms.state import Mob

CONSIDERED = 4  # the nearest foes, among which it picks a target and an aim
# It holds its ground between these distances inside its weapon's reach, in tiles.
FURTHEST, NEAREST = 0.1, 0.6


class Foe(NamedTuple):
    gap: float  # from the hero's edge to its own
    mob: Mob


def foes(run: Run) -> list[Foe]:
    """The mobs in view that are awake or guard this room, nearest first."""
    found = [
        Foe(walking.distance_to(run, mob.x, mob.y) - run.hero_radius - run.stats(mob).radius, mob)
        for mob in view.mobs_in_view(run)
        if mob.room == run.scene.room or mob.mode not in UNAWARE
    ]
    return sorted(found, key=lambda foe: foe.gap)


def targets(run: Run, foes: list[Foe], weapon: Weapon) -> list[Foe]:
    """Those that an attack would reach."""
    hero, reach = run.hero, _reach(run, weapon)
    near = (foe for foe in foes if foe.gap < reach)
    return [foe for foe in near if run.floor.sees(hero.x, hero.y, foe.mob.x, foe.mob.y)]


def take_position(run: Run, foes: list[Foe], targets: list[Foe], weapon: Weapon) -> Step | None:
    """Keeps the nearest foe at the tip of the weapon. `None` if none is in a straight line."""
    hero, reach = run.hero, _reach(run, weapon)
    if targets:
        gap, mob = targets[0]
        if gap < reach - NEAREST:
            return Step(aim_of(hero.x - mob.x, hero.y - mob.y), min(1, reach - FURTHEST - gap))
        return STAND
    for gap, mob in foes[:CONSIDERED]:
        if walking.is_straight(run, mob.x, mob.y):
            step = walking.straight_at(run, mob.x, mob.y)
            return step._replace(tiles=min(step.tiles, max(0, gap - reach) + 2 * FURTHEST))
    return None


def aim(run: Run, targets: list[Foe], weapon: Weapon) -> int:
    """A shot goes at the nearest, and a swing where it catches most."""
    hero = run.hero
    aims = [aim_of(mob.x - hero.x, mob.y - hero.y) for _, mob in targets]
    if weapon.kind == "ranged":
        return aims[0]
    edge = unit(run.rules.combat.arc_deg / 2)[0]

    def catch(aim: int) -> int:
        (x, y), others = DIRECTIONS[aim], (DIRECTIONS[other] for other in aims)
        return sum(x * other_x + y * other_y >= edge for other_x, other_y in others)

    return max(aims[:CONSIDERED], key=catch)


def _reach(run: Run, weapon: Weapon) -> float:
    """From the hero's edge. A shot's flight is measured from his centre."""
    return weapon.reach_tiles - run.hero_radius if weapon.kind == "ranged" else weapon.reach_tiles
