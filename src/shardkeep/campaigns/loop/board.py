"""The map with its buildings, indexed for the questions that the rules ask every step."""

from copy import copy
from typing import Any, Self

from shardkeep.campaigns.loop.content.derived import BuildingKind
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import Cell, Land, World, distance


class Board(Land):
    """Derived from the state and never saved. Buildings come and go through `add` and `remove`."""

    def __init__(self, world: World, buildings: list[Building], specs: dict[str, BuildingKind]):
        super().__init__(world.width, world.height, world.road)
        self._specs = specs
        self._index(buildings)

    def with_buildings(self, buildings: list[Building]) -> Self:
        """Another board, which shares this one's land."""
        board = copy(self)
        board._index(buildings)
        return board

    def _index(self, buildings: list[Building]) -> None:
        self._buildings = buildings
        self.building_at = {(building.x, building.y): building for building in buildings}
        self.changes = 0  # how often a building has come or gone
        self._multipliers: dict[int, tuple[float, Building | None]] = {}
        self._towers: dict[int, list[Building]] = {}
        self._near: dict[tuple[str, int, int], bool] = {}

    def add(self, building: Building) -> None:
        self._buildings.append(building)
        self.building_at[building.x, building.y] = building
        self._forget(building)

    def remove(self, building: Building) -> None:
        self._buildings.remove(building)
        del self.building_at[building.x, building.y]
        self._forget(building)

    def is_taken(self, cell: Cell) -> bool:
        return cell in self.building_at or cell == self.road[0]

    def damage_multiplier(self, place: int) -> float:
        """What buildings multiply the hero's damage by at a place. They do not stack (L23)."""
        return self.boost(place)[0]

    def boost(self, place: int) -> tuple[float, Building | None]:
        """The hero's damage multiplier at a place, and the oldest building that gives it."""
        if place not in self._multipliers:
            found = (
                (multiplier, building)
                for cell, building in self.building_at.items()
                if self._specs[building.kind].boosts
                for behaviour in self._specs[building.kind].behaviours
                if (multiplier := behaviour.damage_multiplier(distance(cell, self.road[place])))
            )
            self._multipliers[place] = max(found, key=lambda pair: pair[0], default=(1.0, None))
        return self._multipliers[place]

    def towers_covering(self, place: int) -> list[Building]:
        """The buildings, oldest first, that can shoot at a place on the road."""
        if place not in self._towers:
            self._towers[place] = [
                building
                for cell, building in self.building_at.items()
                if (radius := self._specs[building.kind].shooting_range)
                if distance(cell, self.road[place]) <= radius
            ]
        return self._towers[place]

    def is_near(self, kind: str, place: int, radius: int) -> bool:
        """Whether a building of this kind stands within `radius` of a place on the road."""
        question = (kind, place, radius)
        if question not in self._near:
            self._near[question] = any(
                building.kind == kind and distance(cell, self.road[place]) <= radius
                for cell, building in self.building_at.items()
            )
        return self._near[question]

    def _forget(self, building: Building) -> None:
        """Drop the stored answers that this building may change."""
        self.changes += 1
        self._near.clear()
        spec = self._specs[building.kind]
        if spec.boosts:
            self._forget_around(building, self._multipliers)
        if spec.shooting_range:
            self._forget_around(building, self._towers)

    def _forget_around(self, building: Building, answers: dict[int, Any]) -> None:
        cell, radius = (building.x, building.y), self._specs[building.kind].radius
        for place in tuple(answers):
            if distance(cell, self.road[place]) <= radius:
                del answers[place]
