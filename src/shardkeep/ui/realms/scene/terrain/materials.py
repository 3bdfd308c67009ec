"""Lays a material, such as a path or a pit, over some tiles, and shapes its border.

A border is made of square pieces that are centred on the corners of tiles.
"""

from functools import lru_cache
from math import ceil, tau
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from shardkeep.ui.art.terrain_looks import Edge, Material, Texture, Tones, edges
from shardkeep.ui.realms.scene.terrain.drawings import drawing, texture, tiles_of, toned
from shardkeep.ui.realms.scene.terrain.grid import CHUNK, Cell, Grid, PictureLayer
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, cells, shifted
from shardkeep.ui.toolkit.canvas import Canvas

CLEAR = (0, 0, 0, 0)
Field = NDArray[np.floating]
QUADRANTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # in the order of their bits
NONE, ALL = 0b0000, 0b1111
HALVES = {0b0011: (0, 1), 0b1100: (0, -1), 0b0101: (1, 0), 0b1010: (-1, 0)}  # with the way out
PERIOD = 4  # tiles after which a wobble repeats
WAVES = ((1, 2, 0.45), (3, -1, 0.35), (-2, 5, 0.2), (7, 3, 0.14))  # crests across and down; height
STEPS = 512  # distances in the table of colours, which spans one tile


class Piece(NamedTuple):
    stencil: pygame.Surface  # white, and clear outside the material
    trim: pygame.Surface


def piece(edge: Edge, tones: Tones, side: float, covered: int, phase: Cell) -> Piece:
    distance, facing = _shape(covered, edge.radius, side)
    distance = distance + edge.wobble * _waves(phase, side)
    distance = np.where(distance < 0, distance / (1 + edge.lean * facing), distance)
    steps = np.clip((distance + 0.5) * STEPS, 0, STEPS - 1).astype(np.intp)
    stencil, trim = (_picture(context[steps]) for context in _tables(edge, tones, side))
    return Piece(stencil, trim)


def _places(side: float) -> tuple[Field, Field]:
    """How far east and south of the corner each pixel is, in tiles."""
    along = (np.arange(ceil(side), dtype=np.float32) + 0.5) / side - 0.5
    return along[None, :], along[:, None]


@lru_cache(maxsize=ALL)
def _shape(covered: int, radius: float, side: float) -> tuple[Field, Field]:
    """Each pixel's distance from the border, and how squarely the bank there faces the viewer."""
    distance = _distance(covered, *_places(side), radius)
    return distance, np.clip(-np.gradient(distance, axis=0) * side, 0, 1) ** 2


def _distance(covered: int, x: Field, y: Field, radius: float) -> Field:
    """In tiles, and negative inside."""
    if covered in HALVES:
        return x * HALVES[covered][0] + y * HALVES[covered][1]
    if covered.bit_count() == 3:
        return -_distance(ALL - covered, x, y, radius)
    corners = [
        _from_corner(radius - x * east, radius - y * south) - radius
        for bit, (east, south) in enumerate(QUADRANTS)
        if covered >> bit & 1
    ]
    return np.asarray(np.min(corners, axis=0))


def _from_corner(x: Field, y: Field) -> Field:
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return np.asarray(outside + np.minimum(np.maximum(x, y), 0))


@lru_cache(maxsize=PERIOD**2)
def _waves(phase: Cell, side: float) -> Field:
    x, y = (place + tiles for place, tiles in zip(_places(side), phase, strict=True))
    waves = [high * np.sin((x * across + y * down) * tau / PERIOD) for across, down, high in WAVES]
    return np.asarray(np.sum(waves, axis=0))


@lru_cache(maxsize=8)
def _tables(edge: Edge, tones: Tones, side: float) -> list[NDArray[np.uint32]]:
    """The stencil's pixel and the trim's at each distance."""
    distances = (np.arange(STEPS) + 0.5) / STEPS - 0.5
    trim = [(start, stop, toned(colour, tones)) for start, stop, colour in edge.bands]
    tables = []
    for bands in ([(-1.0, 0.0, "white")], trim):
        context = pygame.Surface((STEPS, 1), pygame.SRCALPHA)
        for start, stop, name in bands:
            band, colour = context.copy(), pygame.Color(name)
            depth = np.minimum(distances - start, stop - distances) * side
            band.fill(colour)
            pygame.surfarray.pixels_alpha(band)[:, 0] = np.clip(depth + 0.5, 0, 1) * colour.a
            context.blit(band)
        tables.append(pygame.surfarray.pixels2d(context)[:, 0].copy())
    return tables


def _picture(rows: NDArray[np.uint32]) -> pygame.Surface:
    picture = pygame.Surface(rows.shape, pygame.SRCALPHA)
    pygame.surfarray.blit_array(picture, rows.T)
    return picture


class Tiling:
    """A square texture, a whole number of chunks wide, repeated without end."""

    def __init__(self, canvas: Canvas, grid: Grid, spec: Texture) -> None:
        self._grid, self._picture = grid, texture(canvas, spec.drawing, spec.tones)
        self._period = max(CHUNK, *map(int, tiles_of(canvas, spec.drawing)))

    def paint(self, picture: pygame.Surface, chunk: Cell) -> None:
        x, y = (self._grid.pixel(index * CHUNK % self._period) for index in chunk)
        part = picture.get_rect(topleft=(x, y)).clamp(self._picture.get_rect())
        picture.blit(self._picture, (0, 0), part)


class MaterialLayer:
    """Off the floor's edges, it covers everything or nothing, as it does the first tile."""

    def __init__(self, canvas: Canvas, grid: Grid, material: Material, mask: Mask) -> None:
        self.inlay = PictureLayer(grid)  # these show only where the material does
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
            width, height = tiles_of(self._canvas, cliff.drawing)
            for x, y in cells(below & ~shifted(below, 0, -1)):
                self.inlay.cut(sheet, x % width, 0, self._grid.box(x, y + 1, 1, height))

    def paint(self, picture: pygame.Surface, chunk: Cell) -> None:
        left, top, span = chunk[0] * CHUNK, chunk[1] * CHUNK, range(CHUNK + 1)
        corners = [(left + x, top + y) for y in span for x in span]
        covered = {corner: self._covered.get(corner, self._outside) for corner in corners}
        kinds = set(covered.values())
        if kinds == {ALL}:
            self._fill(picture, chunk)
        elif kinds != {NONE}:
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
            if kind == NONE:
                sheet.fill(CLEAR, box.clip(sheet.get_rect()))
            elif kind != ALL:
                piece, part = self._pieces[x, y], pygame.Rect((0, 0), box.size)
                sheet.blit(piece.stencil, box, part, pygame.BLEND_RGBA_MULT)
                trims.append((piece.trim, box, part))
        picture.blit(sheet)
        picture.blits(trims, doreturn=False)

    def _shape_border(self) -> dict[Cell, Piece]:
        edge, tones = edges()[self._material.edge], self._material.tones
        period = PERIOD if edge.wobble else 1
        shapes = {
            (x, y): (kind, (x % period, y % period))
            for (x, y), kind in self._covered.items()
            if kind not in (NONE, ALL)
        }
        side = self._grid.side
        made = {shape: piece(edge, tones, side, *shape) for shape in set(shapes.values())}
        return {corner: made[shape] for corner, shape in shapes.items()}
