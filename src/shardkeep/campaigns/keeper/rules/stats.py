"""The hero's stats, and what items add to them (K1, K2, K35)."""

from collections.abc import Iterable

from shardkeep.campaigns.keeper.run import ActivePerk, Loadout, Run, Stats
from shardkeep.campaigns.keeper.state import Enemy, Item


def share(amount: int, percent: int) -> int:
    """K1: rounded down, but never below 1 if both are positive."""
    return max(1, amount * percent // 100) if amount > 0 and percent > 0 else 0


def total(parts: Iterable[Stats]) -> Stats:
    return Stats(*map(sum, zip(Stats(), *parts, strict=True)))


def tiered(run: Run, item: Item, amount: int) -> int:
    """K35: rounded half up."""
    return (amount * run.tables.tiers[item.tier].percent + 50) // 100 if item.tier else amount


def price(run: Run, item: Item) -> int:
    return tiered(run, item, run.tables.items[item.kind].price)


def item_stats(run: Run, item: Item) -> Stats:
    spec = run.tables.items[item.kind]
    listed = Stats(spec.health, spec.attack, spec.heal)
    return Stats(*(tiered(run, item, amount) for amount in listed)) if item.tier else listed


def shard_stats(run: Run, shard: str) -> Stats:
    spec = run.tables.shards[shard]
    return Stats(spec.health, spec.attack, spec.heal)


def stats_with(run: Run, items: Iterable[Item], shards: Iterable[str]) -> Stats:
    """K2."""
    hero, level = run.rules.hero, run.state.level
    own = Stats(hero.health.at(level), hero.attack.at(level), hero.heal.at(level))
    return total(
        [own, *(item_stats(run, i) for i in items), *(shard_stats(run, s) for s in shards)]
    )


def intact_shards(run: Run) -> list[str]:
    return [shard for shard in run.state.shards if shard not in run.battle.shattered]


def hero_stats(run: Run) -> Stats:
    return _loadout(run).stats


def perks(run: Run) -> list[ActivePerk]:
    return _loadout(run).perks


def _loadout(run: Run) -> Loadout:
    """In battle only the kit and the intact shards count. Every blow asks, so the sum is kept."""
    state = run.state
    items = state.battle.kit if state.battle else state.items
    shards = intact_shards(run) if state.battle else state.shards
    if run.loadout is None or run.loadout.basis != (state.level, items, shards):
        basis = (state.level, list(items), list(shards))
        run.loadout = Loadout(basis, stats_with(run, items, shards), perks_of(run, items))
    return run.loadout


def perks_of(run: Run, items: Iterable[Item]) -> list[ActivePerk]:
    powers: dict[tuple[str, str], int] = {}
    for item in items:
        for key, perk in run.content.items[item.kind].items():
            power = powers.get((item.kind, key), 0) + tiered(run, item, perk.percent)
            powers[item.kind, key] = min(perk.most, power)
    return [
        ActivePerk(run.content.items[kind][key], power, run.tables.items[kind].name)
        for (kind, key), power in powers.items()
    ]


def enemy_damage(run: Run, enemy: Enemy) -> int:
    """Its damage stat, with any buff (K20)."""
    damage = enemy.damage
    for trait in run.traits(enemy).values():
        damage = trait.base_damage(run, damage)
    return share(damage, 100 + enemy.buff)
