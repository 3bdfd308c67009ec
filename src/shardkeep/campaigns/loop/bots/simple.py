"""The two bots that set the floor: one does nothing, the other anything."""

from typing import Any

import msgspec

from shardkeep.campaigns.loop.commands import Advance, Build, LeaveShop
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules.building import legal_cells
from shardkeep.engine.dice import Dice
from shardkeep.engine.messages import Command

WAIT_CHANCE = 50  # percent; without it time would barely move


class IdleBot:
    """Lets time pass, and walks out of every shop."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed)

    def choose(self, game: LoopGame) -> dict[str, Any]:
        command: dict[str, Any] = msgspec.to_builtins(self.decide(game))
        return command

    def decide(self, game: LoopGame) -> Command:
        return LeaveShop() if game.state.shop else Advance()


class RandomBot(IdleBot):
    """Picks any legal command, counting each card in hand as one choice."""

    def decide(self, game: LoopGame) -> Command:
        if not game.state.shop and self.dice.chance(WAIT_CHANCE):
            return Advance()
        choices = game.choices_but_building()
        for card in game.run.hero.hand:
            if cells := legal_cells(game.run, card.kind):
                choices.append(Build(card.id, *self.dice.pick(cells)))
        return self.dice.pick(choices or [Advance()])
