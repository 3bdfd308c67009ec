"""Finding a place for the card that is held: its lit cells, the aim, and the preview."""

import math
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.rules.building import blocked_cells
from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Cell, Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.loop.scene.camera import Camera, Grid, room_in
from shardkeep.ui.loop.scene.cell_marks import (
    LEGAL,
    SMALLEST_OUTLINE,
    UNLIT,
    cross_out,
    draw_reach,
    mark_blocked,
)
from shardkeep.ui.loop.scene.scenery import building_site
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

SNAP = 14  # on a map of tiny cells, a legal cell this near the mouse is taken as meant
SIDESTEP = 2  # how much further a cell counts as being for each that it lies off the arrow's line


class LegalCells(NamedTuple):
    moment: tuple[str, int]  # the kind of card, and the commands applied by then
    cells: dict[Cell, None]  # those in the picture, row by row
    picture: pygame.Surface


class CardPlacement:
    def __init__(self, context: LoopContext, canvas: Canvas, camera: Camera) -> None:
        self._context, self._canvas, self._camera, self._grid = context, canvas, camera, camera.grid
        self._legal: LegalCells | None = None

    def control(self, card: Card) -> Control:
        """The map's control. It has one focus stop, as there may be 65,000 legal cells."""
        context, cells = self._context, self._legal_cells(card).cells

        def build() -> None:
            cell = self.aimed_cell(card)
            if context.attempt(Build(card.id, *cell)):
                context.aim = cell
                context.hide_tooltips()

        def stops() -> list[FRect]:
            return [self._grid.square(self.cursor(card))] if cells else []

        def nudge(way: Cell) -> bool:
            context.aim = step_among(cells, self.cursor(card), way)
            return True

        control = Control(MAP, self._camera.area, build, drop=build, stops=stops, nudge=nudge)
        control.right_click = context.put_down
        return control

    def cursor(self, card: Card) -> Cell:
        """The legal cell nearest to the last one aimed at, or at first to the hero."""
        context, cells = self._context, self._legal_cells(card).cells
        aim = context.aim or context.run.hero_cell
        context.aim = (
            aim if aim in cells else min(cells, key=lambda c: math.dist(c, aim), default=aim)
        )
        return context.aim

    def draw_shade(self, card: Card) -> None:
        self._canvas.put(self._legal_cells(card).picture, self._camera.land.topleft, "topleft")

    def draw_preview(self, card: Card) -> None:
        canvas, grid, cell = self._canvas, self._grid, self.aimed_cell(card)
        is_legal = not self._context.refusal(Build(card.id, *cell))
        if is_legal:
            draw_reach(canvas, grid, self._context.run, card.kind, cell)
        colour = palette.WHITE if is_legal else palette.RED
        canvas.box(chrome.outline, grid.square(cell), colour, 0.3, 3.5)
        (x, y), size = building_site(
            canvas, grid, self._context.run.board.road, Placed(card.kind, cell)
        )
        canvas.sprite(card.kind, (x, y - size * FEET), size, opacity=0.95 if is_legal else 0.5)
        if not is_legal:
            cross_out(canvas, grid.square(cell))

    def aimed_cell(self, card: Card) -> Cell:
        ui, grid = self._context.ui, self._grid
        if ui.focus.is_at(MAP):
            return self.cursor(card)
        cell, cells = grid.cell_at(ui.controls.mouse), self._legal_cells(card).cells
        if grid.cell >= SNAP:
            return cell
        near = self._context.run.board.around(cell, round(SNAP / grid.cell))
        return min(filter(cells.__contains__, near), key=lambda c: math.dist(c, cell), default=cell)

    def _blocked(self, card: Card) -> list[Cell]:
        """The cells that would be legal, but for an enemy nearby (L10)."""
        run = self._context.run
        board, terrain = run.board, run.content.buildings[card.kind].stands_on
        cells = blocked_cells(run, card.kind)
        return [cell for cell in cells if board.is_a(terrain, cell) and not board.is_taken(cell)]

    def _legal_cells(self, card: Card) -> LegalCells:
        moment = (card.kind, self._context.commands_applied)
        if self._legal is None or self._legal.moment != moment:
            grid = self._camera.land_grid
            sheet = self._canvas.sheet(self._camera.land.size, is_transparent=True)
            room, legal = room_in(sheet.area), self._context.legal_cells(card.kind)
            cells = [cell for cell in legal if room.collidepoint(grid.centre(*cell))]
            _paint_shade(sheet, grid, cells)
            for cell in self._blocked(card):
                if room.collidepoint(grid.centre(*cell)):
                    mark_blocked(sheet, grid.square(cell))
            self._legal = LegalCells(moment, dict.fromkeys(cells), sheet.surface)
        return self._legal


def step_among(cells: dict[Cell, None], start: Cell, way: Cell) -> Cell:
    """The nearest of the cells that way, or `start` if there is none."""
    if (beside := (start[0] + way[0], start[1] + way[1])) in cells:
        return beside

    def ahead(cell: Cell) -> int:
        return (cell[0] - start[0]) * way[0] + (cell[1] - start[1]) * way[1]

    def cost(cell: Cell) -> int:
        aside = abs((cell[0] - start[0]) * way[1] + (cell[1] - start[1]) * way[0])
        return ahead(cell) + SIDESTEP * aside

    return min((cell for cell in cells if ahead(cell) > 0), key=cost, default=start)


def _paint_shade(sheet: Canvas, grid: Grid, cells: list[Cell]) -> None:
    """Shade the map, and cut the lit cells out of it, a row's unbroken run at a time."""
    sheet.surface.fill(UNLIT)
    for _, run in groupby(enumerate(cells), lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        row = [cell for _, cell in run]
        box = grid.square(row[0]).union(grid.square(row[-1])).clip(sheet.area)
        sheet.surface.fill((0, 0, 0, 0), sheet.pixel_box(box))
    for cell in cells if grid.cell >= SMALLEST_OUTLINE else ():
        sheet.box(chrome.outline, grid.square(cell).inflate(-3, -3), LEGAL, 0.16, 1.5)
