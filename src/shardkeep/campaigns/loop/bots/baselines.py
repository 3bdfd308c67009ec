"""The two bots to measure others against: one does nothing, and the other plays at random."""

from shardkeep.campaigns.loop.commands import Advance, Build, LeaveShop, UndoTrade
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules.building import legal_cells
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

WAIT_CHANCE = 50  # percent; without it time would barely move


class IdleBot(SeededBot[LoopGame]):
    """Lets time pass, and walks out of every shop."""

    def decide(self, game: LoopGame) -> Command:
        return LeaveShop() if game.state.shop else Advance()


class RandomBot(IdleBot):
    """Picks any legal command but an undo, counting each card in hand as one choice."""

    def decide(self, game: LoopGame) -> Command:
        if not game.state.shop and self.dice.chance(WAIT_CHANCE):
            return Advance()
        choices = game.choices_but_building()
        if UndoTrade() in choices:
            choices.remove(UndoTrade())
        for card in game.run.hero.hand:
            if cells := legal_cells(game.run, card.kind):
                choices.append(Build(card.id, *self.dice.pick(cells)))
        return self.dice.pick(choices or [Advance()])
