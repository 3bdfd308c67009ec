"""Everything that changes during a game of Loop. This is the save format.

Health and damage are whole hundredths. A `place` is an index into the road, where 0 is the Castle.
Ids rise in order of creation, so a lower id is older.
"""

from typing import Literal

import msgspec

HERO = 0  # the hero's id
CASTLE = 0  # the Castle's place
GOLD_PILE = "gold_pile"

Slot = Literal["weapon", "armour", "shield", "helmet"]
SLOTS: tuple[Slot, ...] = ("weapon", "armour", "shield", "helmet")
Ending = Literal["goal", "death", "deadline", "time", "withdrawal"]  # the last two in encounters


def hundredths(amount: float) -> int:
    return round(amount * 100)


class Item(msgspec.Struct, frozen=True, cache_hash=True):
    id: int
    kind: str
    level: int = 0
    bought: bool = False


class Card(msgspec.Struct, frozen=True):
    id: int
    kind: str


class Hero(msgspec.Struct):
    health: int
    place: int = CASTLE
    gold: int = 0
    experience: int = 0
    worn: dict[Slot, Item] = {}
    bag: list[Item] = []  # longest held first
    hand: list[Card] = []  # oldest first


class Soldier(msgspec.Struct):
    id: int
    health: int
    home: int = HERO  # the building that recruited him, which is credited with his damage


class Enemy(msgspec.Struct, omit_defaults=True):
    id: int
    kind: str
    level: int
    place: int
    health: int
    max_health: int = 0  # if it is not what its kind and level give
    # In battle only:
    gap: int = 0
    acts_from: int = 0  # the first round in which it may attack
    trance: int = 0  # attacks left to make for the hero; 0 when hostile


class Building(msgspec.Struct):
    id: int
    kind: str
    x: int
    y: int
    built_on: int = 0  # cycles completed by then
    uses: int = 0


class Placement(msgspec.Struct, frozen=True):
    """A card that was played since time last moved, with all that is needed to take it back."""

    card: Card
    index: int  # in the hand
    x: int
    y: int


class Credit(msgspec.Struct, omit_defaults=True):
    """What one building has done. It is kept when the building wears out."""

    kind: str
    damage: int = 0
    healing: int = 0
    bred: int = 0  # enemies


class Battle(msgspec.Struct):
    foes: list[Enemy]  # oldest first, the entranced included
    round: int = 0  # the last one fought
    fallen: list[Enemy] = []  # their rewards wait for the end
    stunned_round: int = 0  # a round that the hero misses


class Removal(msgspec.Struct, frozen=True):
    """An item that has left the bag, with all that is needed to put it back."""

    item: Item
    index: int
    secret_power: str | None = None


class Purchase(msgspec.Struct, tag="buy"):
    item: Item
    price: int
    worn_before: int | None = None  # the id of what was then in the item's slot
    overflowed: Removal | None = None


class Sale(msgspec.Struct, tag="sell"):
    sold: list[Removal]  # in the order of their sale
    price: int  # for them all


Trade = Purchase | Sale


class Shop(msgspec.Struct):
    buying: dict[str, int]  # what the hero pays, by item
    selling: dict[str, int]  # what the hero is paid
    bought: list[str] = []  # on this visit
    trades: list[Trade] = []  # of this visit and not undone, oldest first

    def removals(self) -> list[Removal]:
        """All that undoing the trades would put back in the bag."""
        found = []
        for trade in self.trades:
            if isinstance(trade, Sale):
                found += trade.sold
            elif trade.overflowed:
                found.append(trade.overflowed)
        return found


class State(msgspec.Struct):
    hero: Hero
    ticks: int = 0
    rounds: int = 0
    cycles: int = 0
    last_id: int = HERO
    soldiers: list[Soldier] = []
    enemies: list[Enemy] = []  # oldest first, without those in battle
    buildings: list[Building] = []
    pickups: dict[int, str] = {}  # by place: GOLD_PILE or an item
    battle: Battle | None = None
    shop: Shop | None = None
    bosses: dict[str, Literal["alive", "dead"]] = {}  # those that have appeared
    secret_powers: dict[int, str] = {}  # by item id; hidden from the player (L32)
    damage_taken: dict[str, int] = {}  # by enemy
    kills: dict[str, int] = {}
    hero_damage: int = 0  # all that no building is credited with
    credits: dict[int, Credit] = {}  # by building id
    placements: list[Placement] = []  # oldest first
    killer: str | None = None
    ending: Ending | None = None

    def all_enemies(self) -> list[Enemy]:
        """The living, on the road or in battle."""
        return self.enemies + (self.battle.foes if self.battle else [])
