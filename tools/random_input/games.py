"""The games that the monkey is handed: new ones, and copies of one that a bot is playing."""

from collections import Counter
from collections.abc import Iterator
from random import Random

import shardkeep
from shardkeep.engine.core.game import Game

STRIDES = {"loop": 400, "realms": 12_000, "keeper": 500}  # commands between copies, at most
MODES = {
    "loop": ("standard", "survival", "berserker", "confusing"),
    "realms": (None,),
    "keeper": ("standard", "wild"),
}
NEW = 0.2  # how often a new game follows a copy
RARE = 0.1  # of all commands


def games(campaign: str, chance: Random) -> Iterator[Game]:
    """A copy is often made just before a rare kind of command: in a shop, or facing a boss."""
    given: Counter[str] = Counter()
    while True:
        game, bot = _new_game(campaign, chance), shardkeep.new_bot(campaign, "smart")
        yield _new_game(campaign, chance)
        until_copy = chance.randrange(stride := STRIDES[campaign])
        while not game.outcome:
            command, until_copy = bot.choose(game), until_copy - 1
            given[command["type"]] += 1
            is_rare = given[command["type"]] < RARE * given.total()
            if until_copy < (0 if is_rare else -stride / 4):
                yield shardkeep.loads(game.dumps())
                if chance.random() < NEW:
                    yield _new_game(campaign, chance)
                until_copy = chance.randrange(stride)
            game.apply(command)


def _new_game(campaign: str, chance: Random) -> Game:
    seed, mode, world = chance.randrange(1000), chance.choice(MODES[campaign]), None
    if campaign == "loop":
        world = chance.choice(list(shardkeep.new_game(campaign, seed).run.content.worlds))
    return shardkeep.new_game(campaign, seed, mode=mode, world=world)
