"""A merchant's stock, sorted onto shelves, and what on them is worth buying."""

from functools import partial

from shardkeep.campaigns.realms.commands import Buy
from shardkeep.campaigns.realms.rules import bags, shops, stats
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.specs import Armour, ItemSpec, Potion, Slot

ORDER = ("melee", "ranged", "head", "chest", "boots", "potions")


def shelves(run: Run, merchant: str) -> dict[str, list[str]]:
    """Gear by level, and potions kind by kind with the healing ones first."""
    items, stock = run.content.items, sorted(shops.stock(run, merchant), key=partial(_rank, run))
    found = {name: [kind for kind in stock if _shelf_of(items[kind]) == name] for name in ORDER}
    return {name: kinds for name, kinds in found.items() if kinds}


def best_buy(run: Run, shelf: list[str]) -> str | None:
    """The strongest gear that can be bought and worn now, if it is worth having."""
    within_reach = [
        kind
        for kind in _worth_having(run, shelf)
        if not bags.wearing_needs(run, kind) and not shops.why_not_buy(run, Buy(kind))
    ]
    return max(within_reach, key=partial(_strength, run), default=None)


def first_pick(run: Run, stock: dict[str, list[str]]) -> str | None:
    """What to show first: a best buy, or a refill, or else the next thing to save up for."""
    held = stats.loadout(run).weapon.kind
    for name in sorted(stock, key=lambda name: name != held):
        if kind := best_buy(run, stock[name]):
            return kind
    kinds = [kind for shelf in stock.values() for kind in shelf]
    refills = [flask.kind for flask in run.hero.pouch if flask and flask.kind in kinds]
    goals = [kind for shelf in stock.values() for kind in _worth_having(run, shelf)]
    return next(iter(refills + sorted(goals, key=partial(_rank, run)) + kinds), None)


def _worth_having(run: Run, shelf: list[str]) -> list[str]:
    """What beats both the worn piece and every spare that the hero could put on."""
    carried = {item.kind for item in bags.carried(run)}
    better = [kind for kind in shelf if kind not in carried and stats.is_better(run, kind)]
    if not better:
        return []
    spares = [
        _strength(run, kind)
        for kind in carried
        if _slot_of(run, kind) == _slot_of(run, better[0]) and not bags.wearing_needs(run, kind)
    ]
    return [kind for kind in better if _strength(run, kind) > max(spares, default=(0, 0))]


def _slot_of(run: Run, kind: str) -> Slot | None:
    spec = run.content.items[kind]
    return None if isinstance(spec, Potion) else bags.slot_of(spec)


def _shelf_of(spec: ItemSpec) -> str:
    if isinstance(spec, Potion):
        return "potions"
    return spec.slot if isinstance(spec, Armour) else spec.kind


def _rank(run: Run, kind: str) -> int:
    spec = run.content.items[kind]
    return not spec.heal if isinstance(spec, Potion) else spec.level_req


def _strength(run: Run, kind: str) -> tuple[int, float]:
    trying = stats.loadout(run, trying=kind)
    return trying.armour, trying.damage_per_second
