"""The hero's gold, experience, hand, bag and gear, and what a full bag gives up (L20-L28)."""

from collections.abc import Sequence

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Drink, Equip, Unequip
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Card, Item, Removal
from shardkeep.engine.core.messages import Refusal, refuse

NO_POTION = refuse("no_potion")


def displaced_by(run: Run, gain: Item) -> Item | None:
    """What a full bag would lose if the hero received `gain`. That may be `gain`, unless bought."""
    bag = run.hero.bag
    if len(bag) < run.rules.hero.bag_size:
        return None
    items = [*bag, gain]
    last_potions = _last_potions(run, items)
    if unspared := _oldest_unspared(run, items, last_potions):
        return unspared

    def worth(item: Item) -> tuple[bool, bool, bool, int, int]:
        spec = run.content.items[item.kind]
        price = spec.price or 0
        for behaviour in spec.behaviours:
            price = behaviour.worth(price)
        return spec.saves_life, spec.is_precious, item in last_potions, price, item.level

    return min(bag if gain.bought else items, key=worth)


def next_to_go(run: Run) -> Item | None:
    """What a find of common gear would displace. `None` if there is room, or all is spared."""
    bag = run.hero.bag
    if len(bag) < run.rules.hero.bag_size:
        return None
    return _oldest_unspared(run, bag, _last_potions(run, bag))


def is_spared(run: Run, item: Item) -> bool:
    """Whether an item in the bag stays for as long as anything else can go."""
    return not _oldest_unspared(run, [item], _last_potions(run, run.hero.bag))


def _last_potions(run: Run, items: Sequence[Item]) -> list[Item]:
    specs = run.content.items
    newest_first = [item for item in reversed(items) if specs[item.kind].is_potion]
    return newest_first[: run.rules.overflow.potions_spared]


def _oldest_unspared(run: Run, items: Sequence[Item], last_potions: list[Item]) -> Item | None:
    for item in items:
        if not (item.bought or is_spared_rare(run, item) or item in last_potions):
            return item
    return None


def is_spared_rare(run: Run, item: Item) -> bool:
    return run.content.items[item.kind].is_precious and run.rules.overflow.spares_rares


def gain_gold(run: Run, amount: int) -> None:
    if amount:
        run.hero.gold += amount
        run.emit(events.Gained("gold", amount))


def gain_experience(run: Run, amount: int) -> None:
    if amount:
        run.hero.experience += amount
        run.emit(events.Gained("experience", amount))


def hand_is_full(run: Run) -> bool:
    return len(run.hero.hand) >= run.rules.hero.hand_size


def bag_is_full(run: Run) -> bool:
    return len(run.hero.bag) >= run.rules.hero.bag_size


def _pay_for_overflow(run: Run, overflow: events.Overflowed) -> None:
    run.emit(overflow)
    gain_gold(run, overflow.gold)
    gain_experience(run, overflow.experience)


def gain_card(run: Run, kind: str) -> None:
    """Add a card to the hand. A full hand turns its oldest into gold or experience (L22)."""
    if hand_is_full(run):
        oldest, options = run.hero.hand.pop(0).kind, run.options
        if run.dice.chance(run.rules.overflow.card_pays_gold_chance):
            overflow = events.Overflowed("card", oldest, gold=options.overflow_gold)
        else:
            overflow = events.Overflowed("card", oldest, experience=options.overflow_xp)
        _pay_for_overflow(run, overflow)
    card = Card(run.new_id(), kind)
    run.hero.hand.append(card)
    run.emit(events.Gained("card", kind=kind, id=card.id))


def gain_item(run: Run, kind: str) -> None:
    """Find an item of the present level."""
    receive_item(run, Item(run.new_id(), kind, run.state.cycles))


def receive_item(run: Run, item: Item) -> Removal | None:
    """Put a new item in the bag, and return what overflowed, if anything did (L27)."""
    displaced, removal = displaced_by(run, item), None
    run.hero.bag.append(item)
    if displaced:
        removal = remove_from_bag(run, displaced)
        pay = (run.options.overflow_gold, run.options.overflow_xp)
        _pay_for_overflow(run, events.Overflowed("item", displaced.kind, *pay))
    if displaced != item:
        roll_secret_power(run, item)
        run.emit(events.Gained("item", kind=item.kind, id=item.id))
    return removal


