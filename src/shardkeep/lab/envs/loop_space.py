"""The shapes and bounds of Loop's observation, which are promised in docs/gymnasium.md."""

from typing import NamedTuple, Self

import numpy as np
from gymnasium import spaces

from shardkeep.campaigns.loop.rules import goals
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import SLOTS
from shardkeep.lab.envs.arrays import FLAG, Columns, box, ceiling

NONE = -1  # where 0 would be a limit or a price
FOES = 16
BOSS_STATES = {"waiting": 1, "alive": 2, "dead": 3}
NEEDS = ("experience", "gold", "cycles", "bosses")
LAND, ROADSIDE, ROAD, HERO, GOLD, PICKUP, ENEMY_HEALTH, SPAWNS_IN, USES_LEFT, PLANES = range(10)
DAMAGE, BATTLE_RADIUS = 4, 5  # among the hero's columns
CROWD = 100  # enemies in one place, or soldiers
GROWTH = 25  # room for a listed number to grow with levels


class SpaceSizes(NamedTuple):
    """The sizes of the spaces. Every built-in world fits the defaults, with room to spare."""

    width: int = 18
    height: int = 9
    hand: int = 8
    bag: int = 16
    items: int = 20
    buildings: int = 10
    enemies: int = 8

    @classmethod
    def needed_by(cls, run: Run) -> Self:
        content, world, hero = run.content, run.world, run.rules.hero
        kinds = (len(content.items), len(content.buildings), len(content.enemies))
        needed = (world.width, world.height, hero.hand_size, hero.bag_size, *kinds)
        return cls(*map(max, needed, cls()))


def goal_needs(run: Run) -> list[int]:
    """The most of each thing that any part of the goal asks for."""
    parts = run.world.goal.leaves() if run.world.goal else []
    return [
        max((goals.progress(run, part)[1] for part in parts if part.goal == need), default=0)
        for need in NEEDS
    ]


def boxes(run: Run, sizes: SpaceSizes) -> dict[str, spaces.Box]:
    content, options, needs = run.content, run.options, goal_needs(run)
    items, enemies = content.items.values(), content.enemies.values()
    experience, gold = ceiling(1_000_000, needs[0]), ceiling(1_000_000, needs[1])
    cycles = ceiling(1000, needs[2], options.cycle_limit or 0, options.shop_levels)
    health = ceiling(1000, run.rules.hero.health)
    enemy_health = ceiling(100_000, *(GROWTH * enemy.health for enemy in enemies))
    price = (NONE, ceiling(10_000, *(2 * (item.price or 0) for item in items)))
    x, y, cells = sizes.width - 1, sizes.height - 1, sizes.width * sizes.height
    steps = max(sizes.width, sizes.height)
    hero: Columns = {
        "health": health, "max_health": health, "gold": gold, "experience": experience,
        "damage": ceiling(10_000, *(GROWTH * item.damage for item in items)),
        "battle_radius": steps, "x": x, "y": y, "place": cells, "road_length": cells,
        "cycles": cycles, "next_shop_cycle": cycles, "cycle_limit": (NONE, cycles),
        "soldiers": CROWD, "soldiers_health": ceiling(10_000, CROWD * run.rules.soldier.health),
        "in_shop": FLAG, "foes": 10 * CROWD, "round": 10_000, "is_stunned": FLAG,
        "goal_share": 1, "goal_experience": experience, "goal_gold": gold, "goal_cycles": cycles,
        "goal_bosses": sizes.enemies,
    }  # fmt: skip
    foe: Columns = {
        "kind": sizes.enemies, "level": cycles, "health": enemy_health, "max_health": enemy_health,
        "gap": steps, "trance": 100, "x": x, "y": y,
    }  # fmt: skip
    item: Columns = {"kind": sizes.items, "level": cycles}
    waits = [it.spawns.every_cycles for it in content.buildings.values() if it.spawns]
    planes = np.ones(
        (PLANES + sizes.enemies + sizes.buildings, sizes.height, sizes.width), np.float32
    )
    planes[ROAD], planes[ENEMY_HEALTH] = cells, enemy_health
    planes[SPAWNS_IN], planes[USES_LEFT] = ceiling(10, *waits), ceiling(100, options.trap_uses or 0)
    planes[PLANES : PLANES + sizes.enemies] = CROWD
    return {
        "bag": box(item, sizes.bag),
        "bosses": spaces.Box(0, len(BOSS_STATES), (sizes.enemies,)),
        "foes": box(foe, FOES),
        "hand": spaces.Box(0, sizes.buildings, (sizes.hand,)),
        "hero": box(hero),
        "map": spaces.Box(np.zeros_like(planes), planes),
        "shop": box({"buying": price, "selling": price, "bought": 100}, sizes.items),
        "worn": box(item, len(SLOTS)),
    }
