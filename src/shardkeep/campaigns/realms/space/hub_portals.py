"""Finds room in a hub for the portals that its plan lacks, such as those to mods' maps."""

from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.floor import SOLID

Cell = tuple[int, int]
STATIONS = marks.START + marks.BLACKSMITH + marks.POTION_SELLER + marks.MAP_PORTALS
STATIONS += marks.EARLIER_HUB + marks.LATER_HUB
ROOMY, TIGHTEST = 4, 2  # tiles from any other station
CLEARING = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1, 2)]  # the hero steps out to the south


def with_portals(tiles: str, count: int) -> str:
    """The plan with the first `count` portals' digits, as far as there is room for them."""
    missing = [digit for digit in marks.MAP_PORTALS[:count] if digit not in tiles]
    if not missing:
        return tiles
    rows = tiles.split()
    cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    free = _clearings(cells)
    for digit in missing:
        taken = [cell for cell, mark in cells.items() if mark in STATIONS]
        gaps = {cell: min(_squared_distance(cell, other) for other in taken) for cell in free}
        best = max(gaps, key=lambda cell: min(gaps[cell], ROOMY**2), default=None)
        if best is not None and gaps[best] >= TIGHTEST**2:
            cells[best] = digit
    return "\n".join("".join(cells[x, y] for x in range(len(row))) for y, row in enumerate(rows))


def _clearings(cells: dict[Cell, str]) -> list[Cell]:
    """The open ground that the hero can walk to from the start, nearest first."""
    walkable = {cell for cell, mark in cells.items() if mark not in SOLID}
    reached = [cell for cell, mark in cells.items() if mark == marks.START][:1]
    seen = set(reached)
    for x, y in reached:
        for step_x, step_y in marks.STEPS.values():
            if (cell := (x + step_x, y + step_y)) in walkable and cell not in seen:
                seen.add(cell)
                reached.append(cell)
    return [(x, y) for x, y in reached if all((x + i, y + j) in walkable for i, j in CLEARING)]


def _squared_distance(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
