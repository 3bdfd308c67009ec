"""Aims for a player who is using neither the mouse nor the right stick."""

import math

from shardkeep.campaigns.realms import sight
from shardkeep.campaigns.realms.rules import stats
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, aim_of

SLACK = 2  # tiles beyond the weapon's reach within which the hero already turns to a sleeper
AHEAD = 0.3  # how much nearer a mob counts for lying the way he walks
OUT_OF_REACH = 100


def assisted_aim(run: Run, facing: int) -> int:
    """At the nearest mob that he can see, or else the way he last walked."""
    hero, (ahead_x, ahead_y) = run.hero, DIRECTIONS[facing]
    reach, candidates = stats.loadout(run).weapon.reach_tiles + run.hero_radius, []
    for mob in sight.mobs_in_view(run):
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
