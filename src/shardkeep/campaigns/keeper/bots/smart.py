"""The bot that plays to win: what it buys, and when it tries the Keeper. `tactics` fights."""

from shardkeep.campaigns.keeper.bots import tactics
from shardkeep.campaigns.keeper.commands import Buy, BuyShard, Challenge, Defend, Fight
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.view import HomeView, Ware, see_battle, see_door_readiness, see_home
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

SCORES = (1.0,) * 10 + (0.5,) * 7 + (0.0,) * 3  # a fair player's mini-games: 0.675 on average
GOOD_ENOUGH = ("even", "ready")  # the odds at which it tries the Keeper
HEAL_WORTH = 1.5  # HP, for a point of Heal
ATTACK_PRICE, HEALTH_PRICE = 32, 5.5  # the most that a point is usually worth, in coins
GOOD_GAIN = 0.0007  # about what a build item gives, so there is no point in waiting for better
SAVINGS = 0.6  # coins kept for a good bargain, for each HP that it has
RICHES = 1000  # coins, beyond which anything useful is worth its price
# The percent of strength that each percent of a build item's effect adds.
EFFECT_WORTH = {
    "splitting_maul": 0.12,
    "stinging_censer": 0.3,
    "vampire_fang": 1.1,
    "bramble_cloak": 0.9,
    "hawk_lens": 0.18,
    "headsmans_axe": 0.2,
    "ambush_dagger": 0.45,
    "war_drum": 0.9,
    "chain_flail": 0.75,
    "everfull_chalice": 0.16,
    "warding_charm": 0.5,
    "berserker_mask": 0.55,
}
UNFAMILIAR_WORTH = 0.4  # a mod's effect


def shop(home: HomeView, coins: int) -> Buy | None:
    """Saves up for what is worth its price, unless a boss bars the way."""
    hero = home.stats
    is_barred = home.boss and home.report and home.report.end != "victory"
    for ware in sorted(home.stock, key=lambda ware: -gain_per_coin(hero, ware)):
        value = gain_per_coin(hero, ware)
        is_fair = value > 0 if is_barred or coins >= RICHES else value >= _least_gain_per_coin(hero)
        savings = 0 if home.boss or value >= GOOD_GAIN else SAVINGS * hero.health
        if is_fair and ware.price + savings <= coins:
            return Buy(ware.kind)
    return None


def _least_gain_per_coin(hero: Stats) -> float:
    """The least that a coin should add, since waiting brings other shops."""
    return (1 / (ATTACK_PRICE * hero.attack) + 1 / (HEALTH_PRICE * hero.health)) / 2


def gain_per_coin(hero: Stats, ware: Ware) -> float:
    """The share added to strength, which is Attack times HP, for each coin."""
    gives = ware.gives
    gain = gives.attack / hero.attack + (gives.health + HEAL_WORTH * gives.heal) / hero.health
    gain += EFFECT_WORTH.get(ware.kind, UNFAMILIAR_WORTH) * ware.added_power / 100
    return gain / max(1, ware.price)


class SmartBot(SeededBot[KeeperGame]):
    """Remembers nothing between commands, so it can take over any game at any moment."""

    def decide(self, game: KeeperGame) -> Command:
        if game.state.battle:
            if not game.refusal(Defend(0.0)):
                return Defend(self.dice.pick(SCORES))
            return tactics.act(see_battle(game.run))
        home = see_home(game.run)
        purchase = _buy_shard(game, home) or self.shop(home, game.state.coins)
        return purchase or _start_battle(game, home)

    def shop(self, home: HomeView, coins: int) -> Command | None:
        return shop(home, coins)


def _buy_shard(game: KeeperGame, home: HomeView) -> Command | None:
    """Buy a shard, the strongest first."""
    shards = sorted(home.shards, key=lambda shard: -gain_per_coin(home.stats, shard))
    orders = (BuyShard(shard.kind) for shard in shards)
    return next((order for order in orders if not game.refusal(order)), None)


def _start_battle(game: KeeperGame, home: HomeView) -> Command:
    """Fight, or challenge the Keeper if ready. It challenges only after a victory."""
    if home.door_lock or not (home.report and home.report.end == "victory"):
        return Fight()
    readiness = see_door_readiness(game.run)
    return Challenge() if readiness and readiness.odds in GOOD_ENOUGH else Fight()
