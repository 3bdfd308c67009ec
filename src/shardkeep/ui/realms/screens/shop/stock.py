"""A merchant's stock, sorted onto shelves, and which ware to show first."""

from functools import partial

from shardkeep.campaigns.realms import advice
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.rules import equipment, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.ui.realms.hud import descriptions

ORDER = ("melee", "ranged", "head", "chest", "boots", "potions")


def shelves(run: Run, merchant: str) -> dict[str, list[str]]:
    """Gear by level, and potions kind by kind with the healing ones first."""
    items, stock = run.content.items, sorted(shop.stock(run, merchant), key=partial(_rank, run))
    found = {
        name: [kind for kind in stock if descriptions.sort_of(items[kind]) == name]
        for name in ORDER
    }
    return {name: kinds for name, kinds in found.items() if kinds}


def first_pick(run: Run, stock: dict[str, list[str]]) -> str | None:
    """What to show first: a best buy, or a refill, or else the next thing to save up for."""
    held = equipment.loadout(run).weapon.kind
    for name in sorted(stock, key=lambda name: name != held):
        if kind := advice.best_buy(run, stock[name]):
            return kind
    kinds = [kind for shelf in stock.values() for kind in shelf]
    refills = [flask.kind for flask in run.hero.pouch if flask and flask.kind in kinds]
    goals = advice.worth_buying(run, kinds)
    return next(iter(refills + sorted(goals, key=partial(_rank, run)) + kinds), None)


def _rank(run: Run, kind: str) -> int:
    spec = run.content.items[kind]
    return not spec.heal if isinstance(spec, Potion) else spec.level_req
