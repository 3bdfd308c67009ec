"""Edits to a draft's map. Each returns the new draft, or raises `Refused`."""

from collections.abc import Sequence

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.text.refusals import explain
from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.draft import Draft, Refused
from shardkeep.campaigns.loop.worlds.generator import generate_road
from shardkeep.campaigns.loop.worlds.reader import LARGEST_SIDE
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell, Placed, Terrain
from shardkeep.engine.core.messages import refuse
from shardkeep.text import tr

SMALLEST_SIDE = 2  # the shortest road needs that much
SMALLEST_GENERATED, LONGEST_GENERATED = 6, 120  # a map's side, and a road's length


def paved(draft: Draft, trail: Sequence[Cell], *, is_finished: bool) -> Draft:
    """The draft with road along a trail. If it has no Castle, one goes at the trail's start."""
    road, taken = roads.paved(draft.road, trail), draft.taken
    if is_finished:
        road = roads.tidied(road, trail)
    castle = draft.castle or next((cell for cell in trail if cell not in taken), None)
    return draft.but(road=road, castle=castle)


def erased(draft: Draft, trail: Sequence[Cell]) -> Draft:
    """A trail that begins on a building erases no road. The Castle stays if its road is cut."""
    cells = set(trail)
    buildings = tuple(building for building in draft.buildings if building.cell not in cells)
    if any(building.cell == trail[0] for building in draft.buildings):
        return draft.but(buildings=buildings)
    road = roads.erased(draft.road, cells)
    loses_castle = not road or draft.castle in cells - roads.exits(draft.road).keys()
    return draft.but(road=road, buildings=buildings, castle=None if loses_castle else draft.castle)


def misplacement(draft: Draft, kind: str, cell: Cell, content: Content) -> str | None:
    """Why a building or the Castle may not stand on that terrain (L23)."""
    if draft.land.is_a(terrain := _stands_on(kind, content), cell):
        return None
    if kind == CASTLE_KIND:
        return tr("The Castle must stand on the road.")
    return explain(refuse(f"needs_{terrain}", building=kind), content)


def why_not_place(draft: Draft, kind: str, cell: Cell, content: Content) -> str | None:
    if not draft.land.contains(cell):
        return explain(refuse("off_the_map"), content)
    if cell in draft.taken and (kind, cell) != (CASTLE_KIND, draft.castle):
        return explain(refuse("cell_taken"), content)
    return misplacement(draft, kind, cell, content)


def legal_cells(draft: Draft, kind: str, content: Content) -> list[Cell]:
    terrain, taken = _stands_on(kind, content), draft.taken
    return [cell for cell in draft.land.cells_of(terrain) if cell not in taken]


def placed(draft: Draft, kind: str, trail: Sequence[Cell], content: Content) -> Draft:
    """A building on each legal cell of a trail, or the Castle on the last."""
    taken = draft.taken - {draft.castle} if kind == CASTLE_KIND else draft.taken
    free = [cell for cell in trail if cell not in taken]
    legal = [cell for cell in free if not misplacement(draft, kind, cell, content)]
    if kind == CASTLE_KIND:
        return draft.but(castle=legal[-1]) if legal else draft
    new = (Placed(kind, cell) for cell in dict.fromkeys(legal))
    return draft.but(buildings=(*draft.buildings, *new))


def shifted(draft: Draft, step: Cell) -> Draft:
    def moved(cell: Cell) -> Cell:
        return cell[0] + step[0], cell[1] + step[1]

    if not all(draft.land.contains(moved(cell)) for cell in _used(draft)):
        raise Refused(tr("That would push something off the map. Make the map larger first."))
    return draft.but(
        road=frozenset((moved(one), moved(other)) for one, other in draft.road),
        castle=draft.castle and moved(draft.castle),
        buildings=tuple(Placed(kind, moved(cell)) for kind, cell in draft.buildings),
    )


def resized(draft: Draft, width: int, height: int) -> Draft:
    """The draft at a new size. What is drawn slides up and left if it would be cut off."""
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, height)):
        sides = {"least": SMALLEST_SIDE, "most": LARGEST_SIDE}
        raise Refused(tr("A map's sides are from {least} to {most} cells.", **sides))
    (left, top), (right, bottom) = roads.bounds(_used(draft) or [(0, 0)])
    if right - left >= width or bottom - top >= height:
        needed = f"{right - left + 1} × {bottom - top + 1}"
        raise Refused(
            tr("What you have drawn needs {size} cells. Erase some of it first.", size=needed)
        )
    slid = shifted(draft, (min(0, width - 1 - right), min(0, height - 1 - bottom)))
    return slid.but(width=width, height=height)


def cleared(draft: Draft) -> Draft:
    return draft.but(road=frozenset(), castle=None, buildings=())


def with_random_road(draft: Draft, seed: int) -> Draft:
    """Replace everything on the map with a generated road."""
    if min(draft.width, draft.height) < SMALLEST_GENERATED:
        raise Refused(
            tr(
                "A random road needs a map of {side} cells or more each way.",
                side=SMALLEST_GENERATED,
            )
        )
    length = min(draft.width * draft.height * 2 // 7, LONGEST_GENERATED)
    cells = generate_road(seed, draft.width, draft.height, length)
    return cleared(draft).but(road=roads.ring(cells), castle=cells[0])


def _stands_on(kind: str, content: Content) -> Terrain:
    return "road" if kind == CASTLE_KIND else content.buildings[kind].stands_on


def _used(draft: Draft) -> set[Cell]:
    return draft.taken | roads.exits(draft.road).keys()
