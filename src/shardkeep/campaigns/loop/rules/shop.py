"""The shop at the Castle (L29-L32, L38)."""

from math import isqrt

from msgspec.structs import replace

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Buy, LeaveShop, Sell, SellDuplicates
from shardkeep.campaigns.loop.rules.goals import check_victory
from shardkeep.campaigns.loop.rules.inventory import (
    displaced_by,
    is_spared_rare,
    receive_item,
    remove_from_bag,
)
from shardkeep.campaigns.loop.rules.settling import settle_sales
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE, Item, Purchase, Sale, Shop
from shardkeep.engine.core.messages import Refusal, refuse

CLOSED = refuse("shop_closed")


def next_visit(cycles: int) -> int:
    """The first of the cycles 1, 3, 6, 10, 15... that comes after `cycles` (L29)."""
    visits = (isqrt(8 * cycles + 1) - 1) // 2 + 1
    return visits * (visits + 1) // 2


def _is_due(run: Run) -> bool:
    cycles = run.state.cycles
    return run.hero.place == CASTLE and cycles > 0 and next_visit(cycles - 1) == cycles


def next_opening(run: Run) -> int:
    """The cycle after which the shop next opens. A battle at the Castle delays it."""
    cycles = run.state.cycles
    return cycles if run.state.battle and _is_due(run) else next_visit(cycles)


def open_if_due(run: Run) -> None:
    """Open the shop at the Castle and roll its prices (L29, L30)."""
    if not (run.has_shop and _is_due(run)):
        return
    bands = run.rules.shop
    shop = run.state.shop = Shop({}, {})
    for kind, item in run.content.items.items():
        prices = (behaviour.roll_price(run) for behaviour in item.behaviours)
        if (price := next((p for p in prices if p is not None), None)) is not None:
            shop.selling[kind] = price
        elif item.price:
            if item.stocked == "always" or (item.stocked == "if_ranged" and run.options.ranged):
                shop.buying[kind] = price_at(item.price, run.dice.uniform(*bands.buying))
            shop.selling[kind] = price_at(item.price, run.dice.uniform(*bands.selling))
    run.emit(events.ShopOpened())


def ware(run: Run, kind: str) -> Item:
    """The item that buying would give (L36)."""
    is_weapon = run.content.items[kind].slot == "weapon"
    level = run.state.cycles + (run.options.shop_levels if is_weapon else 0)
    return Item(0, kind, level, bought=run.rules.overflow.spares_purchases)


def why_not_buy(run: Run, command: Buy) -> Refusal | None:
    shop, ration, kind = run.state.shop, run.mode.ration, command.kind
    if shop is None:
        return CLOSED
    if kind not in shop.buying:
        return refuse("not_stocked")
    if ration and kind in ration.items:
        if sum(bought in ration.items for bought in shop.bought) >= ration.per_visit:
            return refuse("rationed", mode=run.mode_id, most=ration.per_visit, items=ration.items)
    if (short := shop.buying[kind] - run.hero.gold) > 0:
        return refuse("too_little_gold", short=short)
    displaced = displaced_by(run, ware(run, kind))
    if displaced and is_spared_rare(run, displaced):
        return refuse("bag_full_of_rares")
    return None


def buy(run: Run, command: Buy) -> None:
    shop, kind = run.state.shop, command.kind
    assert shop
    item, price = replace(ware(run, kind), id=run.new_id()), shop.buying[kind]
    slot = run.content.items[kind].slot
    worn = run.hero.worn.get(slot) if slot else None
    run.hero.gold -= price
    shop.bought.append(kind)
    run.emit(events.Bought(kind, price))
    overflowed = receive_item(run, item)
    shop.trades.append(Purchase(item, price, worn.id if worn else None, overflowed))
    check_victory(run)


def shown_level(run: Run, item: Item) -> int:
    """What tells two copies apart: their level, if they are weapons that grow with it."""
    is_weapon = run.content.items[item.kind].slot == "weapon"
    return item.level if is_weapon and run.options.weapon_growth else 0


def next_to_sell(run: Run, kind: str) -> Item | None:
    """The worst copy in the bag: the weakest, then one that was found, then the oldest (L31)."""
    copies = (item for item in run.hero.bag if item.kind == kind)
    if not run.rules.shop.takes_weakest_copy:
        return next(copies, None)
    return min(copies, key=lambda item: (shown_level(run, item), item.bought), default=None)


def why_not_sell(run: Run, command: Sell) -> Refusal | None:
    if run.state.shop is None:
        return CLOSED
    if next_to_sell(run, command.kind) is None:
        return refuse("none_to_sell")
    return None if command.kind in run.state.shop.selling else refuse("not_wanted")


def sell(run: Run, command: Sell) -> None:
    item = next_to_sell(run, command.kind)
    assert item
    _sell_items(run, [item])


def _sell_items(run: Run, items: list[Item]) -> None:
    """Sell them as one trade, stopping if a sale wins the game."""
    shop, sale = run.state.shop, Sale([], 0)
    assert shop
    shop.trades.append(sale)
    for item in items:
        price = shop.selling[item.kind]
        sale.sold.append(remove_from_bag(run, item))
        sale.price += price
        run.hero.gold += price
        run.emit(events.Sold(item.kind, price))
        check_victory(run)
        if run.state.ending:
            return


def duplicates(run: Run) -> list[Item]:
    """Common gear in the bag of which the hero has another that is at least as good."""
    items, hero = run.content.items, run.hero
    # Of equals it keeps the worn one, then one that was bought, then the newest.
    carried = sorted(hero.bag, key=lambda item: item.bought)
    best: dict[str, Item] = {}
    for item in (*hero.worn.values(), *reversed(carried)):
        if item.kind not in best or shown_level(run, item) > shown_level(run, best[item.kind]):
            best[item.kind] = item
    return [
        item
        for item in hero.bag
        if (spec := items[item.kind]).slot and spec.price and not spec.is_rare
        if item != best[item.kind]
    ]


def duplicates_worth(run: Run) -> int:
    shop = run.state.shop
    return sum(shop.selling[item.kind] for item in duplicates(run)) if shop else 0


def why_not_sell_duplicates(run: Run, command: SellDuplicates) -> Refusal | None:
    if run.state.shop is None:
        return CLOSED
    return None if duplicates(run) else refuse("no_duplicates")


def sell_duplicates(run: Run, command: SellDuplicates) -> None:
    _sell_items(run, duplicates(run))


def why_not_leave(run: Run, command: LeaveShop) -> Refusal | None:
    return None if run.state.shop else CLOSED


def leave(run: Run, command: LeaveShop) -> None:
    settle_sales(run)
    run.state.shop = None
    run.emit(events.ShopClosed())


def price_at(price: int, percent: float) -> int:
    return round(price * percent / 100)
