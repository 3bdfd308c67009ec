"""How long an item will last in the bag, and what would keep it longer (L26-L28)."""

from shardkeep.campaigns.loop.commands import Drink, Equip
from shardkeep.campaigns.loop.rules.belongings import potions, why_not_drink
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item


def finds_survived(run: Run, item: Item | None = None) -> int:
    """The find after these destroys it. Without an `item`, for one that is received now."""
    return run.rules.hero.bag_size - 1 - (len(_newer(run, item)) if item else 0)


def remedies(run: Run, item: Item) -> list[tuple[Item, Equip | Drink]]:
    """Each with the item that it takes out of the bag. Taking out an older one gains nothing."""
    specs, newer = run.content.items, _newer(run, item)
    found: list[tuple[Item, Equip | Drink]] = []
    if specs[item.kind].slot:
        found.append((item, Equip(item.id)))
    if not why_not_drink(run, Drink()) and (potion := potions(run)[0]) in newer:
        found.append((potion, Drink()))
    for slot, gear in {specs[other.kind].slot: other for other in newer}.items():
        if slot and slot not in run.hero.worn:
            found.append((gear, Equip(gear.id)))
    return found


def _newer(run: Run, item: Item) -> list[Item]:
    return run.hero.bag[run.hero.bag.index(item) + 1 :]
