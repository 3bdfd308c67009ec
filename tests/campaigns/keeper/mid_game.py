"""Short, eventful games in which every rule of Keeper gets its turn."""

from random import Random

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from tests.campaigns.keeper.arena import ALL_SHARDS, PINNED
from tests.campaigns.staging import digest_after, mods

MODES = ("standard", "wild")
HASTE = """
rules.hero = { coins = 900, health.base = 150, attack.base = 25, attack.per = 1, attack.gain = 2 }
rules.party = { sprites_from_stage = 1, sprite_chance = 35 }
rules.drops.item_chance = 40
rules.dread.from_turn = 8
rules.bosses = { every = 3, shard_price = 3 }
rules.wild = { quirks_from_stage = 1, quirk_chance = 60 }
locations.lava_zone.does.hides = { chance = 20, after_stage = 0 }
locations.luck_land.does.replaces_an_enemy.chance = 40
enemies.keeper = { health = 60, damage = 15, does.takes_items.most_health = 40 }
enemies.keeper_hoarder.health = 40
enemies.item_entity = { health = 10, damage = 2 }
enemies.keeper_unbound = { health = 150, damage = 40, does.refills.stage = 2 }
"""
WEIGHTS = {"attack": 50, "heal": 12, "flee": 1}


def eventful_game(seed, mode="wild", *tunings):
    """A short game with much in it. With an odd seed the Keeper's door is open at once."""
    game = CAMPAIGN.start(seed, mode, None, PINNED + mods(HASTE, *tunings))
    game.state.shards += ALL_SHARDS * (seed % 2)
    return game


def commands_for(game, seed, steps):
    """Any legal command: first a type, seldom flight but from the Overlord, then one of it."""
    source = Random(seed)
    for _ in range(steps):
        legal = game.legal_commands()
        types = sorted({command["type"] for command in legal})
        is_hopeless = game.state.battle and game.state.battle.is_hopeless
        weights = {} if is_hopeless else WEIGHTS
        (chosen,) = source.choices(types, [weights.get(name, 10) for name in types])
        yield source.choice([command for command in legal if command["type"] == chosen])


def steps_of(game, seed, steps):
    """The events of each command in turn."""
    return (game.apply(command) for command in commands_for(game, seed, steps))


def digest_after_play(seed, mode):
    game = eventful_game(seed, mode)
    return digest_after(game, commands_for(game, seed, 400))
