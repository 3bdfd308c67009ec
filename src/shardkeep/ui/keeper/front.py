"""Keeper's entry in the register of screens."""

from shardkeep.ui.fronts import Front
from shardkeep.ui.keeper.lobby import KeeperLobby
from shardkeep.ui.keeper.play import PlayScreen

FRONT = Front(KeeperLobby.at_saves, PlayScreen)
