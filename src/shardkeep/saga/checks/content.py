"""Faults in Saga's tables: unknown ids, rules that could never work, and untrue sentences."""

from collections import Counter
from collections.abc import Iterator
from string import Formatter

from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.loop.worlds.world import LANDSCAPES
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.engine.content.audit import Fault, Reference
from shardkeep.engine.errors import unknown
from shardkeep.saga.content.derived import Content, dwellers
from shardkeep.saga.content.schema import (
    Ability,
    Action,
    Card,
    Creature,
    Described,
    Effect,
    Move,
    Power,
    Rouse,
    Rule,
    Trigger,
    Weapon,
)
from shardkeep.saga.text.descriptions import OTHER_SOURCES, numbers_of
from shardkeep.text import in_english, one_of, tr

SOURCE_TABLES = ("relics", "weapons", "shards", "cards", "recipes", "creatures")
DESCRIBED_TABLES = (*SOURCE_TABLES, "wares", "ranks", "twists")
# Some actions change the blow that is being dealt, so each needs the other's company.
ONLY_ON: dict[Action, tuple[Trigger, ...]] = {
    "scale": ("dealing", "taking"),
    "add": ("dealing", "taking"),
    "survive": ("dying",),
}
BUILDINGS_OWN: tuple[Trigger, ...] = ("volley", "lap")


def _described(content: Content) -> Iterator[tuple[str, str, Described]]:
    """Each entry that has a sentence, with its table and its place in it."""
    for table in DESCRIBED_TABLES:
        for kind, spec in getattr(content.tables, table).items():
            yield table, kind, spec
            if isinstance(spec, Weapon):
                yield table, f"{kind}.special", spec.special
            if isinstance(spec, Card) and spec.rouse:
                yield table, f"{kind}.rouse", spec.rouse
            if isinstance(spec, Card) and spec.lair and spec.lair.raid:
                yield table, f"{kind}.lair.raid", spec.lair.raid
            if isinstance(spec, Creature):
                for cycle in ("moves", "later_moves"):
                    for move in getattr(spec.gate, cycle):
                        parts = filter(None, (move, move.stance))
                        yield from ((table, f"{kind}.gate.{cycle}", it) for it in parts)


def _effects(spec: Described) -> tuple[Effect, ...]:
    if isinstance(spec, Ability):
        return tuple(effect for rule in spec.rules for effect in (rule, *rule.also))
    return spec.effects if isinstance(spec, Power | Move | Rouse) else ()


def references(content: Content) -> Iterator[Reference]:
    tables, realms = content.tables, realms_content().tables
    creatures = tables.creatures
    for table, place, spec in _described(content):
        for effect in _effects(spec):
            yield table, f"{place}.creature", effect.creature, creatures
            if isinstance(effect, Rule):
                yield table, f"{place}.rules.by", effect.by, content.buildings
    for kind, family in tables.families.items():
        for effect in (it for rule in family.keepers_rules for it in (rule, *rule.also)):
            yield "families", f"{kind}.keepers_rules", effect.creature, creatures
    for kind, relic in tables.relics.items():
        yield from (("relics", f"{kind}.families", it, tables.families) for it in relic.families)
    for kind, card in tables.cards.items():
        if lair := card.lair:
            yield "cards", f"{kind}.lair.family", lair.family, tables.families
            for name in dwellers(lair):
                yield "cards", f"{kind}.lair", name, creatures
    for kind, recipe in tables.recipes.items():
        yield from (("recipes", f"{kind}.needs", it, tables.cards) for it in recipe.needs)
    for kind, hero in tables.heroes.items():
        yield "heroes", f"{kind}.weapon", hero.weapon, tables.weapons
        yield "heroes", f"{kind}.relic", hero.relic, tables.relics
        yield "heroes", f"{kind}.card", hero.card, tables.cards
    for kind, shard in tables.shards.items():
        yield "shards", f"{kind}.boss", shard.boss, creatures
        yield "shards", f"{kind}.family", shard.family, tables.families
    for kind, weapon in tables.weapons.items():
        yield "weapons", kind, kind, realms.families
        yield from (
            ("weapons", f"{kind}.raid.looks", it, realms.weapons) for it in weapon.raid.looks
        )
    speeches, sizes = keeper_content().tables.speeches, [it for it in realms.sizes if it != "hero"]
    for kind, creature in creatures.items():
        yield "creatures", f"{kind}.gate.speaks_as", creature.gate.speaks_as, speeches
        yield "creatures", f"{kind}.raid.size", creature.raid.size, sizes
        for move in (*creature.raid.moves, *creature.raid.later_moves):
            yield "creatures", f"{kind}.raid.moves", move, realms.moves
    acts = [("acts", kind, act) for kind, act in tables.acts.items()]
    if finale := tables.rules.finale:
        acts.append(("rules", "finale.act", finale.act))
        for name in (finale.in_the_yard, finale.body, finale.at_the_door):
            yield "rules", "finale", name, creatures
    for table, place, act in acts:
        yield table, f"{place}.landscape", act.landscape, LANDSCAPES
        yield table, f"{place}.region", act.region, realms.regions
        yield table, f"{place}.roamer", act.roamer, creatures
        yield table, f"{place}.intruder", act.intruder, creatures
        yield table, f"{place}.brute", act.brute, creatures


