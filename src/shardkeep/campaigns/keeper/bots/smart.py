"""The bot that plays to win."""

from shardkeep.campaigns.keeper.bots import shopping, tactics
from shardkeep.campaigns.keeper.commands import BuyShard, Challenge, Defend, Fight
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.view import HomeSight, see_battle, see_home
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

SCORES = (1.0,) * 10 + (0.5,) * 7 + (0.0,) * 3  # a fair player's mini-games: 0.675 on average
# Attack times HP at which it tries the Keeper: without items, as he takes them, and with them.
READY_BARE, READY_EQUIPPED = 13_000, 50_000


class SmartBot(SeededBot[KeeperGame]):
    """Remembers nothing between commands, so it can take over any game at any moment."""

    def decide(self, game: KeeperGame) -> Command:
        if game.state.battle:
            if not game.refusal(Defend(0.0)):
                return Defend(self.dice.pick(SCORES))
            return tactics.act(see_battle(game.run))
        home = see_home(game.run)
        return _buy_shard(game, home) or self.shop(home, game.state.coins) or _set_out(home)

    def shop(self, home: HomeSight, coins: int) -> Command | None:
        return shopping.shop(home, coins)


def _buy_shard(game: KeeperGame, home: HomeSight) -> Command | None:
    """The strongest first."""
    shards = sorted(home.shards, key=lambda shard: -shopping.bargain(home.stats, shard))
    orders = (BuyShard(shard.kind) for shard in shards)
    return next((order for order in orders if not game.refusal(order)), None)


def _set_out(home: HomeSight) -> Command:
    """It tries the door only after a victory, so it climbs between attempts."""
    bare, equipped = (stats.attack * stats.health for stats in (home.bare_stats, home.stats))
    is_strong = bare >= READY_BARE and equipped >= READY_EQUIPPED
    has_won = home.report and home.report.end == "victory"
    return Challenge() if not home.door_lock and is_strong and has_won else Fight()
