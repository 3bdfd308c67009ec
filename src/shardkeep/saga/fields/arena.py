"""Turns the cells round a lair into a room of Realms, with the road and the buildings in place."""

from functools import lru_cache

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.campaigns.realms.space.layout import GROUND, PATH, Layout, Plan
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell

TILES = 4  # to a cell's side
BUILDING = "b"  # a solid tile


class Arena:
    """Derived from the map, and never saved."""

    def __init__(self, run: Run, centre: Cell) -> None:
        self.centre, self.reach = centre, run.rules.day.reach
        road = run.state.land.road
        self.road = [cell for cell in road if self.holds(cell)]
        self.buildings = [it for it in run.state.road.buildings if self.holds((it.x, it.y))]
        self.castle = road[0] if self.holds(road[0]) else None
        solid = [(it.x, it.y) for it in self.buildings if (it.x, it.y) not in road]
        rows = self._rows(road, [*solid, *([self.castle] if self.castle else [])])
        self.layout = _layout(rows)
        self.scenery = _layout(rows.replace(BUILDING, GROUND))  # the floor alone, for drawing
        self.entrances = self._entrances(road)

    def holds(self, cell: Cell) -> bool:
        return max(abs(cell[0] - self.centre[0]), abs(cell[1] - self.centre[1])) <= self.reach

    def middle(self, cell: Cell) -> Point:
        """A cell's centre, in the tiles of the layout."""
        room = self.layout.rooms[0]
        left, top = self._corner(cell)
        return room.left + left + TILES / 2, room.top + top + TILES / 2

    def site(self, building: Building) -> Point:
        return self.middle((building.x, building.y))

    def doorstep(self, cell: Cell) -> Point:
        x, y = self.middle(cell)
        return x, y + TILES / 2

    def _corner(self, cell: Cell) -> Cell:
        (x, y), (centre_x, centre_y) = cell, self.centre
        return (x - centre_x + self.reach) * TILES, (y - centre_y + self.reach) * TILES

    def _rows(self, road: list[Cell], solid: list[Cell]) -> str:
        side = (2 * self.reach + 1) * TILES
        grid = [[GROUND] * side for _ in range(side)]

        def paint(cell: Cell, tile: str, shift: Cell = (0, 0)) -> None:
            """The middle four tiles of a cell, or those beside them."""
            left, top = self._corner(cell)
            for y in (top + 1 + shift[1], top + 2 + shift[1]):
                grid[y][left + 1 + shift[0] : left + 3 + shift[0]] = tile * 2

        for place, cell in enumerate(road):
            if self.holds(cell):
                for other in (road[place - 1], road[(place + 1) % len(road)], cell):
                    paint(cell, PATH, (other[0] - cell[0], other[1] - cell[1]))
        for cell in solid:
            across, down = self._way_to_wall(cell)
            for shift in ((0, 0), (across, 0), (0, down), (across, down)):
                paint(cell, BUILDING, shift)
        return "\n".join(map("".join, grid))

    def _way_to_wall(self, cell: Cell) -> Cell:
        """A building at the edge touches the wall, or the hero could hide there from a chief."""
        across, down = cell[0] - self.centre[0], cell[1] - self.centre[1]
        return int(across / self.reach), int(down / self.reach)

    def _entrances(self, road: list[Cell]) -> list[Point]:
        """The lair's doorstep, and then each place at which the road leaves the arena."""
        found = [self.doorstep(self.centre)]
        for place, cell in enumerate(road):
            for other in (road[place - 1], road[(place + 1) % len(road)]):
                if self.holds(cell) and not self.holds(other) and cell != self.castle:
                    x, y = self.middle(cell)
                    found.append((x + (other[0] - cell[0]) / 2, y + (other[1] - cell[1]) / 2))
        return found


@lru_cache(8)
def _layout(rows: str) -> Layout:
    return Layout([Plan(rows)])
