"""Paints what a draft holds: its road, the way round it, and its buildings."""

from collections.abc import Sequence
from itertools import pairwise, product

from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell, Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.camera import SMALLEST_FIGURE, View
from shardkeep.ui.loop.editor.land_drawing import chance_at
from shardkeep.ui.loop.scene.ground import paving
from shardkeep.ui.loop.scene.landscape import Landscape
from shardkeep.ui.loop.scene.scenery import BUILDING_SIZE, FLAMES, building_foot, stand
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

CASTLE_SIZE = 1.35  # smaller than in play, so that its neighbours show
SMALLEST_TILE = 4  # a finer road is a plain dark line, which shows on any ground
SCATTER_CHANCE = 0.06
ARROW_SPACING = 2  # cells


def paint_road(canvas: Canvas, view: View, draft: Draft, look: Landscape) -> None:
    (columns, rows), exits = view.in_sight(), roads.exits(draft.road)
    for x, y in product(columns, rows) if view.cell > SMALLEST_FIGURE else ():
        if (x, y) not in exits and (chance := chance_at(x, y)) < SCATTER_CHANCE:
            if (x, y) not in draft.taken:
                plant = look.scatter[int(chance * 10_000) % len(look.scatter)]
                stand(canvas, plant, view.centre(x, y + 0.2), view.cell * 0.5)
    seen = [(x, y) for x, y in exits if x in columns and y in rows]
    for x, y in seen:
        if view.cell < SMALLEST_TILE:
            canvas.fill(square(view.centre(x, y), SMALLEST_TILE - 1), palette.FAINT)
        else:
            steps = tuple(sorted((to_x - x, to_y - y) for to_x, to_y in exits[x, y]))
            canvas.shape(road_tile, view.square((x, y)), steps, look)


def paint_arrows(canvas: Canvas, view: View, road: Sequence[Cell]) -> None:
    columns, rows = view.in_sight()
    spacing = round(ARROW_SPACING * view.figure / view.cell)
    for (x, y), (to_x, to_y) in list(pairwise((*road, road[0])))[1::spacing]:
        if x in columns and y in rows:
            box = square(view.centre((x + to_x) / 2, (y + to_y) / 2), view.figure * 0.5)
            canvas.shape(_arrow, box, to_x - x, to_y - y)


def paint_buildings(canvas: Canvas, view: View, draft: Draft) -> None:
    columns, rows = view.in_sight(beyond=1)
    castle = [Placed(CASTLE_KIND, draft.castle)] if draft.castle else []
    seen = [
        one for one in (*castle, *draft.buildings) if one.cell[0] in columns and one.cell[1] in rows
    ]
    for kind, cell in seen:
        if kind in FLAMES:
            canvas.shape(chrome.glow, square(view.centre(*cell), view.figure * 3.2), "#ffc860", 0.1)
    for kind, cell in sorted(seen, key=lambda building: building.cell[1]):
        stand(canvas, kind, building_foot(view, cell), size_of(view, kind))


def size_of(view: View, kind: str) -> float:
    return view.figure * (CASTLE_SIZE if kind == CASTLE_KIND else BUILDING_SIZE)


def road_tile(w: float, h: float, steps: tuple[Cell, ...], look: Landscape) -> str:
    """One cell of road, which leaves by each of `steps`."""
    centre = f"{w / 2} {h / 2}"
    edges = [f"{w / 2 * (1 + x)} {h / 2 * (1 + y)}" for x, y in steps]
    if len(edges) == 2:
        return paving(f"M{edges[0]}Q{centre} {edges[1]}", look, w)
    return paving("".join(f"M{centre}L{edge}" for edge in edges) or f"M{centre}h{w / 50}", look, w)


def _arrow(w: float, h: float, across: int, down: int) -> str:
    turn = f"scale({w / 100}) matrix({across} {down} {-down} {across} 50 50)"
    return "".join(
        f'<path transform="{turn}" d="M-13 -27 L15 0 L-13 27" fill="none" {paint}/>'
        for paint in (
            'stroke="#2a1b30" stroke-width="26" opacity=".45"',
            'stroke="#fff8ea" stroke-width="14"',
        )
    )
