"""Realms' content as the rules use it: the tables, and what follows from them alone."""

from shardkeep.campaigns.realms.content.schema import HeroLevel, ItemSpec, Stage, Tables
from shardkeep.campaigns.realms.space.layout import Layout, Plan

GOLDEN = "golden"  # the chest that a boss leaves


class Content:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.items: dict[str, ItemSpec] = {**tables.armour, **tables.weapons, **tables.potions}
        self.levels: list[HeroLevel] = list(tables.levels.values())
        self._layouts: dict[tuple[bool, str], Layout] = {}

    def hub(self, region: str) -> Layout:
        if (True, region) not in self._layouts:
            self._layouts[True, region] = Layout([Plan(self.tables.hubs[region].tiles)])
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

    def title(self, stage: str) -> str:
        spec = self.tables.stages[stage]
        difficulty = self.tables.difficulties[spec.difficulty]
        return f"{self.tables.maps[spec.map].name} ({difficulty.name})"

    def radius(self, tier: str) -> float:
        return self.tables.sizes[self.tables.tiers[tier].size].radius_tiles

    def mob_rooms(self, stage: Stage) -> range:
        """R26."""
        return range(1, len(self.tables.maps[stage.map].rooms) - bool(stage.boss))
