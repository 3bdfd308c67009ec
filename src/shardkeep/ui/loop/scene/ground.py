"""Each landscape's colours, plants and music, and the painting of its ground and road."""

from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.ui.art.svg import rasterise
from shardkeep.ui.loop.scene.camera import Grid

Field = NDArray[np.float32]
PATCH_LEVEL = 0.3  # noise beyond this, either way, is a dark or a light patch
VIGNETTE = (132, 116, 176)
SMALLEST_GRID = 12


class RoadMark(Entry, frozen=True):
    """A stroke along the road, over those before it. Its lengths are in cells."""

    colour: str
    width: float
    dash: tuple[float, float] | None = None  # drawn, and then left out
    opacity: float = 1


class Landscape(Entry, frozen=True):
    sky: tuple[str, str]
    music: str
    ground: tuple[str, str, str]
    road: tuple[str, str, str]
    tuft: str
    specks: tuple[str, ...]
    pool: tuple[str, str, str]
    trees: tuple[str, ...]
    scatter: tuple[str, ...]
    road_marks: tuple[RoadMark, ...] = ()
    is_paved: bool = False  # it has the joints of flagstones in place of tufts
    lamp: str | None = None  # with one, the map is a hall: pillars and lamps line it, in the dark


@cache
def landscapes() -> dict[str, Landscape]:
    return read_table(Path(__file__).with_name("landscapes.toml"), dict[str, Landscape])


def paint_ground(
    world: World, look: Landscape, grid: Grid, size: tuple[int, int], scale: float
) -> pygame.Surface:
    random = Random(len(world.road))
    picture = mottle(look, size, grid.figure * scale, random)
    area = (size[0] / scale, size[1] / scale)
    markup = litter(look, area, grid.figure, random) + _lines(grid)
    markup += _road(world.road, look, grid) + _pebbles(world.road, look, grid, random)
    picture.blit(rasterise(markup, size, f"scale({scale})"))
    return picture


def vignette(size: tuple[int, int]) -> pygame.Surface:
    """Multiply by this to let the edges fall away into violet."""
    across = np.linspace(-1, 1, 64)
    distance = np.sqrt(across[:, None] ** 2 + across[None, :] ** 2)
    shade = np.clip((distance - 0.55) / 0.95, 0, 1)[..., None] ** 1.4
    small = pygame.Surface((64, 64))
    pygame.surfarray.blit_array(small, (255 + (np.array(VIGNETTE) - 255) * shade).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)


def mottle(look: Landscape, size: tuple[int, int], unit: float, random: Random) -> pygame.Surface:
    noise = _noise(size, unit * 1.7, random) + 0.4 * _noise(size, unit * 0.55, random)
    picture, patch = pygame.Surface(size), pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(look.ground[0])
    for colour, depth in zip(look.ground[1:], (-noise, noise), strict=True):
        patch.fill(colour)
        pygame.surfarray.pixels_alpha(patch)[:] = np.clip(
            (depth - PATCH_LEVEL) * unit * 200, 0, 255
        )
        picture.blit(patch)
    return picture


def _noise(size: tuple[int, int], wavelength: float, random: Random) -> Field:
    """Random heights on a coarse lattice, eased across and then down."""
    generator = np.random.default_rng(random.getrandbits(32))
    lattice = [int(side / wavelength) + 2 for side in size]
    field = generator.uniform(-1, 1, lattice).astype(np.float32)
    for side in size:
        position = np.arange(side, dtype=np.float32) / wavelength
        knot = position.astype(int)
        share = (position - knot).astype(np.float32)[:, None]
        field = (field[knot] + (field[knot + 1] - field[knot]) * share * share * (3 - 2 * share)).T
    return field


