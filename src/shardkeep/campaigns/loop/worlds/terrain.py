"""L1: which cells are road, roadside and ground."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.content.schema import Terrain
from shardkeep.campaigns.loop.worlds.world import Cell

WHERE: dict[Terrain, str] = {
    "road": "on the road",
    "roadside": "right beside the road",
    "ground": "off the road",
}


class Land:
    def __init__(self, width: int, height: int, road: tuple[Cell, ...]) -> None:
        self.width, self.height, self.road = width, height, road
        self.place_of = {cell: place for place, cell in enumerate(road)}
        self._near_road = {cell for stretch in road for cell in self.around(stretch, 1)}
        self._cells_of: dict[Terrain, list[Cell]] = {}

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_a(self, terrain: Terrain, cell: Cell) -> bool:
        """Whether a cell of the map is that terrain. Roadside is ground too."""
        if cell in self.place_of:
            return terrain == "road"
        return terrain == "ground" or (terrain == "roadside" and cell in self._near_road)

    def cells_of(self, terrain: Terrain) -> list[Cell]:
        """Every cell of a terrain, row by row."""
        if terrain not in self._cells_of:
            cells = ((x, y) for y in range(self.height) for x in range(self.width))
            self._cells_of[terrain] = [cell for cell in cells if self.is_a(terrain, cell)]
        return self._cells_of[terrain]

    def around(self, centre: Cell, radius: int) -> Iterator[Cell]:
        """The cells of the map within `radius`, row by row."""
        x, y = centre
        columns = range(max(0, x - radius), min(self.width, x + radius + 1))
        rows = range(max(0, y - radius), min(self.height, y + radius + 1))
        return ((column, row) for row in rows for column in columns)
