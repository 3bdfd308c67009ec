"""Short, eventful games in which every rule of Loop gets its turn."""

from random import Random

from tests.campaigns.loop.maps import RARES, TRIAL, all_of, game_on, reach, ring
from tests.campaigns.staging import digest_after, mods

MODES = ("standard", "survival", "berserker", "confusing")
WORLD = ring(
    8,
    4,
    buildings=[
        ("zombie_pit", 5, 1),
        ("vampire_castle", 6, 2),
        ("tower", 3, 1),
        ("barracks", 1, 0),
        ("barracks", 2, 0),
        ("village", 0, 2),
        ("trap", 7, 1),
    ],
    goal=all_of({"goal": "bosses"}, reach("cycles", 6)),
    rare_items=RARES,
    rules=TRIAL | {"bosses": True, "cycle_limit": 8, "trap_uses": 2},
)
HASTE = """
rules.hero = { health = 600, wearing = ["staff"] }
rules.rewards = { gold = 200, card_chance = 80 }
buildings.vampire_castle.spawns = { every_cycles = 2, count = 2 }
enemies.doggie = { health = 40, boss = { cycles = 2 } }
enemies.elan_muske = { health = 60, boss = { cycles = 3, experience = 0 } }
items.staff = { damage = 4, entrances = { chance = 40, attacks = 1 } }
items.the_one_ring.rare.chance = 8
items.anduril_flame_of_the_west.rare.chance = 8
items.tree_stump.rare.chance = 8
"""


def eventful_game(seed, mode="confusing"):
    return game_on(WORLD, seed=seed, mode=mode, mods=mods(HASTE))


def commands_for(game, seed, steps):
    """Mostly the passing of time, and now and then any legal command, each type equally often."""
    source = Random(seed)
    for _ in range(steps):
        if game.outcome:
            return
        if source.random() < 0.85 and not game.why_not({"type": "advance"}):
            yield {"type": "advance"}
        else:
            legal = game.legal_commands()
            chosen = source.choice(sorted({command["type"] for command in legal}))
            yield source.choice([command for command in legal if command["type"] == chosen])


def digest_after_play(seed, mode):
    game = eventful_game(seed, mode)
    return digest_after(game, commands_for(game, seed, 400))
