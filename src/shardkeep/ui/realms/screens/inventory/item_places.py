"""The places that an item can be taken from or put in, and what doing so means."""

from dataclasses import dataclass

from shardkeep.campaigns.realms.commands import Assign, Drop, Equip, Move, Unequip
from shardkeep.campaigns.realms.content.schema import Potion, Section, Slot
from shardkeep.campaigns.realms.rules import inventory, pouch
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.engine.core.messages import Command


@dataclass(frozen=True)
class InBag:
    section: Section
    index: int

    def __str__(self) -> str:
        return f"bag:{self.section}:{self.index}"


@dataclass(frozen=True)
class Worn:
    slot: Slot

    def __str__(self) -> str:
        return f"worn:{self.slot}"


@dataclass(frozen=True)
class InPouch:
    index: int

    def __str__(self) -> str:
        return f"pouch:{self.index}"


@dataclass(frozen=True)
class Ground:
    def __str__(self) -> str:
        return "ground"


Place = InBag | Worn | InPouch | Ground  # as text, each is the name of its control


def item_at(run: Run, place: Place) -> Item | None:
    match place:
        case InBag(section, index):
            return run.hero.bags[section][index]
        case Worn(slot) if slot in run.hero.worn:
            return inventory.find(run, run.hero.worn[slot])
    return None


def kind_at(run: Run, place: Place) -> str | None:
    thing = run.hero.pouch[place.index] if isinstance(place, InPouch) else item_at(run, place)
    return thing.kind if thing else None


def transfer(run: Run, source: Place, target: Place) -> list[Command]:
    """The commands that carry a thing from one place to another; none if it cannot go there."""
    item, kind = item_at(run, source), kind_at(run, source)
    if kind is None or source == target:
        return []
    spec = run.content.items[kind]
    match source, target:
        case _, InPouch(index) if isinstance(spec, Potion):
            return [Assign(index, kind)]
        case InPouch(index), InBag("potion"):
            return [Assign(index)]
        case InBag(), Worn(slot) if item and not isinstance(spec, Potion):
            return [Equip(item.id)] if slot == inventory.slot_of(spec) else []
        case InBag(), InBag(section, index) if item and section == inventory.section_of(spec):
            return [Move(item.id, index)]
        case Worn(slot), InBag(section, index) if item and section == inventory.section_of(spec):
            return (
                [Unequip(slot)] if item_at(run, target) else [Unequip(slot), Move(item.id, index)]
            )
        case _, Ground() if item:
            return [Drop(item.id)]
    return []


def usual_command(run: Run, place: Place) -> Command | None:
    """What Enter or a right click does: put on, take off, pack or unpack."""
    if isinstance(place, InPouch):
        return Assign(place.index) if kind_at(run, place) else None
    if (item := item_at(run, place)) is None:
        return None
    spec = run.content.items[item.kind]
    if isinstance(spec, Potion):
        return Assign(pouch_slot_for(run, item.kind), item.kind)
    return Unequip(inventory.slot_of(spec)) if inventory.is_worn(run, item) else Equip(item.id)


def pouch_slot_for(run: Run, kind: str) -> int:
    """Its own, or an empty one, or one that has run dry, or else the last."""
    if (own := pouch.slot_holding(run, kind)) is not None:
        return own
    flasks = run.hero.pouch
    unused = [index for index, flask in enumerate(flasks) if not flask]
    dry = [index for index, flask in enumerate(flasks) if flask and not flask.count]
    return [*unused, *dry, len(flasks) - 1][0]