def roll_secret_power(run: Run, item: Item) -> None:
    """In Confusing mode, give a new rare item the power of another as well (L32)."""
    if run.has_secret_powers and run.content.items[item.kind].is_rare:
        others = [rare for rare in run.rare_items if rare != item.kind]
        run.state.secret_powers[item.id] = run.dice.pick(others)


def remove_from_bag(run: Run, item: Item) -> Removal:
    removal = Removal(item, run.hero.bag.index(item), run.state.secret_powers.get(item.id))
    lose_item(run, item)
    return removal


def restore_item(run: Run, removal: Removal) -> None:
    run.hero.bag.insert(removal.index, removal.item)
    if removal.secret_power:
        run.state.secret_powers[removal.item.id] = removal.secret_power


def lose_item(run: Run, item: Item) -> None:
    hero = run.hero
    run.state.secret_powers.pop(item.id, None)
    if item in hero.bag:
        hero.bag.remove(item)
    else:
        hero.worn = {slot: worn for slot, worn in hero.worn.items() if worn != item}


def heal_hero(run: Run, amount: int, source: int) -> int:
    """Returns the health that he regained."""
    amount = min(amount, run.full_health - run.hero.health)
    if amount:
        run.hero.health += amount
        run.emit(events.Healed(HERO, source, amount / 100, run.hero.health / 100))
    return amount


def revive(run: Run) -> bool:
    """Spend an item that saves the hero's life, or else one that does so in secret (L20, L32)."""
    items, secrets = run.content.items, run.state.secret_powers
    powers = [(item, item.kind) for item in run.hero.bag]
    powers += [(item, secrets[item.id]) for item in run.hero.worn.values() if item.id in secrets]
    for item, power in powers:
        if items[power].saves_life:
            lose_item(run, item)
            for behaviour in items[power].behaviours:
                behaviour.on_death(run, item.kind)
            return True
    return False


def in_bag(run: Run, item_id: int) -> Item | None:
    for item in run.hero.bag:
        if item.id == item_id:
            return item
    return None


def why_not_equip(run: Run, command: Equip) -> Refusal | None:
    item = in_bag(run, command.item)
    if item is None:
        return refuse("no_such_item")
    return None if run.content.items[item.kind].slot else refuse("not_wearable", item=item.kind)


def equip(run: Run, command: Equip) -> None:
    """Wear an item from the bag. What its slot held goes into the bag (L28)."""
    item = in_bag(run, command.item)
    assert item
    slot = run.content.items[item.kind].slot
    assert slot
    run.hero.bag.remove(item)
    if slot in run.hero.worn:
        unequip(run, Unequip(slot))
    run.hero.worn[slot] = item
    run.emit(events.Equipped(item.id, item.kind))


def why_not_unequip(run: Run, command: Unequip) -> Refusal | None:
    if command.slot not in run.hero.worn:
        return refuse("slot_empty", slot=command.slot)
    return refuse("bag_full") if bag_is_full(run) else None


def unequip(run: Run, command: Unequip) -> None:
    item = run.hero.worn.pop(command.slot)
    run.hero.bag.append(item)
    run.emit(events.Unequipped(item.id, item.kind))


def potions(run: Run) -> list[Item]:
    specs = run.content.items
    return [item for item in run.hero.bag if specs[item.kind].is_potion]


def why_not_drink(run: Run, command: Drink) -> Refusal | None:
    if not potions(run):
        return NO_POTION
    return refuse("full_health") if run.hero.health >= run.full_health else None


def drink(run: Run, command: Drink) -> None:
    """Drink the oldest potion that was found, or else the oldest that was bought (L26)."""
    potion = min(potions(run), key=lambda potion: potion.bought)
    lose_item(run, potion)
    run.emit(events.Drank(potion.kind))
    for behaviour in run.content.items[potion.kind].behaviours:
        behaviour.on_drink(run, potion.id)