def litter(look: Landscape, area: tuple[float, float], unit: float, random: Random) -> str:
    unit = max(unit, 24)
    cells, blade = area[0] * area[1] / unit**2, unit / 10

    def spot() -> tuple[float, float]:
        return round(random.uniform(0, area[0]), 1), round(random.uniform(0, area[1]), 1)

    tufts = "".join(
        f"M{x - blade / 2} {y}l{-blade / 2} {-blade}M{x} {y}v{-blade * 1.4}"
        f"M{x + blade / 2} {y}l{blade / 2} {-blade}"
        for x, y in (spot() for _ in range(int(cells * 0.9)))
    )
    if look.is_paved:
        tufts = _joints(area, unit, random)
    specks = "".join(
        f'<circle cx="{x}" cy="{y}" r="{blade / 2.4}" fill="{random.choice(look.specks)}"/>'
        for x, y in (spot() for _ in range(int(cells * 0.35)))
    )
    opacity = 0.5 if look.is_paved else 1
    stroke = f'stroke="{look.tuft}" stroke-width="{blade / 4}" opacity="{opacity}"'
    return f'<path d="{tufts}" fill="none" {stroke}/>{specks}'


def _joints(area: tuple[float, float], unit: float, random: Random) -> str:
    """Whole stones fill the area, so that it can be laid beside itself."""
    columns, rows = max(1, round(area[0] / unit * 1.3)), 2 * max(1, round(area[1] / unit))
    width, height = area[0] / columns, area[1] / rows
    path = "".join(f"M0 {(row + 0.5) * height:.1f}H{area[0]}" for row in range(rows))
    for row, column in product(range(-1, rows), range(columns)):
        x, y = (column + 0.25 + row % 2 / 2) * width, (row + 0.5) * height
        path += f"M{x:.1f} {y:.1f}v{height:.1f}"
        if random.random() < 0.08:
            path += f"l{width / 6:.1f} {-height / 3:.1f}l{width / 7:.1f} {height / 9:.1f}"
    return path


def _lines(grid: Grid) -> str:
    if grid.cell < SMALLEST_GRID:
        return ""
    box = grid.box
    path = "".join(f"M{box.x + x * grid.cell} {box.y}V{box.bottom}" for x in range(grid.width + 1))
    path += "".join(f"M{box.x} {box.y + y * grid.cell}H{box.right}" for y in range(grid.height + 1))
    return f'<path d="{path}" fill="none" stroke="#2a1b30" stroke-width="1" opacity=".1"/>'


def _road(road: tuple[Cell, ...], look: Landscape, grid: Grid) -> str:
    """The road's SVG, from the middle of each step to the next, curving round corners."""
    steps = pairwise((road[-1], *road, road[0]))
    middles = [grid.centre((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in steps]
    path = "M{:.1f} {:.1f}".format(*middles[0])
    for cell, (before, after) in zip(road, pairwise(middles), strict=True):
        if before[0] != after[0] and before[1] != after[1]:
            path += "L{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
                *before, *grid.centre(*cell), *after
            )
    return paving(f"{path}Z", look, grid.cell)


def paving(path: str, look: Landscape, cell: float) -> str:
    """Road along an SVG path."""
    bed = map(RoadMark, look.road, (0.8, 0.71, 0.4))
    marks = (RoadMark(look.tuft, 0.92, opacity=0.45), *bed, *look.road_marks)
    return "".join(
        f'<path d="{path}" fill="none" stroke="{mark.colour}" stroke-width="{mark.width * cell}" '
        f'opacity="{mark.opacity}" {_dashes(mark, cell)}/>'
        for mark in marks
    )


def _dashes(mark: RoadMark, cell: float) -> str:
    if not mark.dash:
        return ""
    dash, gap = (length * cell for length in mark.dash)
    return f'stroke-dasharray="{dash} {gap}" stroke-linecap="butt" stroke-linejoin="bevel"'


def _pebbles(road: tuple[Cell, ...], look: Landscape, grid: Grid, random: Random) -> str:
    pebbles = []
    for x, y in road * 3 if grid.cell >= SMALLEST_GRID else ():
        across, down = grid.centre(x + random.uniform(-0.24, 0.24), y + random.uniform(-0.22, 0.22))
        width = grid.cell * random.uniform(0.025, 0.06)
        colour = random.choice((look.road[0], "#fff8ea"))
        pebbles.append(
            f'<ellipse cx="{across}" cy="{down}" rx="{width}" ry="{width * 0.6}" '
            f'fill="{colour}" opacity=".45"/>'
        )
    return "".join(pebbles)
