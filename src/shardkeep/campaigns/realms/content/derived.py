"""Realms' content as the rules use it: the tables, their behaviours and the laid-out maps."""

from dataclasses import dataclass

from shardkeep.campaigns.realms.behaviours.hooks import Hazard, MobMove, MobTrait, WeaponAttack
from shardkeep.campaigns.realms.content.schema import (
    HeroLevel,
    ItemSpec,
    Role,
    Stage,
    Tables,
    Weapon,
)
from shardkeep.campaigns.realms.space.hub_portals import with_portals
from shardkeep.campaigns.realms.space.layout import Layout, Plan
from shardkeep.campaigns.realms.state import Cause

GOLDEN = "golden"  # the chest that a boss leaves


@dataclass(eq=False)
class Content:
    tables: Tables
    moves: dict[str, MobMove]
    hazards: dict[str, Hazard]
    attacks: dict[str, WeaponAttack]
    elite_traits: dict[str, tuple[MobTrait, ...]]
    boss_traits: tuple[MobTrait, ...]

    def __post_init__(self) -> None:
        tables = self.tables
        self.items: dict[str, ItemSpec] = {**tables.armour, **tables.weapons, **tables.potions}
        self.levels: list[HeroLevel] = list(tables.levels.values())
        self.widest = max(size.radius_tiles for size in tables.sizes.values())
        self._layouts: dict[tuple[bool, str], Layout] = {}

    def hub(self, region: str) -> Layout:
        if (True, region) not in self._layouts:
            tiles = with_portals(self.tables.hubs[region].tiles, len(self.maps_of(region)))
            self._layouts[True, region] = Layout([Plan(tiles)])
        return self._layouts[True, region]

    def map(self, name: str) -> Layout:
        if (False, name) not in self._layouts:
            self._layouts[False, name] = Layout(self.tables.maps[name].rooms)
        return self._layouts[False, name]

    def maps_of(self, region: str) -> list[str]:
        return [name for name, spec in self.tables.maps.items() if spec.region == region]

    def stages_of(self, map_name: str) -> list[str]:
        return [name for name, spec in self.tables.stages.items() if spec.map == map_name]

    def region_of(self, stage: str) -> str:
        return self.tables.maps[self.tables.stages[stage].map].region

    def family_of(self, weapon: Weapon) -> str:
        """The family of its kind that it or its type names, or else the default for its reach."""
        families = {name: it for name, it in self.tables.families.items() if it.kind == weapon.kind}
        for name in (weapon.family, weapon.type):
            if name in families:
                return name
        suited = [
            (it.default_from_tiles, name)
            for name, it in families.items()
            if it.default_from_tiles is not None and it.default_from_tiles <= weapon.reach_tiles
        ]
        return max(suited)[1] if suited else next(iter(families or self.tables.families))

    def role(self, mob: Cause) -> Role:
        """A mob's name and drawing in its region. Its id stands in for what is missing."""
        if role := self.tables.casts.get(mob.region, {}).get(mob.kind):
            return role
        spec = self.tables.mobs.get(mob.kind)
        return Role(spec.name if spec and spec.name else mob.kind, mob.kind)

    def residents(self, stage_id: str) -> list[str]:
        """The mobs that a stage may hold, its boss last."""
        tables, stage = self.tables, self.tables.stages[stage_id]
        tiers = [draw.tier for draw in stage.mobs.values() if draw.count]
        boss = [tables.regions[self.region_of(stage_id)].boss] if stage.boss else []
        return [kind for kind, mob in tables.mobs.items() if mob.tier in tiers] + boss

    def radius(self, tier: str) -> float:
        return self.tables.sizes[self.tables.tiers[tier].size].radius_tiles

    def mob_rooms(self, stage: Stage) -> range:
        """The rooms that hold ordinary mobs: all but the first, and a boss's (R26)."""
        rooms = len(self.tables.maps[stage.map].rooms)
        return range(1, rooms - 1 if stage.boss else rooms)
