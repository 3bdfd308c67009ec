"""What a player sees of Keeper. The window, the terminal and the bots use nothing else."""

from shardkeep.campaigns.keeper.behaviours.hooks import Countdown
from shardkeep.campaigns.keeper.view.battle import (
    BattleView,
    Foe,
    Party,
    Place,
    Sign,
    dread_rule,
    see_battle,
    see_moves,
    see_place,
)
from shardkeep.campaigns.keeper.view.home import (
    HomeView,
    Readiness,
    Refund,
    Ware,
    see_boss_readiness,
    see_door_readiness,
    see_home,
)

__all__ = [
    "BattleView",
    "Countdown",
    "Foe",
    "HomeView",
    "Party",
    "Place",
    "Readiness",
    "Refund",
    "Sign",
    "Ware",
    "dread_rule",
    "see_battle",
    "see_boss_readiness",
    "see_door_readiness",
    "see_home",
    "see_moves",
    "see_place",
]