def faults(content: Content) -> Iterator[Fault]:
    uses = Counter(kind for table in SOURCE_TABLES for kind in getattr(content.tables, table))
    for table in SOURCE_TABLES:
        for kind in getattr(content.tables, table):
            if uses[kind] > 1 or kind in OTHER_SOURCES:
                yield table, kind, tr("this id is taken by something else in Saga; choose another")
    for table, place, spec in _described(content):
        for cause in (*_sentence_faults(spec), *_effect_faults(table, spec)):
            yield table, place, cause
    for kind, family in content.tables.families.items():
        for cause in _effect_faults("families", Ability(name=kind, rules=family.keepers_rules)):
            yield "families", f"{kind}.keepers_rules", cause


def _sentence_faults(spec: Described) -> Iterator[str]:
    """A number that grows with the level must be a placeholder, or the card would mislead."""
    numbers = numbers_of(spec)
    try:
        parts = list(Formatter().parse(in_english(lambda: spec.text)()))
    except ValueError:
        yield tr("its text has a stray brace; write {braces} for one that should show", braces="{{")
        return
    used = [name for _, name, _, _ in parts if name is not None]
    if any(form or conversion for _, _, form, conversion in parts):
        yield tr(
            "a placeholder in its text holds only a name, as {example} does", example="{amount}"
        )
    for name in used:
        if name not in numbers:
            yield unknown("placeholder", name, numbers)
    shown = [numbers.get(name) for name in used]
    for name, levels in numbers.items():
        if isinstance(levels, tuple) and levels not in shown:
            yield tr("its text must show {name}, which changes with its level", name=f"{{{name}}}")


def _effect_faults(table: str, spec: Described) -> Iterator[str]:
    rules = spec.rules if isinstance(spec, Ability) else ()
    for effect in _effects(spec):
        trigger = effect.on if isinstance(effect, Rule) else None
        if effect.do in ONLY_ON and trigger not in ONLY_ON[effect.do]:
            action, triggers = repr(effect.do), one_of(ONLY_ON[effect.do])
            yield tr(
                "{action} works only in a rule on {triggers}", action=action, triggers=triggers
            )
        if (effect.do == "summon") != (effect.creature is not None):
            yield tr("'summon' needs a creature, and no other action takes one")
    for rule in rules:
        fitting = [action for action, triggers in ONLY_ON.items() if rule.on in triggers]
        if fitting and (rule.do not in fitting or rule.also):
            yield tr(
                "a rule on {trigger} can only {actions}",
                trigger=repr(rule.on),
                actions=one_of(fitting),
            )
        if rule.on in BUILDINGS_OWN and table not in ("cards", "recipes") and not rule.by:
            yield tr(
                "{trigger} happens to a building; name its card with `by`", trigger=repr(rule.on)
            )
