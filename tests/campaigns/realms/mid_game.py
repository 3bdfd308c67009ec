"""Games that are well under way, so that a few hundred commands meet most of the rules."""

from math import dist

import shardkeep
from shardkeep.campaigns.realms.rules import waking
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import Campaign
from tests.campaigns.staging import digest_after

KIT = ["HA12", "CA12", "BA11", "MW23", "RW12"]


def in_a_hub(seed, *tunings):
    """Rich, by a merchant, and with an inventory that is nearly full."""
    game, dice = Campaign(*tunings, seed=seed, pinned=False, gold=5000), Dice(seed)
    game.at_level(22).upgraded(pouch=2).stand_by(dice.pick(["blacksmith", "potion_seller"]))
    tables = game.run.tables
    for kinds, count in ((tables.armour, 10), (tables.weapons, 7)):
        for _ in range(count):
            game.give(dice.pick(list(kinds)))
    for _ in range(2):
        game.give(dice.pick(list(tables.potions)), dice.pick([1, 9, 98]))
    return game


def in_a_fight(seed, stage, *tunings, last_room=False):
    """Well armed, in the middle of a room whose mobs are awake."""
    game = Campaign(*tunings, seed=seed, pinned=False).wear(*KIT[: 4 + seed % 2])
    game.jump_into(stage)
    layout, mobs = game.run.layout, game.scene.mobs
    room = len(layout.rooms) - 1 if last_room else max(mobs, key=lambda mob: bool(mob.elite)).room
    free_spots = layout.free_spots(room, game.run.hero_radius)
    game.put_on(min(free_spots, key=lambda spot: dist(spot, layout.rooms[room].centre)))
    for mob in mobs:
        if mob.room == room:
            waking.wake(game.run, mob)
    return game


def commands_for(game, name, seed, count):
    bot = shardkeep.new_bot("realms", name, seed)
    return (bot.choose(game) for _ in range(count))


def random_ticks(game, seed, count):
    """Mostly ticks that run, dodge and swing in any of the 256 directions."""
    dice, bot, tick = Dice(seed), shardkeep.new_bot("realms", "random", seed), None
    for _ in range(count):
        if not tick or dice.chance(6):
            tick = {"type": "tick", "direction": dice.between(-1, 255), "aim": dice.below(256)}
            tick["buttons"] = dice.below(4)
        yield bot.choose(game) if dice.chance(1) else tick


def digest_after_play(seed, stage, name):
    game = in_a_fight(seed, stage).game
    return digest_after(game, commands_for(game, name, seed, 300))
