"""Whom to fight, from how far, where to aim, and when to use the special."""

from collections.abc import Iterable
from typing import NamedTuple

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.bots import walking
from shardkeep.campaigns.realms.bots.walking import STAND, Step
from shardkeep.campaigns.realms.rules import hero_attacks
from shardkeep.campaigns.realms.rules.equipment import Loadout
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import aim_of
from shardkeep.campaigns.realms.state import Mob

CONSIDERED = 4  # the first foes, among which it picks a target and an aim
# It holds its ground between these distances inside its weapon's reach, in tiles.
FURTHEST, NEAREST = 0.1, 0.6
SAFE_GAP = 3  # tiles; it backs away from no foe that is further off
ROLE_TILES = 7  # a foe with a role counts as this much nearer
ROLE_WORTH = 3  # ordinary foes, in choosing an aim
SPECIAL_WORTH = 2  # foes; a special is not spent on less
FROM_THE_EDGE = ("arc", "thrust")  # the reach of other strikes runs from the hero's centre


class Foe(NamedTuple):
    gap: float  # from the hero's edge to its own
    mob: Mob
    is_first: bool  # to be killed before the others


class Attack(NamedTuple):
    aim: int
    is_special: bool = False


def foes(run: Run, minds_roles: bool) -> list[Foe]:
    """The mobs in view that are awake or guard this room, the most pressing first."""
    found = [
        Foe(
            walking.distance_to(run, mob.x, mob.y) - run.hero_radius - run.stats(mob).radius,
            mob,
            minds_roles and mob.mode not in UNAWARE and view.role_of(run, mob) is not None,
        )
        for mob in view.mobs_in_view(run)
        if mob.room == run.scene.room or mob.mode not in UNAWARE
    ]
    return by_urgency(found)


def by_urgency(found: Iterable[Foe]) -> list[Foe]:
    return sorted(found, key=lambda foe: foe.gap - ROLE_TILES if foe.is_first else foe.gap)


def reach(run: Run, held: Loadout, attack: str | None = None) -> float:
    """An attack's reach from the hero's edge; by default, the first of the weapon's chain."""
    attack = attack or run.tables.families[held.family].chain[0]
    tiles = run.content.attacks[attack].reach(held.weapon)
    return tiles if run.tables.attacks[attack].strike in FROM_THE_EDGE else tiles - run.hero_radius


def within(run: Run, foes: list[Foe], tiles: float) -> list[Foe]:
    """The foes that are this near, and in sight."""
    hero, near = run.hero, (foe for foe in foes if foe.gap < tiles)
    return [foe for foe in near if run.floor.sees(hero.x, hero.y, foe.mob.x, foe.mob.y)]


def take_position(run: Run, foes: list[Foe], held: Loadout) -> Step | None:
    """Keeps its foe at the tip of the weapon. `None` if none is in a straight line."""
    hero, tiles = run.hero, reach(run, held)
    targets = within(run, foes, tiles)
    for foe in foes[:CONSIDERED]:
        if foe in targets:
            break
        if (foe.is_first or not targets) and walking.is_straight(run, foe.mob.x, foe.mob.y):
            step = walking.straight_at(run, foe.mob.x, foe.mob.y)
            return step._replace(tiles=min(step.tiles, max(0, foe.gap - tiles) + 2 * FURTHEST))
    if not targets:
        return None
    gap, mob, _ = targets[0]
    if gap < min(SAFE_GAP, tiles - NEAREST):
        return Step(aim_of(hero.x - mob.x, hero.y - mob.y), min(1, tiles - FURTHEST - gap))
    return STAND


def attack(run: Run, foes: list[Foe], held: Loadout) -> Attack | None:
    """The special if it is ready and worth it, or else the next attack. It finishes a charge."""
    hero = run.hero
    if run.state.tick + 1 >= hero.special_ready and not hero.charge:
        worth, aim = _best_aim(run, foes, held, run.tables.families[held.family].special)
        if worth >= SPECIAL_WORTH:
            return Attack(aim, is_special=True)
    worth, aim = _best_aim(run, foes, held, hero_attacks.next_attack(run, held))
    return Attack(aim) if worth or hero.charge else None


def _best_aim(run: Run, foes: list[Foe], held: Loadout, name: str) -> tuple[int, int]:
    """The worth of the foes that an attack would catch at best, and that aim."""
    hero, targets = run.hero, within(run, foes, reach(run, held, name))

    def catch(aim: int) -> tuple[int, int]:
        shapes = hero_attacks.shapes_of(run, held, name, aim)
        caught = (
            foe
            for foe in targets
            if any(it.gap(foe.mob.x, foe.mob.y) < run.stats(foe.mob).radius for it in shapes)
        )
        return sum(_worth(run, foe) for foe in caught), aim

    aims = [aim_of(foe.mob.x - hero.x, foe.mob.y - hero.y) for foe in targets[:CONSIDERED]]
    return max(map(catch, aims), key=lambda it: it[0], default=(0, hero.aim))


def _worth(run: Run, foe: Foe) -> int:
    return ROLE_WORTH if foe.is_first or run.stats(foe.mob).is_boss else 1
