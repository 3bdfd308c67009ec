"""What a player can do in Realms."""

from typing import Annotated

from msgspec import Meta

from shardkeep.campaigns.realms.content.schema import Section, Slot
from shardkeep.engine.core.messages import Command

STILL = -1
ATTACK, DODGE = 1, 2  # the bits of `buttons`
Quantity = Annotated[int, Meta(ge=1, le=1_000_000)]


class Tick(Command, frozen=True):
    """Let a sixtieth of a second pass. A button that is not ready does nothing."""

    direction: Annotated[int, Meta(ge=STILL, le=255)] = STILL
    aim: Annotated[int, Meta(ge=0, le=255)] = 0
    buttons: Annotated[int, Meta(ge=0, le=ATTACK | DODGE)] = 0
    special: bool = False  # the third button: the special attack of the weapon's family


class Drink(Command, frozen=True):
    slot: int


class Enter(Command, frozen=True):
    stage: str
    portal: int = 0


class Leave(Command, frozen=True):
    """Return to the hub."""


class Travel(Command, frozen=True):
    region: str


class Equip(Command, frozen=True):
    item: int


class Unequip(Command, frozen=True):
    slot: Slot


class Move(Command, frozen=True):
    """Put an item in another slot of its section, swapping or stacking with what is there."""

    item: int
    slot: int


class Sort(Command, frozen=True):
    section: Section


class Drop(Command, frozen=True):
    item: int


class Assign(Command, frozen=True):
    """Give a slot of the pouch to a potion, or empty it."""

    slot: int
    kind: str | None = None


class Buy(Command, frozen=True):
    kind: str
    count: Quantity = 1


class Sell(Command, frozen=True):
    item: int
    count: Quantity = 1


class Upgrade(Command, frozen=True):
    section: str  # a `Section`, or "pouch"


class UndoTrade(Command, frozen=True):
    """Take back the latest purchase, sale or upgrade of this visit to a hub."""


class Reclaim(Command, frozen=True):
    """Take an item from the lost and found."""

    kind: str
    count: Quantity = 1
