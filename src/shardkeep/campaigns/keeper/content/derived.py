"""Keeper's content as the rules use it: the tables, their behaviours, and lookups."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args

from shardkeep.campaigns.keeper.behaviours.hooks import PERK_HOOKS, Hazard, Perk, Trait, overrides
from shardkeep.campaigns.keeper.content.schema import ANYWHERE, EnemySpec, PartySpec, Rank, Tables
from shardkeep.campaigns.keeper.state import Item, Source

QUIRK = "quirk:"  # marks the keys of the behaviours that an enemy has from its quirk
Traits = Mapping[str, Trait[Any]]


class EnemyTraits:
    """The behaviours of one kind of enemy with one quirk, sorted once for quick lookups."""

    def __init__(self, source: Source, spec: EnemySpec, own: Traits, quirk: Traits) -> None:
        self.source, self.spec = source, spec  # one that holds items has a source of its own
        self.by_key = {**own, **{QUIRK + key: trait for key, trait in quirk.items()}}
        self.all = traits = list(self.by_key.values())
        self.shields = [trait for trait in traits if overrides(trait, Trait.is_shielded)]
        self.planners = [(key, it) for key, it in self.by_key.items() if overrides(it, Trait.plan)]
        self.scalers = [trait for trait in traits if overrides(trait, Trait.base_damage)]
        self.blocks = max((trait.blocks for trait in traits), default=0)
        self.frees_kills = any(trait.frees_kills for trait in traits)
        # Non-sprites act first, then sprites, then whatever acts last (K9).
        self.precedence = (any(trait.acts_last for trait in traits), spec.rank == "sprite")


class TraitsWithQuirk(dict[str, EnemyTraits]):
    """Enemies' traits under one quirk, by kind. Each is made when it is first asked for."""

    def __init__(self, content: "Content", quirk: str | None) -> None:
        self._content, self._quirk = content, quirk

    def __missing__(self, kind: str) -> EnemyTraits:
        content, quirk = self._content, self._quirk
        spec, added = content.tables.enemies[kind], content.quirks[quirk] if quirk else {}
        self[kind] = EnemyTraits(Source("enemy", kind, quirk), spec, content.enemies[kind], added)
        return self[kind]


@dataclass(frozen=True, eq=False)
class Content:
    """The tables, and the behaviours built from their `does`, by id and then by key."""

    tables: Tables
    enemies: dict[str, dict[str, Trait[Any]]]
    quirks: dict[str, dict[str, Trait[Any]]]
    locations: dict[str, dict[str, Hazard[Any]]]
    items: dict[str, dict[str, Perk[Any]]]

    @cached_property
    def enemy_traits(self) -> dict[str | None, dict[str, EnemyTraits]]:
        """By quirk, and then by kind."""
        plain = TraitsWithQuirk(self, None)
        # A plain dict is quicker, and most enemies have no quirk.
        by_quirk: dict[str | None, dict[str, EnemyTraits]] = {
            None: {kind: plain[kind] for kind in self.enemies}
        }
        return by_quirk | {quirk: TraitsWithQuirk(self, quirk) for quirk in self.quirks}

    @cached_property
    def perks(self) -> dict[tuple[str, str], tuple[Perk[Any], Source, list[str]]]:
        """By item and key: each perk, its item as a cause, and the hooks that it overrides."""
        return {
            (kind, key): (
                perk,
                Source("item", item=Item(kind)),
                [hook.__name__ for hook in PERK_HOOKS if overrides(perk, hook)],
            )
            for kind, perks in self.items.items()
            for key, perk in perks.items()
        }

    @cached_property
    def attack_changers(self) -> set[str]:
        """The locations that reflect attacks or change their damage."""
        return self._locations_with(Hazard.reflects_attack, Hazard.modify_damage)

    @cached_property
    def action_answerers(self) -> set[str]:
        """The locations that do something after an action."""
        return self._locations_with(Hazard.after_action)

    def _locations_with(self, *hooks: Callable[..., object]) -> set[str]:
        return {
            location
            for location, hazards in self.hazards.items()
            if any(overrides(hazard, hook) for hazard in hazards for hook in hooks)
        }

    @cached_property
    def hazards(self) -> dict[str, list[Hazard[Any]]]:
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
    def parties(self) -> dict[str, list[PartySpec]]:
        """The named parties met in each location: those with no roamer from elsewhere (K6)."""
        size, roamers = self.tables.rules.party.size, set(self.natives[None])
        return {
            location: [
                party
                for party in self.tables.parties.values()
                if len(party.members) <= size
                and roamers.intersection(party.members) <= set(self.natives[location])
            ]
            for location in self.locations
        }

    @cached_property
    def loners(self) -> set[str]:
        """The roamers that belong to no named party, such as a mod's."""
        parties = self.tables.parties.values()
        return set(self.natives[None]).difference(*(party.members for party in parties))

    @cached_property
    def party_of(self) -> dict[tuple[str, ...], PartySpec]:
        """Each named party, by its members in sorted order."""
        return {tuple(sorted(party.members)): party for party in self.tables.parties.values()}

    @cached_property
    def ranks(self) -> dict[Rank, list[str]]:
        enemies = self.tables.enemies.items()
        return {
            rank: [kind for kind, spec in enemies if spec.rank == rank] for rank in get_args(Rank)
        }

    @cached_property
    def wares(self) -> dict[str, list[Item]]:
        """What each location's shop sells on any stage, before tiers (K4)."""
        items = list(self.tables.items.items())
        if self.tables.rules.shop.small_wares_last:
            items.sort(key=lambda it: it[1].sold_in == ANYWHERE and not it[1].does)
        return {
            location: [Item(kind) for kind, spec in items if spec.sold_in in (ANYWHERE, location)]
            for location in self.locations
        }
