"""Aims for a player who has no hand free to: one on the keys alone, or on the mouse alone."""

import math

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.rules import equipment
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, aim_of

SLACK = 2  # tiles beyond the weapon's reach within which the hero already turns to a sleeper
AHEAD = 0.3  # how much nearer a mob counts for lying the way he walks
OUT_OF_REACH = 100
POINTED_AT = 0.8  # tiles from a mob's edge within which the mouse means it


def assisted_aim(run: Run, facing: int) -> int:
    """At the nearest mob that he can see, or else the way he last walked."""
    hero, (ahead_x, ahead_y) = run.hero, DIRECTIONS[facing]
    reach, candidates = equipment.loadout(run).weapon.reach_tiles + run.hero_radius, []
    for mob in view.mobs_in_view(run):
        dx, dy = mob.x - hero.x, mob.y - hero.y
        distance = math.hypot(dx, dy)
        gap = distance - run.breed(mob).radius
        if gap <= reach + SLACK or mob.mode not in UNAWARE:
            rank = distance - AHEAD * (dx * ahead_x + dy * ahead_y) + OUT_OF_REACH * (gap > reach)
            candidates.append((rank, dx, dy))
    for _, dx, dy in sorted(candidates):
        if run.floor.sees(hero.x, hero.y, hero.x + dx, hero.y + dy):
            return aim_of(dx, dy)
    return facing


def aim_at_pointed(run: Run, at: Point) -> int | None:
    """At the mob that is pointed at, if he can hit it from where he stands."""
    hero, reach = run.hero, equipment.loadout(run).weapon.reach_tiles + run.hero_radius
    for mob in sorted(view.mobs_in_view(run), key=lambda mob: math.dist(at, (mob.x, mob.y))):
        radius, dx, dy = run.breed(mob).radius, mob.x - hero.x, mob.y - hero.y
        is_meant = math.dist(at, (mob.x, mob.y)) <= radius + POINTED_AT
        if is_meant and math.hypot(dx, dy) <= reach + radius:
            if run.floor.sees(hero.x, hero.y, mob.x, mob.y):
                return aim_of(dx, dy)
    return None
