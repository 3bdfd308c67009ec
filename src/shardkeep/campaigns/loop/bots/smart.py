"""The bot that plays to win."""

from shardkeep.campaigns.loop.bots import outfitting, planning, siting, trading
from shardkeep.campaigns.loop.commands import Advance, Build, LeaveShop
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

GLANCE_TICKS = 4  # while walking, it looks over its hand and bag this often


class SmartBot(SeededBot[LoopGame]):
    """Remembers nothing between commands, so it can take over any game at any moment."""

    def decide(self, game: LoopGame) -> Command:
        run, state = game.run, game.state
        if state.battle:
            return outfitting.drink(run) or outfitting.change_weapon(run) or Advance()
        if state.shop:
            return outfitting.dress(run) or self.trade(run) or LeaveShop()
        if planning.is_eve_of_cycle(run) or state.ticks % GLANCE_TICKS == 0:
            return outfitting.dress(run) or self.build(run) or Advance()
        return Advance()

    def trade(self, run: Run) -> Command | None:
        return trading.trade(run)

    def build(self, run: Run) -> Command | None:
        for card in planning.cards_to_consider(run):
            site = siting.best_site(run, card)
            if site and planning.is_worth_building(run, card, site):
                return Build(card.id, *self.place(run, card, site))
        return None

    def place(self, run: Run, card: Card, best: Cell) -> Cell:
        """Where a card goes once the bot has decided to play it."""
        return best
