"""The two bots against which every other is measured."""

from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Tick
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command
from shardkeep.saga.commands import Pick
from shardkeep.saga.game import SagaGame

HOLDS_KEYS = 20  # ticks


class IdleBot(SeededBot[SagaGame]):
    """Declines what it may, builds nothing and raids nothing."""

    def decide(self, game: SagaGame) -> Command:
        if game.state.offers:
            return Pick(len(game.state.offers[-1].options) - 1)
        return Tick() if game.state.raid else game.choices_but_ticks()[0]


class RandomBot(SeededBot[SagaGame]):
    """Picks a kind of command at random, and then one of that kind."""

    _held = Tick()

    def decide(self, game: SagaGame) -> Command:
        dice, raid = self.dice, game.state.raid
        if raid and not game.state.offers:
            if raid.realms.tick % HOLDS_KEYS == 0:
                buttons = dice.between(0, ATTACK | DODGE)
                self._held = Tick(dice.between(STILL, AIMS - 1), dice.below(AIMS), buttons)
            return self._held
        legal = game.choices_but_ticks()
        kind = dice.pick(list(dict.fromkeys(map(type, legal))))
        return dice.pick([command for command in legal if type(command) is kind])
