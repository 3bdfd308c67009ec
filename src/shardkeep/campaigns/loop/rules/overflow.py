"""Which item a full bag gives up to make room (L27)."""

from collections.abc import Sequence

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item


def is_treasure(run: Run, item: Item) -> bool:
    """Whether it is a Ring, another rare or a DoggieCoin."""
    spec = run.content.items[item.kind]
    return bool(spec.revives or spec.rare or spec.market)


def displaced_by(run: Run, gain: Item) -> Item | None:
    """What would go if the hero received `gain` now. A find may be that item; a purchase not."""
    bag = run.hero.bag
    if len(bag) < run.rules.hero.bag_size:
        return None
    items = [*bag, gain]
    last_potions = _last_potions(run, items)
    if unspared := _oldest_unspared(run, items, last_potions):
        return unspared

    def worth(item: Item) -> tuple[bool, bool, bool, int, int]:
        spec = run.content.items[item.kind]
        price = spec.market.high if spec.market else spec.price or 0
        return spec.revives, is_treasure(run, item), item in last_potions, price, item.level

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
    newest_first = [item for item in reversed(items) if run.content.items[item.kind].restores]
    return newest_first[: run.rules.overflow.potions_spared]


def _oldest_unspared(run: Run, items: Sequence[Item], last_potions: list[Item]) -> Item | None:
    for item in items:
        if not (item.bought or is_treasure(run, item) or item in last_potions):
            return item
    return None
