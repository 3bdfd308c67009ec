"""The shop at the Castle (L29-L32, L38)."""

from math import isqrt

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Buy, LeaveShop, Sell, SellDuplicates
from shardkeep.campaigns.loop.rules.belongings import bag_is_full, gain_item, lose_item
from shardkeep.campaigns.loop.rules.goals import check_victory
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.specs import ItemSpec, Market
from shardkeep.campaigns.loop.state import CASTLE, Item, Shop

CLOSED = "The shop is not open."


def next_visit(cycles: int) -> int:
    """L29: the first of the cycles 1, 3, 6, 10, 15... that comes after `cycles`."""
    visits = (isqrt(8 * cycles + 1) - 1) // 2 + 1
    return visits * (visits + 1) // 2


def open_if_due(run: Run) -> None:
    """L29 and L30."""
    cycles, bands = run.state.cycles, run.rules.shop
    if run.hero.place != CASTLE or next_visit(cycles - 1) != cycles:
        return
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
    return Item(0, kind, run.state.cycles + (run.options.shop_levels if is_weapon else 0))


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
    return "Your bag is full." if bag_is_full(run) else None


def buy(run: Run, command: Buy) -> None:
    shop, kind = run.state.shop, command.kind
    assert shop
    run.hero.gold -= shop.buying[kind]
    shop.bought.append(kind)
    run.emit(events.Bought(kind, shop.buying[kind]))
    gain_item(run, kind, ware(run, kind).level)


def next_to_sell(run: Run, kind: str) -> Item | None:
    """L31: the oldest."""
    return next((item for item in run.hero.bag if item.kind == kind), None)


def why_not_sell(run: Run, command: Sell) -> str | None:
    if run.state.shop is None:
        return CLOSED
    if next_to_sell(run, command.kind) is None:
        return "You have none in your bag."
    return None if command.kind in run.state.shop.selling else "The shop does not buy that."


def sell(run: Run, command: Sell) -> None:
    item = next_to_sell(run, command.kind)
    assert item
    _sell_item(run, item)


def _sell_item(run: Run, item: Item) -> None:
    assert run.state.shop
    price = run.state.shop.selling[item.kind]
    lose_item(run, item)
    run.hero.gold += price
    run.emit(events.Sold(item.kind, price))
    check_victory(run)


def duplicates(run: Run) -> list[Item]:
    """Common gear in the bag of which the hero has another that is at least as good."""
    items, hero = run.content.items, run.hero

    def strength(item: Item) -> int:
        return item.level if run.options.weapon_growth and items[item.kind].slot == "weapon" else 0

    best: dict[str, Item] = {}
    for item in (*hero.worn.values(), *reversed(hero.bag)):  # ties go to the worn, then the newest
        if item.kind not in best or strength(item) > strength(best[item.kind]):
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
    for item in duplicates(run):
        if not run.state.ending:
            _sell_item(run, item)


def why_not_leave(run: Run, command: LeaveShop) -> str | None:
    return None if run.state.shop else CLOSED


def leave(run: Run, command: LeaveShop) -> None:
    run.state.shop = None
    run.emit(events.ShopClosed())


def price_at(price: int, percent: float) -> int:
    return round(price * percent / 100)
