"""What a player can do in Loop. Cards and items in hand are named by id, shop wares by kind."""

from shardkeep.campaigns.loop.state import Slot
from shardkeep.engine.core.messages import Command


class Advance(Command, frozen=True):
    """Let one tick pass, or one round of a battle."""


class Build(Command, frozen=True):
    card: int
    x: int
    y: int


class UndoBuild(Command, frozen=True):
    """Take back the latest building, if time has not moved since."""


class Equip(Command, frozen=True):
    item: int


class Unequip(Command, frozen=True):
    slot: Slot


class Drink(Command, frozen=True):
    pass


class Buy(Command, frozen=True):
    kind: str


class Sell(Command, frozen=True):
    kind: str


class SellDuplicates(Command, frozen=True):
    pass


class UndoTrade(Command, frozen=True):
    """Take back the latest purchase or sale of this visit."""


class LeaveShop(Command, frozen=True):
    pass


class Withdraw(Command, frozen=True):
    """End an encounter that allows it, neither won nor lost."""
