"""A merchant's stock, sorted onto shelves, and what on them is worth buying."""

from shardkeep.campaigns.realms.commands import Buy
from shardkeep.campaigns.realms.rules import bags, shops, stats
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.specs import Armour, ItemSpec, Potion, Weapon

ORDER = ("melee", "ranged", "head", "chest", "boots", "potions")


def shelf_of(spec: ItemSpec) -> str:
    if isinstance(spec, Potion):
        return "potions"
    return spec.slot if isinstance(spec, Armour) else spec.kind


def shelves(run: Run, merchant: str) -> dict[str, list[str]]:
    """Gear by level, and potions kind by kind with the healing ones first."""
    items = run.content.items

    def rank(kind: str) -> int:
        return not spec.heal if isinstance(spec := items[kind], Potion) else spec.level_req

    stock = sorted(shops.stock(run, merchant), key=rank)
    found = {name: [kind for kind in stock if shelf_of(items[kind]) == name] for name in ORDER}
    return {name: kinds for name, kinds in found.items() if kinds}


def best_buy(run: Run, shelf: list[str]) -> str | None:
    """The strongest gear that can be bought and worn now, if it beats all the hero could wear."""
    usable = [kind for kind in shelf if _is_upgrade(run, kind)]
    on_offer = [kind for kind in usable if not shops.why_not_buy(run, Buy(kind))]
    if not on_offer:
        return None
    name, items = shelf_of(run.content.items[shelf[0]]), run.content.items
    rivals = {item.kind for item in bags.carried(run) if shelf_of(items[item.kind]) == name}
    spares = [kind for kind in sorted(rivals) if _is_upgrade(run, kind)]
    best = max(spares + on_offer, key=lambda kind: _strength(run, kind))
    return None if best in spares else best


def first_pick(run: Run, stock: dict[str, list[str]]) -> str | None:
    """What to show first: a best buy, or a refill, or else the next thing to save up for."""
    held: Weapon = stats.loadout(run).weapon
    for name in sorted(stock, key=lambda name: name != held.kind):
        if kind := best_buy(run, stock[name]):
            return kind
    kinds = [kind for shelf in stock.values() for kind in shelf]
    refills = [flask.kind for flask in run.hero.pouch if flask and flask.kind in kinds]
    goals = [kind for kind in kinds if stats.is_better(run, kind) and not bags.owned(run, kind)]
    goals.sort(key=lambda kind: bool(bags.wearing_needs(run, kind)))
    return next(iter(refills + goals + kinds), None)


def _is_upgrade(run: Run, kind: str) -> bool:
    return not bags.wearing_needs(run, kind) and stats.is_better(run, kind)


def _strength(run: Run, kind: str) -> tuple[int, float]:
    trying = stats.loadout(run, trying=kind)
    return trying.armour, trying.damage_per_second
