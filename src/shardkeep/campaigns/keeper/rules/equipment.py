"""The hero's stats and perks (K2). Every blow asks for them, so the sums are kept."""

from collections import Counter
from collections.abc import Iterable

from shardkeep.campaigns.keeper.behaviours.hooks import Perk, overrides
from shardkeep.campaigns.keeper.rules.stats import item_stats, shard_stats, tiered
from shardkeep.campaigns.keeper.run import NO_GEAR, Gear, Loadout, Run, Stats
from shardkeep.campaigns.keeper.state import Item


def take_stock(run: Run) -> Loadout:
    """Bring `run.loadout` up to date. In battle only the kit and the intact shards count.

    A battle does this as it opens, and through `refit_hero` after each change to either.
    """
    state, battle, kept = run.state, run.state.battle, run.loadout
    gear = gear_of(run, battle.kit if battle else state.items)
    level, shards, shattered = state.level, state.shards, battle.shattered if battle else []
    is_same_hero = level == kept.level and shards == kept.shards and shattered == kept.shattered
    if gear is kept.gear and is_same_hero:
        return kept
    bare = kept.bare if is_same_hero else bare_stats(run, intact_shards(run) if battle else shards)
    run.loadout = Loadout(gear, level, list(shards), list(shattered), bare, bare.plus(gear.stats))
    if len(gear.items) >= len(run.most_gear.items):
        run.most_gear = gear
    return run.loadout


def hero_stats(run: Run) -> Stats:
    return take_stock(run).stats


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
    if any(item_stats(run, item)):
        return True
    powers = take_stock(run).gear.powers
    return any(
        perk.percent and powers.get((item.kind, key), 0) < perk.most
        for key, perk in run.content.items[item.kind].items()
    )


def gear_of(run: Run, items: list[Item]) -> Gear:
    """A long climb gathers hundreds of items, so this builds on the longest sum so far."""
    known = run.most_gear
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
    perks, piercing = gear.perks, gear.piercing
    if powers != gear.powers:
        perks = [
            (run.content.items[kind][key], power, run.tables.items[kind].name)
            for (kind, key), power in powers.items()
        ]
        piercing = [active for active in perks if overrides(active[0], Perk.dodge)]
    return Gear(gear.items + more, stats, counts, powers, perks, piercing)
