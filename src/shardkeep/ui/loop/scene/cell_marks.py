"""Marks that lie on the map's cells: a reach, a radius, and the cell that is aimed at."""

from pygame import FRect

from shardkeep.campaigns.loop.rules import spawning
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.scene.actor_drawing import ENEMY_SIZE
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

LEGAL, UNLIT = "#fff6b8", (30, 16, 56, 110)
SMALLEST_OUTLINE = 14  # smaller cells are only lit


def draw_reach(canvas: Canvas, grid: Grid, run: Run, kind: str, cell: Cell) -> None:
    """A building's radius; for a spawner, the cells where its enemies would appear."""
    spec = run.content.buildings[kind]
    if spec.spawns:
        for place in spawning.spawner_places(run, spec.spawns, cell):
            box = grid.square(run.board.road[place])
            canvas.box(chrome.outline, box.inflate(-2, -2), palette.RED, 0.35)
            canvas.sprite(spec.spawns.enemy, box.center, grid.figure * ENEMY_SIZE, opacity=0.55)
    elif spec.radius:
        draw_radius(
            canvas, grid, cell, spec.radius, palette.FIRE if spec.emboldens else palette.SKY
        )


def draw_radius(canvas: Canvas, grid: Grid, cell: Cell, radius: int, colour: str) -> None:
    box = grid.square(cell, radius).clip(grid.box)
    canvas.box(chrome.zone, box, palette.mix(colour, palette.WHITE, 0.2))


def mark_blocked(canvas: Canvas, cell: FRect) -> None:
    canvas.box(chrome.outline, cell.inflate(-3, -3), palette.RED, 0.22, 1.5)
    canvas.shape(chrome.glyph, square(cell.center, max(8, cell.w / 3)), chrome.CROSS, palette.PINK)


def cross_out(canvas: Canvas, cell: FRect) -> None:
    canvas.shape(chrome.glyph, square(cell.center, max(16, cell.w / 2)), chrome.CROSS, palette.PINK)
