"""The hero's gold, experience, hand, bag and equipment (L20, L22, L25-L28)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Drink, Equip, Unequip
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Card, Item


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


def gain_card(run: Run, kind: str) -> None:
    """L22."""
    if hand_is_full(run):
        run.emit(events.Overflowed("card", run.hero.hand.pop(0).kind))
        if run.dice.chance(run.rules.overflow.card_pays_gold_chance):
            gain_gold(run, run.options.overflow_gold)
        else:
            gain_experience(run, run.options.overflow_xp)
    card = Card(run.new_id(), kind)
    run.hero.hand.append(card)
    run.emit(events.Gained("card", kind=kind, id=card.id))


def gain_item(run: Run, kind: str, level: int | None = None) -> None:
    """L27, and the secret power of L32."""
    if bag_is_full(run):
        oldest = run.hero.bag[0]
        lose_item(run, oldest)
        run.emit(events.Overflowed("item", oldest.kind))
        gain_gold(run, run.options.overflow_gold)
        gain_experience(run, run.options.overflow_xp)
    item = Item(run.new_id(), kind, run.state.cycles if level is None else level)
    if run.mode.secret_powers and run.content.items[kind].rare:
        if others := [rare for rare in run.rare_items if rare != kind]:
            run.state.secret_powers[item.id] = run.dice.pick(others)
    run.hero.bag.append(item)
    run.emit(events.Gained("item", kind=kind, id=item.id))


def lose_item(run: Run, item: Item) -> None:
    hero = run.hero
    run.state.secret_powers.pop(item.id, None)
    if item in hero.bag:
        hero.bag.remove(item)
    else:
        hero.worn = {slot: worn for slot, worn in hero.worn.items() if worn != item}


def heal_hero(run: Run, amount: int, source: int) -> None:
    amount = min(amount, run.full_health - run.hero.health)
    if amount:
        run.hero.health += amount
        run.emit(events.Healed(HERO, source, amount / 100, run.hero.health / 100))


def revive(run: Run) -> bool:
    """L20 and L32: spend a Ring, or else a worn item with its secret power."""
    items, powers = run.content.items, run.state.secret_powers
    rings = [item for item in run.hero.bag if items[item.kind].revives]
    hosts = [i for i in run.hero.worn.values() if i.id in powers and items[powers[i.id]].revives]
    if not (saviours := rings + hosts):
        return False
    lose_item(run, saviours[0])
    run.hero.health = run.full_health
    run.emit(events.Revived(saviours[0].kind, run.full_health / 100))
    return True


def in_bag(run: Run, item_id: int) -> Item | None:
    for item in run.hero.bag:
        if item.id == item_id:
            return item
    return None


def why_not_equip(run: Run, command: Equip) -> str | None:
    item = in_bag(run, command.item)
    if item is None:
        return "That item is not in your bag."
    spec = run.content.items[item.kind]
    return None if spec.slot else f"{spec.name} cannot be worn."


def equip(run: Run, command: Equip) -> None:
    """L28."""
    item = in_bag(run, command.item)
    assert item
    slot = run.content.items[item.kind].slot
    assert slot
    run.hero.bag.remove(item)
    if slot in run.hero.worn:
        unequip(run, Unequip(slot))
    run.hero.worn[slot] = item
    run.emit(events.Equipped(item.id, item.kind))


def why_not_unequip(run: Run, command: Unequip) -> str | None:
    if command.slot not in run.hero.worn:
        return f"Your {command.slot} slot is empty."
    return "Your bag is full." if bag_is_full(run) else None


def unequip(run: Run, command: Unequip) -> None:
    item = run.hero.worn.pop(command.slot)
    run.hero.bag.append(item)
    run.emit(events.Unequipped(item.id, item.kind))


def potions(run: Run) -> list[Item]:
    specs = run.content.items
    return [item for item in run.hero.bag if specs[item.kind].restores]


def why_not_drink(run: Run, command: Drink) -> str | None:
    if not potions(run):
        return "You have no potion."
    return "You are already at full health." if run.hero.health >= run.full_health else None


def drink(run: Run, command: Drink) -> None:
    """L26."""
    potion = potions(run)[0]
    lose_item(run, potion)
    run.emit(events.Drank(potion.kind))
    heal_hero(run, run.full_health, potion.id)
