"""Loop's content as the rules use it: each enemy, building and item with its behaviours.

Behaviours are listed in the order in which they act and are described.
"""

from functools import cached_property
from typing import Any

import msgspec

from shardkeep.campaigns.loop.behaviours.hooks import (
    BuildingBehaviour,
    EnemyBehaviour,
    ItemBehaviour,
)
from shardkeep.campaigns.loop.content.schema import (
    BuildingSpec,
    EnemySpec,
    ItemSpec,
    ModeSpec,
    Rules,
    WorldSpec,
)


class EnemyKind(EnemySpec, frozen=True, kw_only=True):
    behaviours: tuple[EnemyBehaviour[Any], ...]


class BuildingKind(BuildingSpec, frozen=True, kw_only=True):
    behaviours: tuple[BuildingBehaviour[Any], ...]

    @cached_property
    def radius(self) -> int:
        """How far its widest effect reaches."""
        return max((behaviour.reach() for behaviour in self.behaviours), default=0)

    @cached_property
    def boosts(self) -> bool:
        """Whether it changes the damage of a hero who stands on it, and so perhaps near it."""
        return any(behaviour.damage_multiplier(0) for behaviour in self.behaviours)

    @cached_property
    def shooting_range(self) -> int | None:
        return max(filter(None, (each.shooting_range() for each in self.behaviours)), default=None)


class ItemKind(ItemSpec, frozen=True, kw_only=True):
    behaviours: tuple[ItemBehaviour[Any], ...]

    @cached_property
    def is_potion(self) -> bool:
        return any(behaviour.is_potion for behaviour in self.behaviours)

    @cached_property
    def saves_life(self) -> bool:
        return any(behaviour.saves_life for behaviour in self.behaviours)

    @cached_property
    def is_precious(self) -> bool:
        return any(behaviour.is_precious for behaviour in self.behaviours)


class Content(msgspec.Struct, frozen=True):
    rules: Rules
    enemies: dict[str, EnemyKind]
    buildings: dict[str, BuildingKind]
    items: dict[str, ItemKind]
    modes: dict[str, ModeSpec]
    worlds: dict[str, WorldSpec]
