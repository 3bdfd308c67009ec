"""Bakes a place's light at a few samples to a tile, and spreads it over each chunk."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from shardkeep.ui.art.terrain_looks import Lighting
from shardkeep.ui.realms.scene.terrain.grid import CHUNK, Cell
from shardkeep.ui.realms.scene.terrain.props import Lamp
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask

Field = NDArray[np.floating]
SAMPLES = 2  # along a tile
BORDER = 2 * CHUNK  # tiles around the floor; the outermost chunk stands for all that lie further
RIM_WIDTH, BEYOND_WIDTH = 2.5, 0.5  # how far each falloff is blurred, in tiles
SHINE = 0.45  # the share of a lamp's colour that undoes the shade


class LightMap:
    def __init__(self, spec: Lighting, walls: Mask, lit: Mask, lamps: Sequence[Lamp]) -> None:
        """`lit` is the floor, with as much of the walls as its light reaches."""
        openness = np.clip(_blurred(~walls, RIM_WIDTH) * 1.8 - 0.75, 0, 1)
        nearness = _blurred(lit, BEYOND_WIDTH)
        shade = _mixed(_rgb(spec.rim), _rgb(spec.middle), openness)
        shade, pools = _mixed(_rgb(spec.beyond), shade, nearness), np.zeros_like(shade)
        for lamp in lamps:
            _add_lamp(pools, lamp)
        pools = 255 * np.tanh(pools / 255) * nearness  # lamps that crowd together do not blind
        self._shade, self._glare = _surface(shade + pools * SHINE), _surface(pools * spec.glare)

    def brighten(self, picture: pygame.Surface, chunk: Cell) -> None:
        """Brighten a chunk in proportion to what is there, so that dark lines stay dark."""
        extra = _spread(self._glare, chunk, picture)
        extra.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(extra, special_flags=pygame.BLEND_RGB_ADD)

    def shade(self, picture: pygame.Surface, chunk: Cell) -> None:
        picture.blit(_spread(self._shade, chunk, picture), special_flags=pygame.BLEND_RGB_MULT)


def _spread(samples: pygame.Surface, chunk: Cell, over: pygame.Surface) -> pygame.Surface:
    """Neighbouring chunks share their last samples, so the light has no seam."""
    x, y = ((index * CHUNK + BORDER) * SAMPLES for index in chunk)
    part = pygame.Rect(x, y, CHUNK * SAMPLES + 1, CHUNK * SAMPLES + 1).clamp(samples.get_rect())
    return pygame.transform.smoothscale(samples.subsurface(part), over.size)


def _blurred(mask: Mask, tiles: float) -> Field:
    field: Field = np.pad(mask, BORDER).repeat(SAMPLES, 0).repeat(SAMPLES, 1).astype(np.float32)
    reach = round(tiles * SAMPLES)
    for _ in range(4):  # twice each way
        sums = np.pad(field, ((reach + 1, reach), (0, 0))).cumsum(axis=0)
        field = (sums[2 * reach + 1 :] - sums[: -2 * reach - 1]).T / (2 * reach + 1)
    return field[..., None]


def _add_lamp(pools: Field, lamp: Lamp) -> None:
    reach = lamp.glow.reach * SAMPLES
    spans, falloffs = [], []
    for tile, size in zip((lamp.x, lamp.y), pools.shape, strict=False):
        centre = (tile + BORDER) * SAMPLES
        start, stop = max(0, int(centre - 2.3 * reach)), min(size, int(centre + 2.3 * reach) + 1)
        spans.append(slice(start, stop))
        falloffs.append(np.exp(-(((np.arange(start, stop) - centre) / reach) ** 2)))
    colour = _rgb(lamp.glow.colour) * lamp.glow.strength
    pools[spans[0], spans[1]] += np.outer(*falloffs)[..., None] * colour


def _mixed(start: Field, end: Field, share: Field) -> Field:
    return start + (end - start) * share


def _rgb(colour: str) -> Field:
    return np.array(pygame.Color(colour), np.float32)[:3]


def _surface(colours: Field) -> pygame.Surface:
    picture = pygame.Surface(colours.shape[:2])
    pygame.surfarray.blit_array(picture, np.clip(colours + 0.5, 0, 255).astype(np.uint8))
    return picture
