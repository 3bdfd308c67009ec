"""Saga's content as the rules use it: the tables, and lookups across them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from shardkeep.saga.content.schema import (
    Ability,
    Act,
    Card,
    Described,
    Lair,
    RaidPlan,
    Rule,
    Stat,
    Tables,
    Trigger,
    at_level,
)

# Sources of damage and healing that are in no table.
SOLDIER, AEGIS, TRANCE, FLASK, CASTLE_SOURCE = "soldier", "aegis", "trance", "potion", "hero_castle"
DREAD = "hourglass"
PLAIN_RAID = RaidPlan(name="")


def dwellers(lair: Lair) -> tuple[str, ...]:
    """Every creature that it sends out, by day or in its raid."""
    plan = lair.raid or PLAIN_RAID
    return (*lair.creatures, *plan.creatures, *plan.posts, lair.chief)


class ActiveRule(NamedTuple):
    rule: Rule
    level: int
    source: str  # the id of the relic, card, weapon or creature
    key: str  # under which its owner counts its turns and its cooldown


class Kit:
    """What some abilities add up to, each at a level."""

    def __init__(self, abilities: Iterable[tuple[str, Ability, int]]) -> None:
        self.stats = Counter[Stat]()
        rules: dict[str, list[ActiveRule]] = defaultdict(list)
        seen = Counter[str]()  # rules, by source
        for source, ability, level in abilities:
            for stat, levels in ability.stats.items():
                self.stats[stat] += at_level(levels, level)
            for index, rule in enumerate(ability.rules, seen[source]):
                rules[rule.on].append(ActiveRule(rule, level, source, f"{source}.{index}"))
            seen[source] += len(ability.rules)
        self.rules = dict(rules)

    def without_chance(self) -> "Kit":
        """A copy whose rules always fire."""
        kit = copy(self)
        kit.rules = {
            trigger: [it._replace(rule=replace(it.rule, chance=100)) for it in rules]
            for trigger, rules in self.rules.items()
        }
        return kit


@dataclass(frozen=True, eq=False)
class Content:
    tables: Tables

    @cached_property
    def buildings(self) -> dict[str, Ability]:
        """All that can stand on the map: cards, and what recipes make of them."""
        return {**self.tables.cards, **self.tables.recipes}

    @cached_property
    def sources(self) -> dict[str, Described]:
        """All that can deal damage, by its id, which is also its drawing's."""
        tables = self.tables
        owned = {**tables.relics, **tables.weapons, **tables.shards}
        return {**owned, **self.buildings, **tables.creatures}

    @cached_property
    def acts(self) -> list[Act]:
        finale = self.tables.rules.finale
        return [*self.tables.acts.values(), *([finale.act] if finale else [])]

    @cached_property
    def building_kits(self) -> dict[tuple[str, int], Kit]:
        """By kind and tier."""
        return {
            (kind, tier): Kit([(kind, spec, tier)])
            for kind, spec in self.buildings.items()
            for tier in (1, 2, 3)
        }

    @cached_property
    def creature_kits(self) -> dict[str, Kit]:
        return {kind: Kit([(kind, spec, 1)]) for kind, spec in self.tables.creatures.items()}

    def card_id(self, building: str) -> str:
        """The card that a building was, before any recipe."""
        recipe = self.tables.recipes.get(building)
        return recipe.needs[0] if recipe else building

    def card_of(self, building: str) -> Card:
        return self.tables.cards[self.card_id(building)]

    def raid_plan(self, building: str | None) -> RaidPlan:
        lair = self.card_of(building).lair if building else None
        return (lair.raid if lair else None) or PLAIN_RAID

    def has_trigger(self, building: str, trigger: Trigger) -> bool:
        return trigger in self.building_kits[building, 1].rules

    def shard_of(self, boss: str) -> str:
        return next(kind for kind, shard in self.tables.shards.items() if shard.boss == boss)
