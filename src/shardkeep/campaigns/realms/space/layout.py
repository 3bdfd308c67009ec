"""Joins the drawn plans of rooms into one floor (R26, R28)."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

import msgspec

from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.space.floor import SOLID, WALL, Floor
from shardkeep.campaigns.realms.space.routes import Routes
from shardkeep.engine.content.loading import Entry
from shardkeep.text import tr, tr_later

GROUND, PATH, VENT, TURRET = ".", ":", "^", "T"
PORTAL, CHEST, GOLDEN_CHEST, BOSS, START = "P", "C", "G", "B", "S"
BLACKSMITH, POTION_SELLER, EARLIER_HUB, LATER_HUB = "K", "V", "<", ">"
MAP_PORTALS = "123456789"
LEGEND = SOLID + ".:,^PCGBSKV<>" + MAP_PORTALS

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
PASSAGE_WIDTH, PASSAGE_LENGTH = 4, 5
LANDING_WIDTH, LANDING_LENGTH = 8, 6  # a safe place for a portal, with a passage on either side
BETWEEN_ROOMS, MARGIN = 3, 4  # tiles of wall


class Plan(Entry, frozen=True):
    """One room, drawn without its outer walls. The doors are in the middle of its sides."""

    tiles: Annotated[str, msgspec.Meta(max_length=4096)]
    exit: Literal["north", "east", "south", "west"] = "east"

    @property
    def rows(self) -> list[str]:
        return self.tiles.split()


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def cells(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right))

    def beside(self, side: str, width: int, depth: int) -> "Box":
        """A box against the middle of one side, `width` along it and `depth` away from it."""
        (step_x, step_y), (x, y) = STEPS[side], map(int, self.centre)
        if step_x:
            left = self.right if step_x > 0 else self.left - depth
            return Box(left, y - width // 2, left + depth, y + width // 2)
        top = self.bottom if step_y > 0 else self.top - depth
        return Box(x - width // 2, top, x + width // 2, top + depth)


class Layout:
    """A hub, which is one room, or a map. Raises ValueError for plans that cannot be joined."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        for number, plan in enumerate(plans, 1):
            _check(plan.rows, number)
        rooms, passages, landings = _arrange(plans)
        boxes = rooms + passages + landings
        shift = MARGIN - min(box.left for box in boxes), MARGIN - min(box.top for box in boxes)
        self.rooms = [box.moved(*shift) for box in rooms]
        self.passages = [box.moved(*shift) for box in passages]
        self.landings = [box.moved(*shift) for box in landings]
        self.exits = [plan.exit for plan in plans[:-1]]
        self.floor = Floor(self._paint(plans))
        self.routes = Routes(self.floor)
        self._spots: dict[tuple[str, int], list[Point]] = {}
        self._shut: dict[Box, tuple[Floor, Routes]] = {}

    def spots(self, mark: str, room: int = 0) -> list[Point]:
        """The centres of a room's tiles that bear this mark."""
        if (mark, room) not in self._spots:
            rows, cells = self.floor.rows, self.rooms[room].cells()
            self._spots[mark, room] = [(x + 0.5, y + 0.5) for x, y in cells if rows[y][x] == mark]
        return self._spots[mark, room]

    def free_spots(self, room: int, radius: float) -> Iterator[Point]:
        """The centres of a room's tiles on which a body fits."""
        centres = ((x + 0.5, y + 0.5) for x, y in self.rooms[room].cells())
        return (spot for spot in centres if self.floor.fits(*spot, radius))

    def nearest_free_spot(self, room: int, radius: float, to: Point) -> Point:
        centres = [(x + 0.5, y + 0.5) for x, y in self.rooms[room].cells()]
        centres.sort(key=lambda spot: length(spot[0] - to[0], spot[1] - to[1]))
        return next(spot for spot in centres if self.floor.fits(*spot, radius))

    def room_at(self, x: float, y: float) -> int | None:
        return next((index for index, room in enumerate(self.rooms) if room.holds(x, y)), None)

    def doorway(self, room: int) -> Box:
        """The tiles just outside a room, on the side by which the chain enters it."""
        step_x, step_y = STEPS[self.exits[room - 1]]
        side = next(name for name, step in STEPS.items() if step == (-step_x, -step_y))
        return self.rooms[room].beside(side, PASSAGE_WIDTH, 1)

    def gateway(self, room: int) -> Box:
        """The tiles just outside a room, on the side by which the chain leaves it."""
        return self.rooms[room].beside(self.exits[room], PASSAGE_WIDTH, 1)

    def room_after(self, portal: int) -> int:
        """The room that a portal stands in, or before."""
        return [0, *sorted({len(self.rooms) // 2, len(self.rooms) - 1})][portal]

    @cached_property
    def portals(self) -> list[Point]:
        """A map's entrances: in the first room, midway, and before the last room."""
        return self.spots(PORTAL)[:1] + [landing.centre for landing in self.landings]

    @property
    def sealed(self) -> tuple[Floor, Routes]:
        """The floor, and the routes over it, while the last room's door is shut."""
        return self.shut(self.doorway(len(self.rooms) - 1))

    def shut(self, door: Box) -> tuple[Floor, Routes]:
        """The floor, and the routes over it, with these tiles walled up."""
        if door not in self._shut:
            rows = self.floor.rows[:]
            for y in range(door.top, door.bottom):
                wall = WALL * (door.right - door.left)
                rows[y] = rows[y][: door.left] + wall + rows[y][door.right :]
            floor = Floor(rows)
            self._shut[door] = floor, Routes(floor)
        return self._shut[door]

    def _paint(self, plans: Sequence[Plan]) -> list[str]:
        boxes = self.rooms + self.passages + self.landings
        width, height = max(box.right for box in boxes), max(box.bottom for box in boxes)
        grid = [[WALL] * (width + MARGIN) for _ in range(height + MARGIN)]
        for box in self.passages + self.landings:
            for x, y in box.cells():
                grid[y][x] = GROUND
        for room, plan in zip(self.rooms, plans, strict=True):
            for y, row in enumerate(plan.rows, room.top):
                grid[y][room.left : room.right] = row
        return ["".join(row) for row in grid]


def _check(rows: list[str], number: int) -> None:
    if not rows or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError(tr("the rows of room {room} must all be of one length", room=number))
    if len(rows) % 2 or len(rows[0]) % 2 or min(len(rows), len(rows[0])) < LANDING_WIDTH:
        cause = tr_later("the sides of room {room} must be even, and {least} or more")
        raise ValueError(tr(cause, room=number, least=LANDING_WIDTH))
    if strange := [tile for row in rows for tile in row if tile not in LEGEND]:
        cause = tr_later("room {room} holds {mark}, which is not one of {marks}")
        raise ValueError(tr(cause, room=number, mark=repr(strange[0]), marks=LEGEND))


def _arrange(plans: Sequence[Plan]) -> tuple[list[Box], list[Box], list[Box]]:
    rooms = [Box(0, 0, len(plans[0].rows[0]), len(plans[0].rows))]
    passages: list[Box] = []
    landings: list[Box] = []
    for index, plan in enumerate(plans[1:], 1):
        side, earlier = plans[index - 1].exit, rooms[:-1] + landings
        passages.append(rooms[-1].beside(side, PASSAGE_WIDTH, PASSAGE_LENGTH))
        added = [passages[-1]]
        if index in (len(plans) // 2, len(plans) - 1):
            landings.append(passages[-1].beside(side, LANDING_WIDTH, LANDING_LENGTH))
            passages.append(landings[-1].beside(side, PASSAGE_WIDTH, PASSAGE_LENGTH))
            added += [landings[-1], passages[-1]]
        size = (len(plan.rows[0]), len(plan.rows))
        rooms.append(passages[-1].beside(side, *(size[::-1] if STEPS[side][0] else size)))
        if any(
            new.grown(BETWEEN_ROOMS).meets(old) for new in [*added, rooms[-1]] for old in earlier
        ):
            raise ValueError(tr("room {room} runs into an earlier one", room=index + 1))
    return rooms, passages, landings
