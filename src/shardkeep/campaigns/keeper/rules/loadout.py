"""The hero's stats and perks (K2). Every blow asks for them, so the sums are kept."""

from collections import Counter
from collections.abc import Iterable

from shardkeep.campaigns.keeper.hooks import Perk, overrides
from shardkeep.campaigns.keeper.rules.stats import item_stats, tiered
from shardkeep.campaigns.keeper.run import NO_GEAR, Gear, Loadout, Run, Stats
from shardkeep.campaigns.keeper.state import Item


def take_stock(run: Run) -> Loadout:
    """Bring `run.loadout` up to date. In battle only the kit and the intact shards count.

    A battle does this as it opens, and through `refit_hero` after each change to either.
    """
    state, kept = run.state, run.loadout
    items, shattered = (
        (state.battle.kit, state.battle.shattered) if state.battle else (state.items, [])
    )
    gear = gear_of(run, items)
    if (
        gear is not kept.gear
        or state.level != kept.level
        or state.shards != kept.shards
        or shattered != kept.shattered
    ):
        stats = stats_with(run, gear, intact_shards(run) if shattered else state.shards)
        run.loadout = Loadout(gear, state.level, list(state.shards), list(shattered), stats)
        if len(items) >= len(run.most_gear.items):
            run.most_gear = gear
    return run.loadout


def hero_stats(run: Run) -> Stats:
    return take_stock(run).stats


def intact_shards(run: Run) -> list[str]:
    shattered = run.battle.shattered
    return [shard for shard in run.state.shards if shard not in shattered]


def stats_with(run: Run, gear: Gear = NO_GEAR, shards: Iterable[str] = ()) -> Stats:
    hero, level = run.rules.hero, run.state.level
    health, attack, heal = gear.stats
    for kind in shards:
        shard = run.tables.shards[kind]
        health, attack, heal = health + shard.health, attack + shard.attack, heal + shard.heal
    return Stats(
        health + hero.health.at(level), attack + hero.attack.at(level), heal + hero.heal.at(level)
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
