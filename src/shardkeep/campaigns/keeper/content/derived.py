"""Keeper's content as the rules use it: the tables, and what follows from them alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Perk, Trait
from shardkeep.campaigns.keeper.content.enemy_traits import Nature, OddNatures
from shardkeep.campaigns.keeper.content.schema import ANYWHERE, Rank, Tables
from shardkeep.campaigns.keeper.state import Item


@dataclass(frozen=True)
class Content:
    """The tables, and the behaviours built from their `does`, by id and then by key."""

    tables: Tables
    enemies: dict[str, dict[str, Trait]]
    quirks: dict[str, dict[str, Trait]]
    locations: dict[str, dict[str, Hazard]]
    items: dict[str, dict[str, Perk]]

    @cached_property
    def natures(self) -> dict[str | None, dict[str, Nature]]:
        """By quirk, and then by kind."""
        specs, own = self.tables.enemies, self.enemies
        plain = {kind: Nature(spec, own[kind], {}) for kind, spec in specs.items()}
        natures: dict[str | None, dict[str, Nature]] = {None: plain}
        natures.update((quirk, OddNatures(specs, own, odd)) for quirk, odd in self.quirks.items())
        return natures

    @cached_property
    def hazards(self) -> dict[str, list[Hazard]]:
        return {location: list(hazards.values()) for location, hazards in self.locations.items()}

    @cached_property
    def roamers(self) -> dict[str | None, list[str]]:
        """K6: those met in each location. One without natives, or `None`, has them all."""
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
        """K4: what each location's shop sells, before tiers."""
        items = self.tables.items.items()
        return {
            location: [Item(kind) for kind, spec in items if spec.sold_in in (ANYWHERE, location)]
            for location in self.locations
        }
