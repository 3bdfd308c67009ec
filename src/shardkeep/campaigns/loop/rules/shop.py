"""The shop at the Castle (L29-L32, L38)."""

from math import isqrt

from msgspec.structs import replace

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Buy, LeaveShop, Sell, SellDuplicates
from shardkeep.campaigns.loop.content.schema import ItemSpec, Market
from shardkeep.campaigns.loop.rules.goals import check_victory
from shardkeep.campaigns.loop.rules.inventory import (
    displaced_by,
    is_precious,
    receive_item,
    remove_from_bag,
)
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE, Item, Purchase, Sale, Shop

CLOSED = "The shop is not open."


def next_visit(cycles: int) -> int:
    """L29: the first of the cycles 1, 3, 6, 10, 15... that comes after `cycles`."""
    visits = (isqrt(8 * cycles + 1) - 1) // 2 + 1
    return visits * (visits + 1) // 2


def _is_due(run: Run) -> bool:
    cycles = run.state.cycles
    return run.hero.place == CASTLE and cycles > 0 and next_visit(cycles - 1) == cycles


def next_opening(run: Run) -> int:
    """The cycle of the next visit: the one just completed, while a battle holds that visit up."""
    cycles = run.state.cycles
    return cycles if run.state.battle and _is_due(run) else next_visit(cycles)


def open_if_due(run: Run) -> None:
    """Open the shop at the Castle and roll its prices (L29, L30)."""
    if not _is_due(run):
        return
    bands = run.rules.shop
    shop = run.state.shop = Shop({}, {})
    for kind, item in run.content.items.items():
        if item.market:
            shop.selling[kind] = _market_price(run, item.market)
        elif item.price:
            if _is_stocked(run, item):
                shop.buying[kind] = price_at(item.price, run.dice.uniform(*bands.buying))
            shop.selling[kind] = price_at(item.price, run.dice.uniform(*bands.selling))
    run.emit(events.ShopOpened())


def _is_stocked(run: Run, item: ItemSpec) -> bool:
    return item.stocked == "always" or (item.stocked == "if_ranged" and run.options.ranged)


def _market_price(run: Run, market: Market) -> int:
    """L38."""
    price = run.dice.between(market.low, market.high)
    match run.state.bosses.get(market.follows):
        case "alive":
            return price * market.boom
        case "dead":
            return price // market.bust
    return price


def ware(run: Run, kind: str) -> Item:
    """The item that buying would give (L36)."""
    is_weapon = run.content.items[kind].slot == "weapon"
    level = run.state.cycles + (run.options.shop_levels if is_weapon else 0)
    return Item(0, kind, level, bought=True)


def why_not_buy(run: Run, command: Buy) -> str | None:
    shop, ration, kind = run.state.shop, run.mode.ration, command.kind
    if shop is None:
        return CLOSED
    if kind not in shop.buying:
        return "The shop does not stock that."
    if ration and kind in ration.items:
        if sum(bought in ration.items for bought in shop.bought) >= ration.per_visit:
            names = " or ".join(run.content.items[item].name for item in ration.items)
            return f"{run.mode.name} mode allows only {ration.per_visit} {names} per visit."
    if (short := shop.buying[kind] - run.hero.gold) > 0:
        return f"You need {short} more gold."
    if (displaced := displaced_by(run, ware(run, kind))) and is_precious(run, displaced):
        return "Your bag is full of rare items. Sell or wear one first."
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


def _strength(run: Run, item: Item) -> int:
    """What tells two copies apart: their level, if they are weapons that grow with it."""
    is_weapon = run.content.items[item.kind].slot == "weapon"
    return item.level if is_weapon and run.options.weapon_growth else 0


def next_to_sell(run: Run, kind: str) -> Item | None:
    """The worst copy in the bag: the weakest, then one that was found, then the oldest (L31)."""
    copies = (item for item in run.hero.bag if item.kind == kind)
    return min(copies, key=lambda item: (_strength(run, item), item.bought), default=None)


def why_not_sell(run: Run, command: Sell) -> str | None:
    if run.state.shop is None:
        return CLOSED
    if next_to_sell(run, command.kind) is None:
        return "You have none in your bag."
    return None if command.kind in run.state.shop.selling else "The shop does not buy that."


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
        if item.kind not in best or _strength(run, item) > _strength(run, best[item.kind]):
            best[item.kind] = item
    return [
        item
        for item in hero.bag
        if (spec := items[item.kind]).slot and spec.price and not spec.rare
        if item != best[item.kind]
    ]


def duplicates_worth(run: Run) -> int:
    shop = run.state.shop
    return sum(shop.selling[item.kind] for item in duplicates(run)) if shop else 0


def why_not_sell_duplicates(run: Run, command: SellDuplicates) -> str | None:
    if run.state.shop is None:
        return CLOSED
    return None if duplicates(run) else "You have no duplicate gear."


def sell_duplicates(run: Run, command: SellDuplicates) -> None:
    _sell_items(run, duplicates(run))


def why_not_leave(run: Run, command: LeaveShop) -> str | None:
    return None if run.state.shop else CLOSED


def leave(run: Run, command: LeaveShop) -> None:
    run.state.shop = None
    run.emit(events.ShopClosed())


def price_at(price: int, percent: float) -> int:
    return round(price * percent / 100)
