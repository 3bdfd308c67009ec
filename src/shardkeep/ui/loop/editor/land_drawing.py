"""Paints the land under a draft. Unlike a game's, it follows the view and ignores the road."""

from itertools import product
from random import Random

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.svg import rasterise
from shardkeep.ui.loop.editor.camera import View
from shardkeep.ui.loop.scene.ground import SMALLEST_GRID, litter, mottle
from shardkeep.ui.loop.scene.landscape import Landscape
from shardkeep.ui.loop.scene.scenery import stand
from shardkeep.ui.toolkit.canvas import Canvas

TURF = 512  # pixels; mirrored both ways, it tiles
TREE, TREE_SPACING = 62, (44, 34)
OFF_THE_MAP = (30, 16, 56, 120)


def paint_land(canvas: Canvas, view: View, look: Landscape) -> None:
    origin, area = canvas.pixel_box(view.box), canvas.pixel_box(view.area)
    turf = canvas.cache.get(_turf, look, canvas.pixels(max(32, view.cell)))
    left, top = origin.left % turf.width - turf.width, origin.top % turf.height - turf.height
    for corner in product(
        range(left, area.right, turf.width), range(top, area.bottom, turf.height)
    ):
        canvas.surface.blit(turf, corner)
    _plant_forest(canvas, view, look)
    film = canvas.sheet(canvas.area.size, is_transparent=True)
    film.surface.fill(OFF_THE_MAP, area)
    film.surface.fill((0, 0, 0, 0), origin.clip(area))
    _rule_lines(film, view)
    canvas.surface.blit(film.surface, area, area)
    frame = view.box.inflate(6, 6).clip(view.area.inflate(24, 24))
    canvas.box(chrome.outline, frame, palette.CREAM, 0, 2.5)


def chance_at(x: int, y: int) -> float:
    """From 0 to 1, and always the same for a spot, so that plants stay put."""
    return Random(x * 7919 + y * 104_729).random()


def _turf(look: Landscape, unit: int) -> pygame.Surface:
    size, random = (TURF, TURF), Random(unit)
    patches, tufts = (
        mottle(look, size, unit, random),
        rasterise(litter(look, size, unit, random), size),
    )
    turf = pygame.Surface((2 * TURF, 2 * TURF))
    for across, down in product((False, True), repeat=2):
        turf.blit(pygame.transform.flip(patches, across, down), (across * TURF, down * TURF))
        turf.blit(tufts, (across * TURF, down * TURF))
    return turf


def _plant_forest(canvas: Canvas, view: View, look: Landscape) -> None:
    reach, (across, down) = view.area.inflate(TREE, 2 * TREE), TREE_SPACING
    reach.move_ip(-view.box.left, -view.box.top)
    for row in range(int(reach.top // down), int(reach.bottom // down) + 1):
        for column in range(int(reach.left // across), int(reach.right // across) + 1):
            x, y = view.box.left + (column + row % 2 / 2) * across, view.box.top + row * down
            is_clear = not view.box.colliderect(
                FRect(x - TREE / 2, y - TREE * 0.9, TREE, TREE * 1.1)
            )
            if is_clear and (chance := chance_at(column, row)) < 0.8:
                tree = look.trees[int(chance * 1000) % len(look.trees)]
                stand(canvas, tree, (x + chance * 100 % 16 - 8, y + chance * 1000 % 8 - 4), TREE)


def _rule_lines(film: Canvas, view: View) -> None:
    if view.cell < SMALLEST_GRID:
        return
    box, ink = film.pixel_box(view.box.clip(view.area)), (42, 27, 48, 40)
    columns, rows = view.in_sight()
    for x in columns:
        film.surface.fill(ink, box.move_to(left=film.pixel_box(view.square((x, 0))).left, w=1))
    for y in rows:
        film.surface.fill(ink, box.move_to(top=film.pixel_box(view.square((0, y))).top, h=1))
