"""Percentages, and the stats of items, shards, enemies and the hero (K1, K2, K35).

Every attack needs the hero's stats and perks, so their sums are cached in `run.loadout`.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from shardkeep.campaigns.keeper.behaviours.hooks import Perk, overrides
from shardkeep.campaigns.keeper.run import NO_GEAR, Gear, Loadout, Run, Stats
from shardkeep.campaigns.keeper.state import Enemy, Item, Source


def percent_of(amount: int, percent: int) -> int:
    """Rounded down, but never below 1 if both are positive (K1)."""
    return (amount * percent // 100 or 1) if amount > 0 and percent > 0 else 0


def tiered(run: Run, item: Item, amount: int) -> int:
    """An amount scaled by the item's tier, rounded half up (K35)."""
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
    for trait in run.enemy_traits[enemy.quirk][enemy.kind].scalers:
        damage = trait.base_damage(run, damage)
    return percent_of(damage, 100 + enemy.buff) if enemy.buff else damage


def refresh_loadout(run: Run) -> Loadout:
    """Bring `run.loadout` up to date. In battle only the kit and the intact shards count.

    A battle does this as it opens, and through `update_max_health` after each change to either.
    """
    state, battle, kept = run.state, run.state.battle, run.loadout
    gear = gear_of(run, battle.kit if battle else state.items)
    level, shards, shattered = state.level, state.shards, battle.shattered if battle else []
    is_same_hero = level == kept.level and shards == kept.shards and shattered == kept.shattered
    if gear is kept.gear and is_same_hero:
        return kept
    bare = kept.bare if is_same_hero else bare_stats(run, intact_shards(run) if battle else shards)
    run.loadout = Loadout(gear, level, list(shards), list(shattered), bare, bare.plus(gear.stats))
    if len(gear.items) >= len(run.largest_gear.items):
        run.largest_gear = gear
    return run.loadout


def hero_stats(run: Run) -> Stats:
    return refresh_loadout(run).stats


def intact_shards(run: Run) -> list[str]:
    shattered = run.battle.shattered
    return [shard for shard in run.state.shards if shard not in shattered]


def bare_stats(run: Run, shards: Iterable[str] = ()) -> Stats:
    hero, level = run.rules.hero, run.state.level
    stats = Stats(hero.health.at(level), hero.attack.at(level), hero.heal.at(level))
    for kind in shards:
        stats = stats.plus(shard_stats(run, kind))
    return stats


def adds_anything(run: Run, item: Item) -> bool:
    """Whether one more of an item would raise a stat, or an effect that is below its limit."""
    spec = run.tables.items[item.kind]
    has_stats = spec.health or spec.attack or spec.heal
    if has_stats and (not item.tier or any(item_stats(run, item))):
        return True
    powers = refresh_loadout(run).gear.powers
    return any(
        perk.percent and powers.get((item.kind, key), 0) < perk.most
        for key, perk in run.content.items[item.kind].items()
    )


def gear_of(run: Run, items: list[Item]) -> Gear:
    """A long climb gathers hundreds of items, so this builds on the longest sum so far."""
    known = run.largest_gear
    if items == known.items:
        return known
    if not items:
        return NO_GEAR
    if items[: len(known.items)] != known.items:
        known = NO_GEAR
    return _with_more(run, known, items[len(known.items) :])


def _with_more(run: Run, gear: Gear, more: list[Item]) -> Gear:
    stats, counts, powers = gear.stats, dict(gear.counts), dict(gear.powers)
    for item, copies in Counter(more).items():
        stats = stats.plus(item_stats(run, item), copies)
        counts[item.kind] = counts.get(item.kind, 0) + copies
        for key, perk in run.content.items[item.kind].items():
            power = powers.get((item.kind, key), 0) + copies * tiered(run, item, perk.percent)
            powers[item.kind, key] = min(perk.most, power)
    if powers == gear.powers:
        return replace(gear, items=gear.items + more, stats=stats, counts=counts)
    perks = [
        (run.content.items[kind][key], power, Source("item", item=Item(kind)))
        for (kind, key), power in powers.items()
    ]
    piercing, boosting, on_hit = (
        [active for active in perks if overrides(active[0], hook)]
        for hook in (Perk.dodge, Perk.bonus, Perk.on_hit)
    )
    return Gear(gear.items + more, stats, counts, powers, perks, piercing, boosting, on_hit)
