"""Buying, selling and upgrades (R22, R24)."""

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import Potion, UpgradeLevel, rounded_down
from shardkeep.campaigns.realms.rules import equipment, inventory, pouch
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station, in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import EmptiedSlot, Trade
from shardkeep.engine.core.messages import Refusal, refuse


def stock(run: Run, merchant: str) -> list[str]:
    tables, theme = run.tables, run.region.theme
    if merchant == "blacksmith":
        weapons = [
            kind
            for kind, spec in tables.weapons.items()
            if spec.debuff in (theme, None) and not spec.is_prize
        ]
        return weapons + [
            kind for kind, spec in tables.armour.items() if spec.resist in (theme, None)
        ]
    return [
        kind
        for kind, spec in tables.potions.items()
        if not spec.resist_levels or spec.kind == f"{theme}_resistance"
    ]


def sale_price(run: Run, kind: str) -> int:
    return rounded_down(run.content.items[kind].cost * run.rules.items.sale_share)


def merchant_in_reach(run: Run) -> Station | None:
    station = in_reach(run)
    return station if station and station.kind in MERCHANTS else None


def why_not_buy(run: Run, command: commands.Buy) -> Refusal | None:
    if (merchant := merchant_in_reach(run)) is None:
        return refuse("buy_away")
    if command.kind not in stock(run, merchant.kind):
        return refuse("not_sold")
    if reason := why_not_pay(run, run.content.items[command.kind].cost * command.count):
        return reason
    return (
        inventory.no_room(run, command.kind)
        if room_for(run, command.kind) < command.count
        else None
    )


def buy(run: Run, command: commands.Buy) -> None:
    kind, spec = command.kind, run.content.items[command.kind]
    price = spec.cost * command.count
    worn = (
        None
        if isinstance(spec, Potion)
        else equipment.loadout(run).kinds.get(inventory.slot_of(spec))
    )
    run.hero.gold -= price
    hand_over(run, kind, command.count)
    run.scene.trades.append(Trade("buy", kind, price, command.count, worn_before=worn))
    run.emit(events.Bought(kind, price, command.count))


def room_for(run: Run, kind: str) -> int:
    """How many a merchant could hand over: into the inventory and the pouch together."""
    return inventory.room_for(run, kind) + pouch.space_for(run, kind)


def hand_over(run: Run, kind: str, count: int) -> None:
    """A potion with a slot in the pouch goes there first. There must be room."""
    pouched = min(count, pouch.space_for(run, kind))
    for flask in filter(None, run.hero.pouch):
        if flask.kind == kind:
            flask.count += pouched
    if count > pouched:
        inventory.store(run, kind, count - pouched)


def why_not_sell(run: Run, command: commands.Sell) -> Refusal | None:
    if merchant_in_reach(run) is None:
        return refuse("sell_away")
    if (item := inventory.find(run, command.item)) is None:
        return inventory.NOT_CARRIED
    if inventory.is_worn(run, item):
        return refuse("sell_equipped")
    return refuse("fewer_carried", count=item.count) if command.count > item.count else None


def sell(run: Run, command: commands.Sell) -> None:
    item = inventory.find(run, command.item)
    assert item
    price = sale_price(run, item.kind) * command.count
    run.hero.gold += price
    slot = EmptiedSlot(inventory.bag_for(run, item.kind).index(item), item.id)
    inventory.remove(run, item, command.count)
    emptied = None if item.count else slot
    run.scene.trades.append(Trade("sell", item.kind, price, command.count, emptied=emptied))
    run.emit(events.Sold(item.kind, price, command.count))


def next_upgrade(run: Run, section: str) -> UpgradeLevel | None:
    return next(iter(run.tables.upgrades[section].levels[run.hero.upgrades[section] :]), None)


def why_not_upgrade(run: Run, command: commands.Upgrade) -> Refusal | None:
    if command.section not in run.hero.upgrades:
        return refuse(
            "unknown_id", what="section", given=command.section, known=[*run.hero.upgrades]
        )
    if (level := next_upgrade(run, command.section)) is None:
        return refuse("fully_upgraded")
    if run.hero.level < level.level_req:
        return refuse("upgrade_needs_level", level=level.level_req)
    return refuse("upgrade_in_stage") if run.stage else why_not_pay(run, level.cost)


def upgrade(run: Run, command: commands.Upgrade) -> None:
    hero, level = run.hero, next_upgrade(run, command.section)
    assert level
    hero.gold -= level.cost
    hero.upgrades[command.section] += 1
    fit_slots(run)
    run.scene.trades.append(Trade("upgrade", command.section, level.cost))
    run.emit(events.Upgraded(command.section, hero.upgrades[command.section], level.cost))


def fit_slots(run: Run) -> None:
    """Give the pouch and each section as many slots as its level has."""
    hero = run.hero

    def missing(section: str, held: int) -> list[None]:
        return [None] * (
            run.tables.upgrades[section].levels[hero.upgrades[section] - 1].slots - held
        )

    hero.pouch += missing("pouch", len(hero.pouch))
    for section, bag in hero.bags.items():
        bag += missing(section, len(bag))


def why_not_pay(run: Run, price: int) -> Refusal | None:
    return refuse("too_dear", gold=price - run.hero.gold) if price > run.hero.gold else None
