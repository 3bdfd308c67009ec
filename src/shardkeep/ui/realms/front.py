"""Realms' entry in the register of screens."""

from shardkeep.ui.fronts import Front
from shardkeep.ui.realms.lobby import RealmsLobby
from shardkeep.ui.realms.play import PlayScreen

FRONT = Front(RealmsLobby.at_saves, PlayScreen)
