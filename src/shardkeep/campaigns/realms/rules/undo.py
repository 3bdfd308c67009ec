"""Taking back the trades of a visit to a hub, at the price that was paid (R38).

Each undo moves the same goods and the same gold the other way, once, so none can make a profit.
"""

from typing import TypeVar

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.rules import equipment, inventory, pouch, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Flask, Item, Trade
from shardkeep.engine.core.messages import Refusal, refuse

T = TypeVar("T", Item, Flask)


def next_trade(run: Run) -> Trade | None:
    """The latest trade that can be undone now. One that cannot does not block the earlier ones."""
    return next((it for it in reversed(run.scene.trades) if not obstacle(run, it)), None)


def obstacle(run: Run, trade: Trade) -> Refusal | None:
    """What keeps this trade from being undone now."""
    if trade.action == "buy":
        return _why_not_return(run, trade)
    if trade.action == "sell":
        return _why_not_buy_back(run, trade)
    return _why_not_downgrade(run, trade)


def why_not_undo_trade(run: Run, command: commands.UndoTrade) -> Refusal | None:
    if not run.scene.trades:
        return refuse("no_trade")
    return None if next_trade(run) else obstacle(run, run.scene.trades[-1])


def undo_trade(run: Run, command: commands.UndoTrade) -> None:
    trade = next_trade(run)
    assert trade
    run.scene.trades = [other for other in run.scene.trades if other is not trade]
    if trade.action == "buy":
        _return(run, trade)
    elif trade.action == "sell":
        _buy_back(run, trade)
    else:
        _downgrade(run, trade)
    run.emit(events.TradeUndone(trade.action, trade.kind, trade.price, trade.count))


def _why_not_return(run: Run, trade: Trade) -> Refusal | None:
    if pouch.held(run, trade.kind) < trade.count:
        return refuse("purchase_gone", item=trade.kind)
    is_in_hand = trade.kind == equipment.loadout(run).kinds["weapon"]
    if (
        is_in_hand
        and inventory.owned(run, trade.kind) == trade.count
        and not _replacement(run, trade)
    ):
        return refuse("only_weapon", item=trade.kind)
    return None


def _return(run: Run, trade: Trade) -> None:
    """The newest spares go first, then the piece that is worn or the potions in the pouch."""
    run.hero.gold += trade.price
    owed = trade.count
    copies = [item for item in inventory.carried(run) if item.kind == trade.kind]
    for item in sorted(copies, key=lambda item: (inventory.is_worn(run, item), -item.id)):
        if owed and inventory.is_worn(run, item):
            _take_off(run, trade)
        taken = min(owed, item.count)
        inventory.remove(run, item, taken)
        owed -= taken
    for flask in filter(None, run.hero.pouch):
        if flask.kind == trade.kind:
            flask.count -= owed


def _take_off(run: Run, trade: Trade) -> None:
    spec = run.content.items[trade.kind]
    assert not isinstance(spec, Potion)
    if item := _replacement(run, trade):
        inventory.equip(run, commands.Equip(item.id))
    else:
        inventory.unequip(run, commands.Unequip(inventory.slot_of(spec)))


def _replacement(run: Run, trade: Trade) -> Item | None:
    """What replaces a returned piece: the one worn before it, or else the strongest weapon."""
    spares = [item for item in inventory.carried(run) if item.kind != trade.kind]
    if before := next((item for item in spares if item.kind == trade.worn_before), None):
        return before
    if trade.kind not in run.tables.weapons:
        return None
    weapons = [
        item
        for item in spares
        if item.kind in run.tables.weapons and not inventory.wearing_needs(run, item.kind)
    ]
    return max(
        weapons, key=lambda it: equipment.loadout(run, it.kind).damage_per_second, default=None
    )


def _why_not_buy_back(run: Run, trade: Trade) -> Refusal | None:
    if reason := shop.why_not_pay(run, trade.price):
        return reason
    return (
        inventory.no_room(run, trade.kind) if shop.room_for(run, trade.kind) < trade.count else None
    )


def _buy_back(run: Run, trade: Trade) -> None:
    """Undo a sale. The item goes back to its own slot if that is free, or else to any."""
    run.hero.gold -= trade.price
    bag = inventory.bag_for(run, trade.kind)
    if trade.emptied and trade.emptied.index < len(bag) and not bag[trade.emptied.index]:
        bag[trade.emptied.index] = Item(trade.emptied.item, trade.kind, trade.count)
    elif inventory.room_for(run, trade.kind) >= trade.count:
        inventory.store(run, trade.kind, trade.count)
    else:
        shop.hand_over(run, trade.kind, trade.count)


def _why_not_downgrade(run: Run, trade: Trade) -> Refusal | None:
    """A section's upgrades are refused or allowed alike, so its latest is always undone first."""
    hero, size = run.hero, _previous_size(run, trade.kind)
    if trade.kind == "pouch":
        is_full = len(_stacks_to_unpack(run, size)) > hero.bags["potion"].count(None)
        return refuse("no_room_to_unpack") if is_full else None
    bag = next(bag for section, bag in hero.bags.items() if section == trade.kind)
    if sum(map(bool, bag)) > size:
        return refuse("too_full_to_shrink", section=trade.kind)
    return None


def _downgrade(run: Run, trade: Trade) -> None:
    """What lay in the slots that close moves to free ones."""
    hero, size = run.hero, _previous_size(run, trade.kind)
    hero.gold += trade.price
    hero.upgrades[trade.kind] -= 1
    if trade.kind == "pouch":
        for kind, count in _stacks_to_unpack(run, size):
            inventory.store(run, kind, count)
        hero.pouch = _shrunk(hero.pouch, size)[0]
    for section, bag in hero.bags.items():
        if section == trade.kind:
            bag[:] = _shrunk(bag, size)[0]


def _previous_size(run: Run, section: str) -> int:
    return run.tables.upgrades[section].levels[run.hero.upgrades[section] - 2].slots


def _stacks_to_unpack(run: Run, size: int) -> list[tuple[str, int]]:
    """The potions that a pouch of this size would have no slot for, by kind and count."""
    stack = run.rules.items.potion_stack
    return [
        (flask.kind, min(stack, left))
        for flask in _shrunk(run.hero.pouch, size)[1]
        for left in range(flask.count, 0, -stack)
    ]


def _shrunk(slots: list[T | None], size: int) -> tuple[list[T | None], list[T]]:
    """The first `size` slots with their gaps filled from the others, and what is left over."""
    moving = [thing for thing in slots[size:] if thing]
    return [thing or (moving.pop(0) if moving else None) for thing in slots[:size]], moving
