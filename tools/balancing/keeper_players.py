"""Keeper's players for the balance tool. Each is `smart` with one habit changed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from shardkeep.campaigns.keeper.bots.baselines import RandomBot
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.commands import Attack, Buy, Defend, Flee, Heal
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.view import BattleView, Foe, HomeView, see_battle
from shardkeep.engine.core.messages import Command

Aim = Callable[[list[Foe]], Foe]
AIMS: dict[str, Aim] = {
    "leftmost": lambda foes: foes[0],
    "rightmost": lambda foes: foes[-1],
    "weakest": lambda foes: min(foes, key=lambda foe: (foe.health is None, foe.health)),
}
BUILDS = {
    "assassin": {"ambush_dagger", "headsmans_axe", "splitting_maul", "hawk_lens"},
    "berserker": {"berserker_mask", "vampire_fang", "war_drum", "chain_flail"},
    "healer": {"stinging_censer", "everfull_chalice", "warding_charm", "bramble_cloak"},
}
BUILD_SIZE, BUILD_SAVINGS = 3, 100  # until it owns so many kinds, it keeps so many coins for one


class ShopsAtRandom(SmartBot):
    def shop(self, home: HomeView, coins: int) -> Buy | None:
        on_sale = (ware for ware in home.stock if not ware.adds_nothing)
        affordable = [Buy(ware.kind) for ware in on_sale if ware.price <= coins]
        return self.dice.pick(affordable) if affordable else None


class Favours(SmartBot):
    """Buys the special items of one set whenever it can, and no others."""

    def __init__(self, favourites: set[str], seed: int) -> None:
        super().__init__(seed)
        self.favourites = favourites

    def shop(self, home: HomeView, coins: int) -> Command | None:
        for ware in home.stock:
            if ware.kind in self.favourites and ware.price <= coins and not ware.adds_nothing:
                return Buy(ware.kind)
        owned = {ware.kind for ware in home.inventory if ware.is_special}
        if len(owned) < BUILD_SIZE and not home.boss:
            coins -= BUILD_SAVINGS
        return super().shop(replace(home, stock=[w for w in home.stock if not w.is_special]), coins)


class Lazy(SmartBot):
    """Always aims by one habit, never heals and scores 0 in mini-games. It flees the Overlord."""

    def __init__(self, aim: Aim, seed: int) -> None:
        super().__init__(seed)
        self.aim = aim

    def decide(self, game: KeeperGame) -> Command:
        if not game.state.battle:
            return super().decide(game)
        if not game.refusal(Defend(0.0)):
            return Defend(0.0)
        view = see_battle(game.run)
        if view.is_hopeless:
            return Flee()
        if self.wants_to_heal(view):
            return Heal()
        return Attack(self.aim([foe for foe in view.foes if not foe.is_shielded]).id)

    def wants_to_heal(self, view: BattleView) -> bool:
        return False


class LazyButHeals(Lazy):
    """Heals when the screen warns that this turn is lethal, if one Heal would save it."""

    def wants_to_heal(self, view: BattleView) -> bool:
        healed = min(view.max_health, view.health + view.heal)
        return view.health <= view.incoming.total < healed


LAZY = {name: partial(Lazy, aim) for name, aim in AIMS.items()}
HABITS = LAZY | {"leftmost, but heals": partial(LazyButHeals, AIMS["leftmost"])}
PLAYERS = {
    "smart": SmartBot,
    **{name: partial(Favours, favourites) for name, favourites in BUILDS.items()},
    "shops at random": ShopsAtRandom,
    **LAZY,
    "random": RandomBot,
}
