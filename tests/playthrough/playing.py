"""Plays a playthrough as a front end would."""

import shardkeep
from shardkeep.storage.saves import list_saves


def play(playthrough, steps=1):
    game, bot = playthrough.game, shardkeep.new_bot("loop", "idle")
    for _ in range(steps):
        playthrough.apply(game.parse(bot.choose(game)))


def finish(playthrough):
    while playthrough.game.outcome is None:
        play(playthrough)


def only_save():
    [save], faults = list_saves()
    assert faults == []
    return save.path


def saved_digest():
    return shardkeep.loads(only_save().read_bytes()).digest()
