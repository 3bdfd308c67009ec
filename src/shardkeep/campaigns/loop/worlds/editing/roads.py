"""A road being drawn, which may have loose ends, forks and separate pieces.

It is a set of links between neighbouring cells, not a set of cells, because two stretches may run
side by side without joining. A cell on its own is linked to itself.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from shardkeep.campaigns.loop.worlds.world import STEPS, Cell

Link = tuple[Cell, Cell]  # the lesser cell first
Road = frozenset[Link]


def link(one: Cell, other: Cell) -> Link:
    return (one, other) if one <= other else (other, one)


def ring(cells: Sequence[Cell]) -> Road:
    return frozenset(link(*pair) for pair in pairwise((*cells, cells[0])))


@lru_cache(maxsize=4)
def exits(road: Road) -> Mapping[Cell, Sequence[Cell]]:
    """The cells that each road cell leads to."""
    found: dict[Cell, list[Cell]] = {}
    for one, other in road:
        from_one, from_other = found.setdefault(one, []), found.setdefault(other, [])
        if one != other:
            from_one.append(other)
            from_other.append(one)
    return found


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start`, up to `end`, each sharing a side with the one before."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down <= (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y


def paved(road: Road, trail: Sequence[Cell]) -> Road:
    if len(trail) == 1:
        return road if trail[0] in exits(road) else road | {(trail[0], trail[0])}
    return (road - {(cell, cell) for cell in trail}) | {link(*pair) for pair in pairwise(trail)}


def tidied(road: Road, trail: Sequence[Cell]) -> Road:
    """What a stroke was meant to do.

    Its ends join any loose end beside them, and a detour replaces the single step that it bypasses.
    """
    first, last = trail[0], trail[-1]
    is_detour = len(trail) > 2 and len(exits(road)[first]) == len(exits(road)[last]) == 3
    if is_detour and link(first, last) in road:
        return road - {link(first, last)}
    for end in (first, last):
        for x, y in STEPS.values():
            beside, ways = (end[0] + x, end[1] + y), exits(road)
            if beside in ways and len(ways[beside]) < 2 and len(ways[end]) < 2:
                road = paved(road, (end, beside))
    return road


def erased(road: Road, cells: Collection[Cell]) -> Road:
    cut = {(one, other) for one, other in road if one in cells or other in cells}
    kept = road - cut
    stranded = {cell for pair in cut for cell in pair if cell not in cells} - exits(kept).keys()
    return kept | {(cell, cell) for cell in stranded}


def pieces(road: Road) -> list[list[Cell]]:
    """The separate parts, longest first."""
    ways, seen, found = exits(road), set(), []
    for start in ways:
        if start not in seen:
            seen.add(start)
            piece = [start]
            for cell in piece:
                onward = [way for way in ways[cell] if way not in seen]
                seen.update(onward)
                piece.extend(onward)
            found.append(piece)
    return sorted(found, key=lambda piece: (-len(piece), min(piece)))


def walk(road: Road, start: Cell, *, is_clockwise: bool) -> tuple[Cell, ...]:
    """The cells of a closed loop, in walking order."""
    ways = exits(road)
    cells = [start, ways[start][0]]
    while cells[-1] != start:
        one, other = ways[cells[-1]]
        cells.append(other if one == cells[-2] else one)
    return tuple(cells[:-1] if runs_clockwise(cells[:-1]) == is_clockwise else cells[:0:-1])


def runs_clockwise(cells: Sequence[Cell]) -> bool:
    """Whether a loop runs clockwise, by the sign of its area, with y growing downward."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*cells, cells[0]))) > 0


def bounds(cells: Iterable[Cell]) -> tuple[Cell, Cell]:
    """The top left and bottom right corners round some cells."""
    across, down = zip(*cells, strict=True)
    return (min(across), min(down)), (max(across), max(down))
