"""Percentages, and the numbers of one item, shard or enemy (K1, K35)."""

from shardkeep.campaigns.keeper.run import Run, Stats
from shardkeep.campaigns.keeper.state import Enemy, Item


def share(amount: int, percent: int) -> int:
    """K1: rounded down, but never below 1 if both are positive."""
    return (amount * percent // 100 or 1) if amount > 0 and percent > 0 else 0


def tiered(run: Run, item: Item, amount: int) -> int:
    """K35: rounded half up."""
    return (amount * run.tables.tiers[item.tier].percent + 50) // 100 if item.tier else amount


def price(run: Run, item: Item) -> int:
    listed = run.tables.items[item.kind].price
    return tiered(run, item, listed) if item.tier else listed


def item_stats(run: Run, item: Item) -> Stats:
    spec = run.tables.items[item.kind]
    listed = Stats(spec.health, spec.attack, spec.heal)
    return Stats(*(tiered(run, item, amount) for amount in listed)) if item.tier else listed


def shard_stats(run: Run, shard: str) -> Stats:
    spec = run.tables.shards[shard]
    return Stats(spec.health, spec.attack, spec.heal)


def enemy_damage(run: Run, enemy: Enemy) -> int:
    """Its damage stat, with any buff (K20)."""
    damage = enemy.damage
    for trait in run.natures[enemy.quirk][enemy.kind].scalers:
        damage = trait.base_damage(run, damage)
    return share(damage, 100 + enemy.buff) if enemy.buff else damage
