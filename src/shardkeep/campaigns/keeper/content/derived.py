"""Keeper's content as the rules use it: the tables, their behaviours, and lookups."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Perk, Trait, overrides
from shardkeep.campaigns.keeper.content.schema import ANYWHERE, EnemySpec, Rank, Tables
from shardkeep.campaigns.keeper.state import Item

QUIRK = "quirk:"  # marks the keys of the behaviours that an enemy has from its quirk
Traits = Mapping[str, Trait]


class EnemyTraits:
    """The behaviours of one kind of enemy with one quirk, sorted once for quick lookups."""

    def __init__(self, spec: EnemySpec, own: Traits, quirk: Traits) -> None:
        self.spec = spec
        self.by_key = {**own, **{QUIRK + key: trait for key, trait in quirk.items()}}
        self.all = traits = list(self.by_key.values())
        self.shields = [trait for trait in traits if overrides(trait, Trait.is_shielded)]
        self.scalers = [trait for trait in traits if overrides(trait, Trait.base_damage)]
        self.blocks = max((trait.blocks for trait in traits), default=0)
        self.frees_kills = any(trait.frees_kills for trait in traits)
        # Non-sprites act first, then sprites, then whatever acts last (K9).
        self.precedence = (any(trait.acts_last for trait in traits), spec.rank == "sprite")


class TraitsWithQuirk(dict[str, EnemyTraits]):
    """Those with one quirk, by kind. Each is made when it is first asked for."""

    def __init__(
        self, specs: Mapping[str, EnemySpec], own: Mapping[str, Traits], quirk: Traits
    ) -> None:
        self._specs, self._own, self._quirk = specs, own, quirk

    def __missing__(self, kind: str) -> EnemyTraits:
        self[kind] = EnemyTraits(self._specs[kind], self._own[kind], self._quirk)
        return self[kind]


@dataclass(frozen=True, eq=False)
class Content:
    """The tables, and the behaviours built from their `does`, by id and then by key."""

    tables: Tables
    enemies: dict[str, dict[str, Trait]]
    quirks: dict[str, dict[str, Trait]]
    locations: dict[str, dict[str, Hazard]]
    items: dict[str, dict[str, Perk]]

    @cached_property
    def enemy_traits(self) -> dict[str | None, dict[str, EnemyTraits]]:
        """By quirk, and then by kind."""
        specs, own = self.tables.enemies, self.enemies
        plain = {kind: EnemyTraits(spec, own[kind], {}) for kind, spec in specs.items()}
        enemy_traits: dict[str | None, dict[str, EnemyTraits]] = {None: plain}
        enemy_traits.update(
            (quirk, TraitsWithQuirk(specs, own, traits)) for quirk, traits in self.quirks.items()
        )
        return enemy_traits

    @cached_property
    def hazards(self) -> dict[str, list[Hazard]]:
        return {location: list(hazards.values()) for location, hazards in self.locations.items()}

    @cached_property
    def natives(self) -> dict[str | None, list[str]]:
        """The enemies met in each location (K6). One with none of its own, or `None`, has all."""
        homes = {kind: spec.home for kind, spec in self.tables.enemies.items() if spec.home}
        met: dict[str | None, list[str]] = {place: [*homes] for place in [None, *self.locations]}
        for location in dict.fromkeys(homes.values()):
            met[location] = [kind for kind, home in homes.items() if home in (location, ANYWHERE)]
        return met

    @cached_property
    def ranks(self) -> dict[Rank, list[str]]:
        enemies = self.tables.enemies.items()
        return {
            rank: [kind for kind, spec in enemies if spec.rank == rank] for rank in get_args(Rank)
        }

    @cached_property
    def wares(self) -> dict[str, list[Item]]:
        """What each location's shop sells, before tiers (K4)."""
        items = self.tables.items.items()
        return {
            location: [Item(kind) for kind, spec in items if spec.sold_in in (ANYWHERE, location)]
            for location in self.locations
        }
