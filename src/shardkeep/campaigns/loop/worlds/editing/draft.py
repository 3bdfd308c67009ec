"""A world that may be unfinished or wrong. A draft never changes: each edit returns a new one."""

from functools import lru_cache
from typing import Any

import msgspec

from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.roads import Road
from shardkeep.campaigns.loop.worlds.world import LANDSCAPES, Cell, Goal, Land, Placed, World
from shardkeep.engine.errors import Error
from shardkeep.text import tr, tr_later

UNNAMED = tr_later("My world")


class Refused(Error):
    """An edit that cannot be made, with a reason that a player can read."""


class Draft(msgspec.Struct, frozen=True):
    """A world being edited. Its field names are stored, and its defaults are a new world's."""

    name: str = msgspec.field(default_factory=lambda: tr(UNNAMED))
    description: str = ""
    landscape: str = LANDSCAPES[0]
    width: int = 18
    height: int = 9
    road: Road = frozenset()
    castle: Cell | None = None
    is_clockwise: bool = True
    buildings: tuple[Placed, ...] = ()  # oldest first
    rare_items: tuple[str, ...] = ()
    goal: Goal | None = Goal("cycles", 10)
    rules: dict[str, Any] = {}

    def but(self, **changes: object) -> "Draft":
        return msgspec.structs.replace(self, **changes)

    @property
    def land(self) -> Land:
        """The terrain as drawn so far. Its road is in no order."""
        return _land(self.width, self.height, self.road)

    @property
    def taken(self) -> set[Cell]:
        """The cells on which a building or the Castle stands."""
        return {cell for _, cell in self.buildings} | ({self.castle} if self.castle else set())

    def document(self) -> dict[str, Any]:
        """The world file. The road must be one closed loop through the Castle."""
        assert self.castle
        return World(
            name=self.name,
            description=self.description,
            landscape=self.landscape,
            width=self.width,
            height=self.height,
            road=roads.walk(self.road, self.castle, is_clockwise=self.is_clockwise),
            buildings=self.buildings,
            rare_items=self.rare_items,
            goal=self.goal,
            rules=self.rules,
        ).standard_form()


def draft_of(world: World) -> Draft:
    return Draft(**msgspec.structs.asdict(world)).but(
        road=roads.ring(world.road),
        castle=world.road[0],
        is_clockwise=roads.runs_clockwise(world.road),
    )


@lru_cache(maxsize=2)
def _land(width: int, height: int, road: Road) -> Land:
    return Land(width, height, tuple(roads.exits(road)))
