"""The bot that plays to win."""

from shardkeep.campaigns.keeper.commands import Attack, Defend
from shardkeep.campaigns.loop.commands import Advance, Build
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command
from shardkeep.saga.bots.raiding import Raider
from shardkeep.saga.combat import stats
from shardkeep.saga.commands import Drink, OpenGate, Pick, Raid, Special, UseShard
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import building
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell, Option

SCORES = (0.5, 0.5, 1.0, 1.0, 0.0)  # in mini-games, equally likely


class SmartBot(SeededBot[SagaGame]):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._raider = Raider(self.dice)

    def decide(self, game: SagaGame) -> Command:
        run, state = game.run, game.state
        if state.offers:
            options = state.offers[-1].options
            legal = [index for index in range(len(options)) if not game.refusal(Pick(index))]
            return Pick(max(legal, key=lambda index: _worth(run, options[index])))
        if run.health <= min(35, run.me.max_health - stats.flask_heal(run)):
            if not game.refusal(Drink()):
                return Drink()
        for shard in run.hero.shards:
            if shard not in run.me.cooldowns and not game.refusal(UseShard(shard)):
                return UseShard(shard)
        if state.raid:
            return self._raider.tick(run)
        if state.gate:
            if not game.refusal(defence := Defend(self.dice.pick(SCORES))):
                return defence
            target = min(run.field.enemies(), key=run.field.health)
            return Attack(target) if game.refusal(Special(target)) else Special(target)
        for card in state.road.hero.hand:
            if cells := building.legal_cells(run, card.kind):
                return Build(card.id, *max(cells, key=lambda cell: _fit(run, card.kind, cell)))
        if state.phase == "day":
            return Advance()
        lairs = run.lairs()
        return Raid(lairs[0].id) if lairs and state.raids_left else OpenGate()


def _worth(run: Run, option: Option) -> float:
    if option.what == "card":
        is_lair = run.tables.cards[option.kind].lair is not None
        return (3 if len(run.lairs()) < run.rules.raid.each_dusk else -1) if is_lair else 2
    return {"leave": 0, "gold": 0}.get(option.what, 1)


def _fit(run: Run, kind: str, cell: Cell) -> int:
    """Lairs go among helpers, and helpers by lairs."""
    is_lair, reach = run.tables.cards[kind].lair is not None, run.rules.day.reach
    others = [it for it in run.state.road.buildings if (it in run.lairs()) != is_lair]
    near = sum(distance((it.x, it.y), cell) <= reach for it in others)
    return near + len(building.combinations(run, kind, cell))
