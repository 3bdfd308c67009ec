"""Measures how much a turn of Keeper matters, by playing copies of `smart`'s ordinary battles."""

from balancing.keeper_players import HABITS
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.commands import Attack, Heal
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.engine.core.messages import Command

PLAYOUTS = 4  # of each action, with the same seeds for all
DECISIVE_GAP = 2  # wins between the best action and the worst


def habits_that_lose(game: KeeperGame) -> frozenset[str]:
    """Each fights the battle that has just begun, with this hero and these dice."""
    return frozenset(name for name, bot in HABITS.items() if is_lost(game.clone(), bot(0)))


def is_decisive(game: KeeperGame) -> bool:
    """Whether the choice of the next action changes the result, with `smart` playing on."""
    actions = [choice for choice in game.choices() if isinstance(choice, Attack | Heal)]
    losses = [sum(_loses_after(game, it, seed) for seed in range(PLAYOUTS)) for it in actions]
    return max(losses) - min(losses) >= DECISIVE_GAP


def _loses_after(game: KeeperGame, action: Command, seed: int) -> bool:
    copy = game.clone(seed)
    copy.step(action)
    return is_lost(copy, SmartBot(seed))


def is_lost(game: KeeperGame, bot: SmartBot) -> bool:
    while game.state.battle:
        game.step(bot.decide(game))
    return game.state.report.end == "defeat"
