"""The close-up's landscape: a far band and a near one, which scroll as the hero walks."""

import math
from collections import deque
from collections.abc import Iterator
from random import Random

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.art.parts import MILLISECOND
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.loop.scene.ground import Landscape, litter
from shardkeep.ui.loop.scene.scenery import stand
from shardkeep.ui.toolkit.canvas import Canvas, Point

HORIZON = 122  # where the bands meet
FAR_SPEED = 0.35  # of the near band's
TREE, TREE_GAP = 66, 47
BOSS_LIGHT = (214, 150, 178)


class Backdrop:
    """The close-up's landscape. Nothing crosses its sides, so it repeats without a seam."""

    def __init__(self, canvas: Canvas, look: Landscape, size: Point) -> None:
        self._canvas, self._sheet = canvas, canvas.sheet(size)
        self._for_boss = self._sheet.surface
        self.painting = self._paint(look)  # a job for the animator, which `draw` would finish

    def draw(self, box: FRect, scroll: float, gloom: float) -> None:
        """`gloom` is how far a boss's light has come on, from 0 to 1."""
        deque(self.painting, maxlen=0)
        if gloom < 1:
            self._draw(self._sheet.surface, box, scroll)
        if gloom > 0:
            self._for_boss.set_alpha(round(255 * gloom) if gloom < 1 else None)
            self._draw(self._for_boss, box, scroll)

    def _draw(self, picture: pygame.Surface, box: FRect, scroll: float) -> None:
        canvas = self._canvas
        (left, top), (width, height) = canvas.pixel_box(box).topleft, picture.size
        horizon = canvas.pixels(HORIZON)
        for y, band, speed in ((0, horizon, FAR_SPEED), (horizon, height - horizon, 1)):
            shift = round(scroll * speed * canvas.scale) % width
            canvas.surface.blit(picture, (left, top + y), (shift, y, width - shift, band))
            canvas.surface.blit(picture, (left + width - shift, top + y), (0, y, shift, band))

    def _paint(self, look: Landscape) -> Iterator[int]:
        sheet, random = self._sheet, Random(1)
        width, height = sheet.area.size
        self._paint_band(_sky(look, width), sheet.pixel_box(FRect(0, 0, width, HORIZON)))
        yield MILLISECOND
        near = sheet.pixel_box(FRect(0, HORIZON, width, height - HORIZON)).inflate(0, 2)
        self._paint_band(_ground(look, width, height - HORIZON + 2, random), near)
        for x in range(TREE // 2, int(width) - TREE // 2, TREE_GAP):
            yield MILLISECOND
            if random.random() < 0.75:
                foot = (x + random.uniform(0, 12), HORIZON - random.uniform(8, 18))
                stand(sheet, random.choice(look.trees), foot, TREE)
        haze = pygame.Surface((sheet.surface.width, sheet.pixels(HORIZON)), pygame.SRCALPHA)
        for row in range(haze.height):  # so that the trees stay behind the fighters
            colour = pygame.Color(look.sky[1])
            colour.a = min(90, (haze.height - row) * 400 // haze.height)
            haze.fill(colour, (0, row, haze.width, 1))
        sheet.surface.blit(haze)
        yield MILLISECOND
        self._for_boss = opaque_surface(sheet.surface.size)
        self._for_boss.blit(sheet.surface)
        self._for_boss.fill(BOSS_LIGHT, special_flags=pygame.BLEND_RGB_MULT)

    def _paint_band(self, markup: str, box: pygame.Rect) -> None:
        sheet = self._sheet
        band = sheet.sprites.disk.rasterised(markup, box.size, f"scale({sheet.scale})")
        sheet.surface.blit(band, box)


def _sky(look: Landscape, width: float) -> str:
    def band(top: float, colour: str) -> str:
        return f'<rect y="{top}" width="{width + 2}" height="{HORIZON}" fill="{colour}"/>'

    pieces = [band(y, palette.mix(*look.sky, y / 72)) for y in range(0, 73, 6)]
    for level, waves, distance in ((62, 3, 0.6), (84, 5, 0.3)):
        ridge = ""
        for step in range(81):
            turn = step / 80 * math.tau
            y = level + 11 * math.sin(turn * waves) + 6 * math.sin(turn * (waves * 2 + 1) + 1)
            ridge += f"L{width * step / 80:.1f} {y:.1f}"
        colour = palette.mix(look.ground[1], look.sky[1], distance)
        pieces.append(f'<path d="M0 {HORIZON}{ridge}V{HORIZON}Z" fill="{colour}"/>')
    return "".join(pieces) + band(HORIZON - 22, look.ground[0])


def _ground(look: Landscape, width: float, height: float, random: Random) -> str:
    def patches(count: int, radius: float, rows: Point, colours: tuple[str, ...]) -> str:
        return "".join(
            f'<ellipse cx="{random.uniform(radius, width - radius)}" cy="{random.uniform(*rows)}" '
            f'rx="{(across := radius * random.uniform(0.4, 1))}" ry="{across / 5 + 1}" '
            f'fill="{random.choice(colours)}" opacity=".6"/>'
            for _ in range(count)
        )

    pieces = [f'<rect width="{width + 2}" height="{height}" fill="{look.ground[0]}"/>']
    pieces += [patches(14, 60, (16, 40), look.ground[1:]), litter(look, (width, 44), 50, random)]
    for top, colour in zip((38, 43, 70), look.road, strict=True):
        edge = f"q{width / 24} -7 {width / 12} 0" + f"t{width / 12} 0" * 12
        pieces.append(f'<path d="M0 {top} {edge}V{height}H0Z" fill="{colour}"/>')
    pieces.append(patches(46, 6, (52, height), (look.road[0], palette.WHITE)))
    return "".join(pieces)
