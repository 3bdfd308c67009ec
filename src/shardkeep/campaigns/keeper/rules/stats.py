"""Percentages, and the stats of items, shards, enemies and the hero (K1, K2, K35).

Every attack needs the hero's stats and perks, so their sums are cached in `run.loadout`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec.structs import replace

from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.run import NO_GEAR, ActivePerk, Gear, Loadout, PerkKey, Run, Stats
from shardkeep.campaigns.keeper.state import Enemy, Item


def percent_of(amount: int, percent: int) -> int:
    """Rounded down, but never below 1 if both are positive (K1)."""
    return (amount * percent // 100 or 1) if amount > 0 and percent > 0 else 0


def tiered(tables: Tables, item: Item, amount: int) -> int:
    """An amount scaled by the item's tier, rounded half up (K35)."""
    return (amount * tables.tiers[item.tier].percent + 50) // 100 if item.tier else amount


def price(run: Run, item: Item) -> int:
    listed = run.tables.items[item.kind].price
    return tiered(run.tables, item, listed) if item.tier else listed


def item_stats(run: Run, item: Item) -> Stats:
    return _effects_of(run.content, item)[0]


def shard_stats(run: Run, shard: str) -> Stats:
    spec = run.tables.shards[shard]
    return Stats(spec.health, spec.attack, spec.heal)


def enemy_damage(run: Run, enemy: Enemy) -> int:
    """An enemy's damage stat, with any buff (K20)."""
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
    if is_same_hero:
        run.loadout = replace(kept, gear=gear, stats=kept.bare.plus(gear.stats))
    else:
        bare = bare_stats(run, intact_shards(run) if battle else shards)
        run.loadout = Loadout(
            gear, level, list(shards), list(shattered), bare, bare.plus(gear.stats)
        )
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
    if any(_effects_of(run.content, item)[0]):
        return True
    powers = refresh_loadout(run).gear.powers
    return any(
        perk.percent and powers.get((item.kind, key), 0) < perk.most
        for key, perk in run.content.items[item.kind].items()
    )


def gear_of(run: Run, items: list[Item]) -> Gear:
    """Sum items' effects. A climb gathers hundreds, so this builds on the longest sum so far."""
    known = run.largest_gear
    if items == known.items:
        return known
    if not items:
        return NO_GEAR
    if items[: len(known.items)] != known.items:
        return _gear_from_nothing(run.content, tuple(items))
    return _with_more(run.content, known, items[len(known.items) :])


@lru_cache(64)
def _gear_from_nothing(content: Content, items: tuple[Item, ...]) -> Gear:
    """Sum items afresh. Cached, as the Keeper deals them out alike at each attempt."""
    return _with_more(content, NO_GEAR, list(items))


def _with_more(content: Content, gear: Gear, more: list[Item]) -> Gear:
    (health, attack, heal), counts, powers = gear.stats, dict(gear.counts), dict(gear.powers)
    for item, copies in Counter(more).items():
        gives, effects = _effects_of(content, item)
        health += gives.health * copies
        attack += gives.attack * copies
        heal += gives.heal * copies
        counts[item.kind] = counts.get(item.kind, 0) + copies
        for key, added, most in effects:
            power = powers.get(key, 0) + added * copies
            powers[key] = power if power < most else most
    is_same = powers == gear.powers
    perks, by_hook = (gear.perks, gear.by_hook) if is_same else _perks(content, powers)
    stats, specials = Stats(health, attack, heal), frozenset(kind for kind, _ in powers)
    return Gear(gear.items + more, stats, counts, powers, perks, by_hook, specials)


@lru_cache(1024)
def _effects_of(content: Content, item: Item) -> tuple[Stats, list[tuple[PerkKey, int, int]]]:
    """One copy's stats, and for each of its perks the power that it adds and the limit."""
    spec, perks = content.tables.items[item.kind], content.items[item.kind].items()
    scaled = partial(tiered, content.tables, item)
    effects = [((item.kind, key), scaled(perk.percent), perk.most) for key, perk in perks]
    return Stats(scaled(spec.health), scaled(spec.attack), scaled(spec.heal)), effects


def _perks(
    content: Content, powers: dict[PerkKey, int]
) -> tuple[list[ActivePerk], dict[str, list[ActivePerk]]]:
    perks: list[ActivePerk] = []
    by_hook: dict[str, list[ActivePerk]] = {hook: [] for hook in NO_GEAR.by_hook}
    for key, power in powers.items():
        perk, source, hooks = content.perks[key]
        perks.append(active := (perk, power, source))
        for hook in hooks:
            by_hook[hook].append(active)
    return perks, by_hook
