"""The bot that plays to win."""

from shardkeep.campaigns.loop.bots import cards, equipment, placement, shopping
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
            return equipment.drink(run) or equipment.change_weapon(run) or Advance()
        if state.shop:
            return equipment.dress(run) or self.trade(run) or LeaveShop()
        if cards.is_last_step_of_cycle(run) or state.ticks % GLANCE_TICKS == 0:
            return equipment.dress(run) or self.build(run) or Advance()
        return Advance()

    def trade(self, run: Run) -> Command | None:
        return shopping.trade(run)

    def build(self, run: Run) -> Command | None:
        for card in cards.cards_to_consider(run):
            site = placement.best_site(run, card)
            if site and cards.is_worth_building(run, card, site):
                return Build(card.id, *self.place(run, card, site))
        return None

    def place(self, run: Run, card: Card, best: Cell) -> Cell:
        """Where a card goes once the bot has decided to play it."""
        return best
