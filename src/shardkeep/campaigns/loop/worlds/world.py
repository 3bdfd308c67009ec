"""A world that has been read and checked, its terrain (L1) and its standard form (L35)."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import msgspec

from shardkeep.text import world_words

Cell = tuple[int, int]
Terrain = Literal["road", "roadside", "ground"]
STEPS: dict[str, Cell] = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
CASTLE_KIND = "hero_castle"
LANDSCAPES = (
    "meadow", "autumn", "marsh", "desert", "snow", "ashlands", "dungeon", "forest", "fantasy",
)  # fmt: skip

GoalKind = Literal["experience", "gold", "cycles", "bosses", "AND", "OR"]


def distance(one: Cell, other: Cell) -> int:
    """Counted in steps, where a diagonal step is one (L2)."""
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across if across > down else down


class Goal(msgspec.Struct, frozen=True):
    goal: GoalKind
    quantity: int = 0
    subgoals: tuple["Goal", ...] = ()

    @property
    def is_group(self) -> bool:
        return self.goal in ("AND", "OR")

    def leaves(self) -> list["Goal"]:
        if not self.is_group:
            return [self]
        return [leaf for subgoal in self.subgoals for leaf in subgoal.leaves()]

    def standard_form(self) -> dict[str, Any]:
        if self.is_group:
            return {"goal": self.goal, "subgoals": [goal.standard_form() for goal in self.subgoals]}
        if self.goal == "bosses":
            return {"goal": self.goal}
        return {"goal": self.goal, "quantity": self.quantity}


class Placed(NamedTuple):
    kind: str
    cell: Cell


class World(msgspec.Struct, frozen=True):
    name: str
    description: str
    landscape: str
    width: int
    height: int
    road: tuple[Cell, ...]  # in walking order, from the Castle
    buildings: tuple[Placed, ...]
    rare_items: tuple[str, ...]
    goal: Goal | None
    rules: dict[str, Any]  # only the options that the file sets

    @property
    def shown_name(self) -> str:
        return world_words(self.name)

    @property
    def shown_description(self) -> str:
        return world_words(self.description)

    def standard_form(self) -> dict[str, Any]:
        entities = [Placed(CASTLE_KIND, self.road[0]), *self.buildings]
        form = {
            "name": self.name,
            "description": self.description,
            "landscape": self.landscape,
            "width": self.width,
            "height": self.height,
            "rare_items": list(self.rare_items),
            "entities": [{"type": kind, "x": x, "y": y} for kind, (x, y) in entities],
            "path": standard_path(self.road),
            "rules": self.rules,
        }
        if self.goal:
            form["goal-condition"] = self.goal.standard_form()
        return form


def standard_path(road: tuple[Cell, ...]) -> dict[str, Any]:
    names = {step: name for name, step in STEPS.items()}
    steps = [names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise((*road, road[0]))]
    return {"type": "path_tile", "x": road[0][0], "y": road[0][1], "path": steps}


class Land:
    """Knows which cells are road, roadside and ground."""

    def __init__(self, width: int, height: int, road: tuple[Cell, ...]) -> None:
        self.width, self.height, self.road = width, height, road
        self.place_of = {cell: place for place, cell in enumerate(road)}
        self._cells_of: dict[Terrain, list[Cell]] = {}

    @cached_property
    def _near_road(self) -> set[Cell]:
        return {cell for stretch in self.road for cell in self.around(stretch, 1)}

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
