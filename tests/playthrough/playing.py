"""Plays a playthrough as a front end would."""

from contextlib import closing

import shardkeep
from shardkeep.campaigns.loop.commands import Advance, Build
from shardkeep.campaigns.loop.rules.inventory import gain_card
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.saves import list_saves


class PowerCut(BaseException):
    pass


def cut_power(*_):
    raise PowerCut


def play(playthrough, steps=1):
    game, bot = playthrough.game, shardkeep.new_bot("loop", "idle")
    for _ in range(steps):
        playthrough.apply(game.parse(bot.choose(game)))


def finish(playthrough):
    while playthrough.game.outcome is None:
        play(playthrough)


def played(game, steps=None):
    """Play a game in one sitting, by default to its end."""
    with closing(Playthrough.begin(game)) as playthrough:
        finish(playthrough) if steps is None else play(playthrough, steps)
    return game


def play_at_random(playthrough, commands, campaign="keeper"):
    """Give random commands, with an autosave after every 50."""
    game, bot = playthrough.game, shardkeep.new_bot(campaign, "random")
    for _ in range(commands):
        if not game.is_over:
            playthrough.apply(game.parse(bot.choose(game)))
            playthrough.pass_time(0.1001)
    return playthrough


def sit(commands):
    """Begin the game, or go on with it, and quit."""
    saves = list_saves().saves
    game = shardkeep.new_game("keeper", 1)
    playthrough = Playthrough.resume(saves[0].path) if saves else Playthrough.begin(game)
    assert play_at_random(playthrough, commands).close() is None
    return playthrough.game


def with_a_pit_card(game=None):
    game = game or shardkeep.new_game("loop", 0)
    gain_card(game.run, "zombie_pit")
    return game


def ask_for_it(playthrough):
    """Earn an achievement by building the pit, and letting time move."""
    playthrough.apply(next(c for c in playthrough.game.choices() if isinstance(c, Build)))
    playthrough.apply(Advance())


def only_save():
    [save], faults = list_saves()
    assert faults == []
    return save.path


def saved_digest():
    return shardkeep.loads(only_save().read_bytes()).digest()
