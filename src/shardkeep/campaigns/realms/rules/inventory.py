"""The three sections of the inventory, and what is worn from them (R15, R21)."""

from collections.abc import Iterator

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import (
    Armour,
    ItemSpec,
    Potion,
    Section,
    Slot,
    Weapon,
)
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.engine.core.messages import Refusal, refuse

NOT_CARRIED = refuse("not_carried")
SLOTS: tuple[Slot, ...] = ("weapon", "head", "chest", "boots")
SECTIONS: tuple[Section, ...] = ("armour", "weapon", "potion")


def section_of(spec: ItemSpec) -> Section:
    return (
        "armour" if isinstance(spec, Armour) else "weapon" if isinstance(spec, Weapon) else "potion"
    )


def slot_of(spec: Armour | Weapon) -> Slot:
    return spec.slot if isinstance(spec, Armour) else "weapon"


def bag_for(run: Run, kind: str) -> list[Item | None]:
    return run.hero.bags[section_of(run.content.items[kind])]


def carried(run: Run) -> Iterator[Item]:
    return (item for bag in run.hero.bags.values() for item in bag if item)


def find(run: Run, item_id: int) -> Item | None:
    return next((item for item in carried(run) if item.id == item_id), None)


def is_worn(run: Run, item: Item) -> bool:
    return item.id in run.hero.worn.values()


def owned(run: Run, kind: str) -> int:
    """How many the inventory holds, not counting the pouch."""
    return sum(item.count for item in bag_for(run, kind) if item and item.kind == kind)


def room_for(run: Run, kind: str) -> int:
    stack = _stack(run, kind)
    slots = (item for item in bag_for(run, kind) if item is None or item.kind == kind)
    return sum(stack - item.count if item else stack for item in slots)


def no_room(run: Run, kind: str) -> Refusal:
    return refuse("no_room", section=section_of(run.content.items[kind]))


def store(run: Run, kind: str, count: int = 1) -> Item:
    """Fill stacks, then empty slots. There must be room. Returns the last slot's item."""
    bag, stack = bag_for(run, kind), _stack(run, kind)
    while True:
        item = next((i for i in bag if i and i.kind == kind and i.count < stack), None)
        if item is None:
            item = bag[bag.index(None)] = Item(run.new_id(), kind, 0)
        added = min(count, stack - item.count)
        item.count, count = item.count + added, count - added
        if not count:
            return item


def remove(run: Run, item: Item, count: int) -> None:
    item.count -= count
    if not item.count:
        bag = bag_for(run, item.kind)
        bag[bag.index(item)] = None


def _stack(run: Run, kind: str) -> int:
    return run.rules.items.potion_stack if kind in run.tables.potions else 1


def wearing_needs(run: Run, kind: str) -> Refusal | None:
    """What keeps the hero from using an item, whether or not he carries one."""
    spec = run.content.items[kind]
    if isinstance(spec, Potion) or run.hero.level >= spec.level_req:
        return None
    return refuse("item_needs_level", item=kind, level=spec.level_req)


def why_not_equip(run: Run, command: commands.Equip) -> Refusal | None:
    if (item := find(run, command.item)) is None:
        return NOT_CARRIED
    spec = run.content.items[item.kind]
    if isinstance(spec, Potion):
        return refuse("potion_not_worn")
    if is_worn(run, item):
        return refuse("already_equipped", item=item.kind)
    return wearing_needs(run, item.kind)


def equip(run: Run, command: commands.Equip) -> None:
    item = find(run, command.item)
    assert item
    spec = run.content.items[item.kind]
    assert not isinstance(spec, Potion)
    run.hero.worn[slot_of(spec)] = item.id
    run.emit(events.Equipped(item.id, item.kind))


def why_not_unequip(run: Run, command: commands.Unequip) -> Refusal | None:
    if command.slot == "weapon":
        return refuse("weapon_needed")
    return None if command.slot in run.hero.worn else refuse("nothing_worn")


def unequip(run: Run, command: commands.Unequip) -> None:
    item = find(run, run.hero.worn.pop(command.slot))
    assert item
    run.emit(events.Unequipped(item.id, item.kind))


def why_not_move(run: Run, command: commands.Move) -> Refusal | None:
    if (item := find(run, command.item)) is None:
        return NOT_CARRIED
    bag = bag_for(run, item.kind)
    if not 0 <= command.slot < len(bag):
        return refuse("no_such_slot")
    return refuse("already_there") if bag[command.slot] is item else None


def move(run: Run, command: commands.Move) -> None:
    item = find(run, command.item)
    assert item
    bag = bag_for(run, item.kind)
    other = bag[command.slot]
    if other and other.kind == item.kind and other.count < _stack(run, item.kind):
        _merge_stacks(run, item, other)
    else:
        bag[bag.index(item)], bag[command.slot] = other, item
    run.emit(events.Arranged(section_of(run.content.items[item.kind])))


def why_not_sort(run: Run, command: commands.Sort) -> Refusal | None:
    return None if any(run.hero.bags[command.section]) else refuse("nothing_to_sort")


def sort(run: Run, command: commands.Sort) -> None:
    """Order by type, armour or damage, then modifier. Potions merge into the fewest stacks."""
    bag = run.hero.bags[command.section]
    for index, item in enumerate(bag):
        for later in bag[index + 1 :]:
            if item and later and later.kind == item.kind:
                _merge_stacks(run, later, item)
    items = sorted(filter(None, bag), key=lambda item: (_rank(run, item.kind), item.kind))
    bag[:] = [*items, *[None] * (len(bag) - len(items))]
    run.emit(events.Arranged(command.section))


def _merge_stacks(run: Run, item: Item, into: Item) -> None:
    poured = min(item.count, _stack(run, item.kind) - into.count)
    into.count += poured
    remove(run, item, poured)


def _rank(run: Run, kind: str) -> tuple[int, str, int, int]:
    spec, by_effect = run.content.items[kind], run.rules.items.sorts_by_effect
    if isinstance(spec, Armour):
        return SLOTS.index(spec.slot), "", -spec.armour, -spec.resist_level if by_effect else 0
    if isinstance(spec, Weapon):
        return 0, spec.kind, -spec.damage, -spec.debuff_level if by_effect else 0
    return 0, spec.kind, -spec.level, 0
