"""Lays a material over some of the tiles: a path, the pits, or all that lies beyond the floor."""

import numpy as np
import pygame

from shardkeep.ui.realms.scene.terrain import borders
from shardkeep.ui.realms.scene.terrain.drawings import drawing, texture, tiles_of
from shardkeep.ui.realms.scene.terrain.grid import CHUNK, Cell, Grid
from shardkeep.ui.realms.scene.terrain.look import Material, Texture, edges
from shardkeep.ui.realms.scene.terrain.placed_pictures import SpriteBatch
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, cells, shifted
from shardkeep.ui.toolkit.canvas import Canvas

CLEAR = (0, 0, 0, 0)


class Tiling:
    """A square texture, a whole number of chunks wide, repeated without end."""

    def __init__(self, canvas: Canvas, grid: Grid, spec: Texture) -> None:
        self._grid, self._picture = grid, texture(canvas, spec.drawing, spec.tones)
        self._period = int(tiles_of(spec.drawing)[0])

    def paint(self, picture: pygame.Surface, chunk: Cell) -> None:
        x, y = (self._grid.pixel(index * CHUNK % self._period) for index in chunk)
        part = picture.get_rect(topleft=(x, y)).clamp(self._picture.get_rect())
        picture.blit(self._picture, (0, 0), part)


class MaterialLayer:
    """Off the floor's edges, it covers everything or nothing, as it does the first tile."""

    def __init__(self, canvas: Canvas, grid: Grid, material: Material, mask: Mask) -> None:
        self.inlay = SpriteBatch(grid)  # these show only where the material does
        self._canvas, self._grid, self._material = canvas, grid, material
        self._tiling = Tiling(canvas, grid, material)
        around = (shifted(mask, 1, 1), shifted(mask, 0, 1), shifted(mask, 1, 0), mask)
        corners = np.sum([tiles * (1 << bit) for bit, tiles in enumerate(around)], axis=0)
        self._outside = int(corners[0, 0])
        self._covered = {cell: int(corners[cell]) for cell in cells(corners != self._outside)}
        self._pieces = self._shape_border()

    def hang_cliffs(self, below: Mask) -> None:
        if cliff := self._material.cliff:
            sheet = drawing(self._canvas, cliff.drawing, cliff.tones)
            width, height = tiles_of(cliff.drawing)
            for x, y in cells(below & ~shifted(below, 0, -1)):
                self.inlay.cut(sheet, x % width, 0, self._grid.box(x, y + 1, 1, height))

    def paint(self, picture: pygame.Surface, chunk: Cell) -> None:
        left, top, span = chunk[0] * CHUNK, chunk[1] * CHUNK, range(CHUNK + 1)
        corners = [(left + x, top + y) for y in span for x in span]
        covered = {corner: self._covered.get(corner, self._outside) for corner in corners}
        kinds = set(covered.values())
        if kinds == {borders.ALL}:
            self._fill(picture, chunk)
        elif kinds != {borders.NONE}:
            self._fill_partly(picture, chunk, covered)

    def _fill(self, picture: pygame.Surface, chunk: Cell) -> None:
        self._tiling.paint(picture, chunk)
        self.inlay.paint(picture, chunk)

    def _fill_partly(self, picture: pygame.Surface, chunk: Cell, covered: dict[Cell, int]) -> None:
        sheet, trims = pygame.Surface(picture.size, pygame.SRCALPHA), []
        self._fill(sheet, chunk)
        left, top = self._grid.chunk_box(chunk).topleft
        for (x, y), kind in covered.items():
            box = self._grid.box(x - 0.5, y - 0.5).move(-left, -top)
            if kind == borders.NONE:
                sheet.fill(CLEAR, box.clip(sheet.get_rect()))
            elif kind != borders.ALL:
                piece, part = self._pieces[x, y], pygame.Rect((0, 0), box.size)
                sheet.blit(piece.stencil, box, part, pygame.BLEND_RGBA_MULT)
                trims.append((piece.trim, box, part))
        picture.blit(sheet)
        picture.blits(trims, doreturn=False)

    def _shape_border(self) -> dict[Cell, borders.Piece]:
        edge, tones = edges()[self._material.edge], self._material.tones
        period = borders.PERIOD if edge.wobble else 1
        shapes = {
            (x, y): (kind, (x % period, y % period))
            for (x, y), kind in self._covered.items()
            if kind not in (borders.NONE, borders.ALL)
        }
        side = self._grid.side
        made = {shape: borders.piece(edge, tones, side, *shape) for shape in set(shapes.values())}
        return {corner: made[shape] for corner, shape in shapes.items()}
