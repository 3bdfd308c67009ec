"""Paints what the editor has to say about cells: which are at fault, and which are legal."""

from collections.abc import Iterable

import pygame

from shardkeep.campaigns.loop.worlds.editing.problems import Problem
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.art import chrome
from shardkeep.ui.loop.cell_marks import LEGAL, SMALLEST_OUTLINE, UNLIT
from shardkeep.ui.loop.editor.view import View
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

SMALLEST_MARK = 18
MOST_SIGNS = 8  # a problem on more cells than this has only its first one flagged


def paint_problem(
    canvas: Canvas, view: View, problem: Problem, colour: str, *, is_flagged: bool
) -> None:
    (columns, rows), side = view.in_sight(), max(view.cell, SMALLEST_MARK)
    boxes = [
        square(view.centre(x, y), side) for x, y in problem.cells if x in columns and y in rows
    ]
    for box in boxes:
        canvas.box(chrome.zone, box.inflate(2, 2), colour)
    signs = boxes if len(boxes) <= MOST_SIGNS else boxes[:1]
    for box in signs if is_flagged else ():
        canvas.sprite("warning", (box.right - 3, box.top + 2), 24)


def paint_legal_cells(canvas: Canvas, view: View, cells: Iterable[Cell]) -> None:
    """Shade all the others, as a card does in play."""
    columns, rows = view.in_sight()
    seen = [(x, y) for x, y in cells if x in columns and y in rows]
    shade = pygame.Surface((len(columns), len(rows)), pygame.SRCALPHA)
    shade.fill(UNLIT)
    for x, y in seen:
        shade.set_at((x - columns[0], y - rows[0]), (0, 0, 0, 0))
    box = view.square((columns[0], rows[0])).union(view.square((columns[-1], rows[-1])))
    pixels = canvas.pixel_box(box)
    canvas.surface.blit(pygame.transform.scale(shade, pixels.size), pixels)
    for cell in seen if view.cell >= SMALLEST_OUTLINE else ():
        canvas.box(chrome.outline, view.square(cell).inflate(-3, -3), LEGAL, 0.12, 1.5)
