"""Paints a draft: the land under it, its road, the direction of travel and its buildings."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing import roads
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell, Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.svg import rasterise
from shardkeep.ui.loop.editor.camera import SMALLEST_FIGURE, EditorCamera
from shardkeep.ui.loop.scene.ground import SMALLEST_GRID, Landscape, litter, mottle, paving
from shardkeep.ui.loop.scene.scenery import BUILDING_SIZE, FLAMES, building_foot, stand
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

CASTLE_SIZE = 1.35  # smaller than in play, so that its neighbours show
SMALLEST_TILE = 4  # a finer road is a plain dark line, which shows on any ground
SCATTER_CHANCE = 0.06
ARROW_SPACING = 2  # cells
GROUND_TILE = 512  # pixels; mirrored both ways, it tiles
TREE, TREE_SPACING = 62, (44, 34)
OFF_THE_MAP = (30, 16, 56, 120)


def paint_land(canvas: Canvas, camera: EditorCamera, look: Landscape) -> None:
    """Paint the editor's ground, which follows the camera and ignores the road."""
    origin, area = canvas.pixel_box(camera.box), canvas.pixel_box(camera.area)
    turf = canvas.cache.get(_ground_tile, look, canvas.pixels(max(32, camera.cell)))
    left, top = origin.left % turf.width - turf.width, origin.top % turf.height - turf.height
    for corner in product(
        range(left, area.right, turf.width), range(top, area.bottom, turf.height)
    ):
        canvas.surface.blit(turf, corner)
    _plant_forest(canvas, camera, look)
    overlay = canvas.sheet(canvas.area.size, is_transparent=True)
    overlay.surface.fill(OFF_THE_MAP, area)
    overlay.surface.fill((0, 0, 0, 0), origin.clip(area))
    _draw_grid_lines(overlay, camera)
    canvas.surface.blit(overlay.surface, area, area)
    frame = camera.box.inflate(6, 6).clip(camera.area.inflate(24, 24))
    canvas.box(chrome.outline, frame, palette.CREAM, 0, 2.5)


def chance_at(x: int, y: int) -> float:
    """A number from 0 to 1 that is always the same for a spot, so that plants stay put."""
    return Random(x * 7919 + y * 104_729).random()


def _ground_tile(look: Landscape, unit: int) -> pygame.Surface:
    size, random = (GROUND_TILE, GROUND_TILE), Random(unit)
    patches, tufts = (
        mottle(look, size, unit, random),
        rasterise(litter(look, size, unit, random), size),
    )
    turf = pygame.Surface((2 * GROUND_TILE, 2 * GROUND_TILE))
    for left, top in product((0, GROUND_TILE), repeat=2):
        turf.blit(pygame.transform.flip(patches, left > 0, top > 0), (left, top))
        turf.blit(tufts, (left, top))
    return turf


def _plant_forest(canvas: Canvas, camera: EditorCamera, look: Landscape) -> None:
    reach, (across, down) = camera.area.inflate(TREE, 2 * TREE), TREE_SPACING
    reach.move_ip(-camera.box.left, -camera.box.top)
    for row in range(int(reach.top // down), int(reach.bottom // down) + 1):
        for column in range(int(reach.left // across), int(reach.right // across) + 1):
            x, y = camera.box.left + (column + row % 2 / 2) * across, camera.box.top + row * down
            is_clear = not camera.box.colliderect(
                FRect(x - TREE / 2, y - TREE * 0.9, TREE, TREE * 1.1)
            )
            if is_clear and (chance := chance_at(column, row)) < 0.8:
                tree = look.trees[int(chance * 1000) % len(look.trees)]
                stand(canvas, tree, (x + chance * 100 % 16 - 8, y + chance * 1000 % 8 - 4), TREE)


def _draw_grid_lines(overlay: Canvas, camera: EditorCamera) -> None:
    if camera.cell < SMALLEST_GRID:
        return
    box, ink = overlay.pixel_box(camera.box.clip(camera.area)), (42, 27, 48, 40)
    columns, rows = camera.visible_cells()
    for x in columns:
        overlay.surface.fill(
            ink, box.move_to(left=overlay.pixel_box(camera.square((x, 0))).left, w=1)
        )
    for y in rows:
        overlay.surface.fill(
            ink, box.move_to(top=overlay.pixel_box(camera.square((0, y))).top, h=1)
        )


def paint_road(canvas: Canvas, camera: EditorCamera, draft: Draft, look: Landscape) -> None:
    (columns, rows), exits = camera.visible_cells(), roads.exits(draft.road)
    for x, y in product(columns, rows) if camera.cell > SMALLEST_FIGURE else ():
        if (x, y) not in exits and (chance := chance_at(x, y)) < SCATTER_CHANCE:
            if (x, y) not in draft.taken:
                plant = look.scatter[int(chance * 10_000) % len(look.scatter)]
                stand(canvas, plant, camera.centre(x, y + 0.2), camera.cell * 0.5)
    seen = [(x, y) for x, y in exits if x in columns and y in rows]
    for x, y in seen:
        if camera.cell < SMALLEST_TILE:
            canvas.fill(square(camera.centre(x, y), SMALLEST_TILE - 1), palette.FAINT)
        else:
            steps = tuple(sorted((to_x - x, to_y - y) for to_x, to_y in exits[x, y]))
            canvas.shape(road_tile, camera.square((x, y)), steps, look)


def paint_arrows(canvas: Canvas, camera: EditorCamera, road: Sequence[Cell]) -> None:
    columns, rows = camera.visible_cells()
    spacing = round(ARROW_SPACING * camera.figure / camera.cell)
    for (x, y), (to_x, to_y) in list(pairwise((*road, road[0])))[1::spacing]:
        if x in columns and y in rows:
            box = square(camera.centre((x + to_x) / 2, (y + to_y) / 2), camera.figure * 0.5)
            canvas.shape(_arrow, box, to_x - x, to_y - y)


def paint_buildings(canvas: Canvas, camera: EditorCamera, draft: Draft) -> None:
    columns, rows = camera.visible_cells(beyond=1)
    castle = [Placed(CASTLE_KIND, draft.castle)] if draft.castle else []
    seen = [
        one for one in (*castle, *draft.buildings) if one.cell[0] in columns and one.cell[1] in rows
    ]
    for kind, cell in seen:
        if kind in FLAMES:
            canvas.shape(
                chrome.glow, square(camera.centre(*cell), camera.figure * 3.2), "#ffc860", 0.1
            )
    for kind, cell in sorted(seen, key=lambda building: building.cell[1]):
        stand(canvas, kind, building_foot(camera, cell), size_of(camera, kind))


def size_of(camera: EditorCamera, kind: str) -> float:
    return camera.figure * (CASTLE_SIZE if kind == CASTLE_KIND else BUILDING_SIZE)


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
