"""Small world files for tests."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from shardkeep.campaigns.loop.campaign import CAMPAIGN

RARES = ["the_one_ring", "anduril_flame_of_the_west", "tree_stump"]
TRIAL = {  # the last column of L36
    "enemy_growth": 15,
    "weapon_growth": 5,
    "shop_levels": 20,
    "min_damage": 1,
    "overflow_xp": 10,
    "overflow_gold": 20,
    "bonus_xp": {"zombie": 15, "vampire": 100},
    "village_heal": 50,
    "trap_uses": 5,
    "max_soldiers": 3,
    "pickups": True,
    "cycle_limit": 25,
    "helmet_factor": 0.85,
    "ranged": True,
    "bosses": False,
}


def ring(columns=4, rows=3, *, buildings=(), goal=None, **keys):
    """A world whose road runs clockwise round the edge of the map, from a Castle at (0, 0)."""
    across, down = columns - 1, rows - 1
    steps = ["RIGHT"] * across + ["DOWN"] * down + ["LEFT"] * across + ["UP"] * down
    return {
        "width": columns,
        "height": rows,
        "rare_items": [],
        "goal-condition": goal,
        "entities": [entity(*placed) for placed in [("hero_castle", 0, 0), *buildings]],
        "path": {"type": "path_tile", "x": 0, "y": 0, "path": steps},
    } | keys


def entity(kind, x, y):
    return {"type": kind, "x": x, "y": y}


def reach(what, quantity):
    return {"goal": what, "quantity": quantity}


def all_of(*subgoals):
    return {"goal": "AND", "subgoals": list(subgoals)}


def any_of(*subgoals):
    return {"goal": "OR", "subgoals": list(subgoals)}


def game_on(world, *, seed=0, mode=None, mods=()):
    """Start a game from a world file, given as data or as bytes. The file is then deleted."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "test_world.json")
        file.write_bytes(world if isinstance(world, bytes) else json.dumps(world).encode())
        return CAMPAIGN.start(seed, mode, file, list(mods))
