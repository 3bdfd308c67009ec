"""What a player sees of Keeper. The window, the terminal and the bots use nothing else."""

from shardkeep.campaigns.keeper.view.battle import (
    BattleSight,
    Foe,
    dread_rule,
    see_battle,
    see_moves,
)
from shardkeep.campaigns.keeper.view.home import HomeSight, Refund, Ware, see_home
from shardkeep.campaigns.keeper.view.place import Place, see_place

__all__ = [
    "BattleSight",
    "Foe",
    "HomeSight",
    "Place",
    "Refund",
    "Ware",
    "dread_rule",
    "see_battle",
    "see_home",
    "see_moves",
    "see_place",
]
