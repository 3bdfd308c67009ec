"""The map with its buildings, indexed for the questions that the rules ask every step."""

from copy import copy
from typing import Self

from shardkeep.campaigns.loop.content.schema import BuildingSpec
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import Cell, Land, World, distance


class Board(Land):
    """Derived from the state and never saved. Buildings come and go through `add` and `remove`."""

    def __init__(self, world: World, buildings: list[Building], specs: dict[str, BuildingSpec]):
        super().__init__(world.width, world.height, world.road)
        self._radii = {kind: spec.radius for kind, spec in specs.items()}
        self._ranges = {kind: spec.shoots.radius for kind, spec in specs.items() if spec.shoots}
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
        self._covering: dict[int, list[Building]] = {}
        self._towers: dict[int, list[Building]] = {}
        self._near: dict[tuple[str, int, int], bool] = {}

    def add(self, building: Building) -> None:
        self._buildings.append(building)
        self.building_at[building.x, building.y] = building
        self._forget()

    def remove(self, building: Building) -> None:
        self._buildings.remove(building)
        del self.building_at[building.x, building.y]
        self._forget()

    def is_taken(self, cell: Cell) -> bool:
        return cell in self.building_at or cell == self.road[0]

    def covering(self, place: int) -> list[Building]:
        """The buildings, oldest first, whose radius covers a place on the road."""
        if place not in self._covering:
            radii, spot = self._radii, self.road[place]
            self._covering[place] = [
                building
                for cell, building in self.building_at.items()
                if distance(cell, spot) <= radii[building.kind]
            ]
        return self._covering[place]

    def towers_covering(self, place: int) -> list[Building]:
        """The buildings, oldest first, that can shoot at a place on the road."""
        if place not in self._towers:
            self._towers[place] = [
                building
                for building in self.covering(place)
                if building.kind in self._ranges
                if distance((building.x, building.y), self.road[place])
                <= self._ranges[building.kind]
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

    def _forget(self) -> None:
        self.changes += 1
        self._covering.clear()
        self._towers.clear()
        self._near.clear()
