"""The games that the monkey is handed: new ones, and copies of one that a bot is playing."""

from collections.abc import Iterator
from random import Random

import shardkeep
from shardkeep.engine.game import Game

STRIDES = {"loop": 400, "realms": 12_000, "keeper": 500}  # most commands between two copies
MODES = {
    "loop": ("standard", "survival", "berserker", "confusing"),
    "realms": (None,),
    "keeper": ("standard", "wild"),
}
NEW = 0.25  # the share of games that are not yet begun


def games(campaign: str, chance: Random) -> Iterator[Game]:
    """The bot starts again once it has shown its game won or lost."""
    while True:
        game, bot = _new_game(campaign, chance), shardkeep.new_bot(campaign, "smart")
        while not game.outcome:
            if chance.random() < NEW:
                yield _new_game(campaign, chance)
            for _ in range(chance.randrange(STRIDES[campaign])):
                if not game.outcome:
                    game.apply(bot.choose(game))
            if not game.is_over:
                yield shardkeep.loads(game.dumps())


def _new_game(campaign: str, chance: Random) -> Game:
    seed, mode, world = chance.randrange(1000), chance.choice(MODES[campaign]), None
    if campaign == "loop":
        world = chance.choice(list(shardkeep.new_game(campaign, seed).run.content.worlds))
    return shardkeep.new_game(campaign, seed, mode=mode, world=world)
