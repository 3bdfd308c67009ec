"""Shapes the border of a material, in square pieces that are centred on the corners of tiles.

A piece depends on which of the four tiles around its corner are covered. It is made from each
pixel's distance to the border, so one routine gives a carpet's hem and a pond's wavering bank.
"""

from functools import lru_cache
from math import ceil, tau
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from shardkeep.ui.realms.scene.terrain.drawings import toned
from shardkeep.ui.realms.scene.terrain.grid import Cell
from shardkeep.ui.realms.scene.terrain.look import Edge, Tones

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
