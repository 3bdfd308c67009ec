"""Which parts of a build work together: one gives something that the other's rules ask for."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from shardkeep.saga.content.schema import Ability, Effect, Power, Rule, at_level
from shardkeep.saga.run import Run

Thing = Literal[
    "bleed", "burn", "stagger", "trance", "guard", "evade", "soldiers", "healing", "gold",
    "chance", "extra_hits", "on_hit", "flasks", "powers",
]  # fmt: skip
# The hero has the others from the start, or can do without.
ESSENTIAL: tuple[Thing, ...] = ("bleed", "burn", "stagger", "trance", "soldiers")
# What a player is told of. Hits, evasion and the rest link so many relics that they say nothing.
TELLING: frozenset[Thing] = frozenset((*ESSENTIAL, "guard", "healing"))

GIVEN_BY_ACTION: dict[str, tuple[Thing, ...]] = {
    "bleed": ("bleed",),
    "burn": ("burn",),
    "stagger": ("stagger",),
    "trance": ("trance",),
    "guard": ("guard", "evade"),  # a blow that is wholly stopped is evaded
    "aegis": ("evade",),
    "recruit": ("soldiers",),
    "heal": ("healing",),
    "gold": ("gold",),
    "strike": ("extra_hits",),
    "echo": ("extra_hits",),
    "flask": ("flasks",),
    "hasten": ("powers",),
}
GIVEN_BY_STAT: dict[str, Thing] = {
    "block": "evade",
    "gold": "gold",
    "flasks": "flasks",
    "shared_hits": "chance",
    "soldiers_evade": "chance",
}
ASKED_BY_TRIGGER: dict[str, Thing] = {
    "hit": "extra_hits",
    "evade": "evade",
    "heal": "healing",
    "overheal": "healing",
    "flask": "flasks",
    "power": "powers",
    "stagger": "stagger",
    "kindle": "burn",
    "ally_falls": "soldiers",
}
ASKED_BY_CONDITION: dict[str, Thing] = {
    "bleeding": "bleed",
    "burning": "burn",
    "staggered": "stagger",
    "entranced": "trance",
    "guarded": "guard",
    "escorted": "soldiers",
}
ASKED_BY_ACTION: dict[str, Thing] = {"rupture": "bleed", "command": "soldiers"}
ASKED_BY_BASIS: dict[str, Thing] = {
    "bleed": "bleed",
    "burn": "burn",
    "guard": "guard",
    "allies": "soldiers",
}
ASKED_BY_STAT: dict[str, Thing] = {
    "bleed_cap": "bleed",
    "burn": "burn",
    "weaken": "burn",
    "keeps_guard": "guard",
    "healing": "healing",
    "flask_heal": "flasks",
    "might_per_gold": "gold",
    "luck": "chance",
    "shared_hits": "on_hit",
    "soldiers": "soldiers",
    "soldier_damage": "soldiers",
    "soldiers_evade": "soldiers",
}


class Traits(NamedTuple):
    gives: set[Thing]
    asks: set[Thing]


def effects_of(spec: Ability | Power) -> list[Effect]:
    if isinstance(spec, Power):
        return list(spec.effects)
    return [effect for rule in spec.rules for effect in (rule, *rule.also)]


def traits(spec: Ability | Power) -> Traits:
    """A stat counts only where it is a gain, and not where it is a curse's price."""
    gives: set[Thing] = set()
    asks: set[Thing] = set()
    for effect in effects_of(spec):
        if effect.to == "allies":
            asks.add("soldiers")
        elif at_level(effect.amount, 1) > 0:
            gives.update(GIVEN_BY_ACTION.get(effect.do, ()))
        asks |= _found(ASKED_BY_ACTION, [effect.do]) | _found(ASKED_BY_BASIS, [effect.of])
        if isinstance(effect, Rule):
            asks |= _found(ASKED_BY_TRIGGER, [effect.on]) | _found(ASKED_BY_CONDITION, effect.when)
            if at_level(effect.chance, 1) < 100:
                gives.add("chance")
            if effect.on == "hit":
                gives.add("on_hit")
    if isinstance(spec, Ability):
        gains = [stat for stat, levels in spec.stats.items() if at_level(levels, 1) > 0]
        gives |= _found(GIVEN_BY_STAT, gains)
        asks |= _found(ASKED_BY_STAT, gains)
        if at_level(spec.stats.get("cooldowns", 0), 1) < 0:
            gives.add("powers")
    return Traits(gives, asks)


def _found(table: Mapping[str, Thing], keys: Iterable[str]) -> set[Thing]:
    return {table[key] for key in keys if key in table}


def partners(run: Run, spec: Ability | Power) -> list[str]:
    """The hero's other relics that feed it, or that it feeds."""
    own, relics = traits(spec), run.tables.relics
    others = {it.kind: traits(relics[it.kind]) for it in run.hero.relics if relics[it.kind] != spec}
    return [kind for kind, it in others.items() if own.gives & it.asks or own.asks & it.gives]


def close_partners(run: Run, spec: Ability | Power) -> list[str]:
    """The `partners` of a relic that share one of the `TELLING` traits with it."""
    own = traits(spec)
    others = ((kind, traits(run.tables.relics[kind])) for kind in partners(run, spec))
    return [kind for kind, it in others if TELLING & (own.gives & it.asks | own.asks & it.gives)]


def lacking(run: Run, spec: Ability) -> list[Thing]:
    """What it asks for that neither it nor any relic, weapon, shard or building of his gives."""
    hero, tables = run.hero, run.tables
    weapon = tables.weapons[hero.weapon.kind]
    owned: list[Ability | Power] = [spec, weapon, weapon.special]
    owned += [tables.relics[held.kind] for held in hero.relics]
    owned += [tables.shards[shard] for shard in hero.shards]
    owned += [run.content.buildings[it.kind] for it in run.state.road.buildings]
    missing = traits(spec).asks.difference(*(traits(it).gives for it in owned))
    return [thing for thing in ESSENTIAL if thing in missing]
