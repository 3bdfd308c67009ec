"""What the Keeper has to say about a run. He prefers what is most particular, and what is new."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words
from shardkeep.saga.content.schema import TOP_LEVEL
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import source_names
from shardkeep.text import fill

When = Literal["start", "dawn", "tithe", "won", "lost"]
RICH, COMPANY, MANY_BUILDINGS, DEVOTED = 200, 3, 12, 3  # gold, soldiers, buildings and relics


class Line(Entry, frozen=True):
    text: Words
    needs: tuple[str, ...] = ()  # facts, each of which is also a placeholder


class Remark(NamedTuple):
    key: str
    text: str


@cache
def lines() -> dict[When, dict[str, Line]]:
    return read_table(Path(__file__).with_name("remarks.toml"), dict[When, dict[str, Line]])


def facts(run: Run) -> dict[str, object]:
    """The facts that are true of a run, each with the name or number that a line may quote."""
    state, hero, tables, names = run.state, run.hero, run.tables, source_names(run.content)
    tally, relics = state.tally, [tables.relics[held.kind] for held in hero.relics]
    lairs, buildings, soldiers = run.lairs(), state.road.buildings, len(state.road.soldiers)
    best = max(tally.dealt, key=tally.dealt.__getitem__, default="")
    victim = max(tally.kills, key=tally.kills.__getitem__, default="")
    families = [family for relic in relics for family in relic.families]
    family = max(families, key=families.count, default="")
    killer = tables.creatures.get(state.killer or "")
    gift = tables.relics[state.tithed[-1].kind] if state.tithed else None
    found: dict[str, object] = {
        "hero": tables.heroes[hero.kind].name,
        "rank": state.rank,
        "twisted": bool(state.twists),
        "first_act": state.act == 1,
        "finale": run.is_finale,
        f"by_{state.phase}": True,
        "wounded": run.health * 2 < run.me.max_health,
        "unhurt": run.health == run.me.max_health,
        "flasks": hero.flasks > 1 and hero.flasks,
        "gold": hero.gold >= RICH and hero.gold,
        "soldiers": soldiers >= COMPANY and soldiers,
        "buildings": len(buildings) >= MANY_BUILDINGS and len(buildings),
        "spared": lairs and names[lairs[0].kind],
        "none_spared": tally.raided and not lairs,
        "no_raids": not tally.raided,
        "recipe": tally.recipes and names[tally.recipes[-1]],
        "best_relic": best in tables.relics and names[best],
        "best_building": best in run.content.buildings and names[best],
        "best_weapon": best in tables.weapons and names[best],
        "victim": victim and names[victim],
        "kills": tally.kills.get(victim),
        "family": families.count(family) >= DEVOTED and tables.families[family].name,
        "curse": next((it.name for it in relics if it.rarity == "cursed"), None),
        "duo": next((it.name for it in relics if len(it.families) > 1), None),
        "polished": next((names[it.kind] for it in hero.relics if it.level == TOP_LEVEL), None),
        "full": len(relics) >= run.rules.hero.relic_slots,
        "shard": hero.shards and names[hero.shards[-1]],
        "gift": gift and gift.name,
        "cursed_gift": gift and gift.rarity == "cursed",
        "heirloom": gift and not gift.families,
        "he_chooses": run.changes["keeper_chooses"],
    }
    if killer:
        found[f"{killer.rank}_killer"] = killer.name
    return {fact: value for fact, value in found.items() if value}


def remark(run: Run, when: When, has_heard: Callable[[str], bool], seed: int) -> Remark:
    """Pick a line without the game's dice. None repeats until all that fit have been heard."""
    known = facts(run)
    fitting = {
        f"{when}.{name}": line
        for name, line in lines()[when].items()
        if known.keys() >= set(line.needs)
    }
    keys = [key for key in fitting if not has_heard(key)] or list(fitting)
    weights = [4 ** len(fitting[key].needs) for key in keys]
    [key] = Random(f"{seed}.{run.state.act}").choices(keys, weights)
    return Remark(key, fill(fitting[key].text, **known))
