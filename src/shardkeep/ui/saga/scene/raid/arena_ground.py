"""Paints an arena's ground as the map's own, seen from close by, and walls it in with trees."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Cell, World
from shardkeep.saga.fields.arena import TILES, Arena
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.ground import Landscape, landscapes, litter, mottle, paving
from shardkeep.ui.loop.scene.scenery import stand
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.saga.scene.road.land import draw_plot
from shardkeep.ui.saga.scene.scatter import clearings, draw_scatter
from shardkeep.ui.toolkit.canvas import Canvas, Point

CELL = TILES * TILE
TUFTS = 2.5 * CELL  # the side of the square in which they repeat
DETAIL = 84  # the size of the things to which tufts and patches are scaled
ABOVE, BELOW, BESIDE = 190, 120, 130  # that the camera may see beyond the arena
SHAKE = 16  # and that is painted beyond that
TREE, TREE_GAP, SCATTER = 150, 78, 64
OUTSIDE = (150, 138, 184)  # what lies beyond the arena is multiplied by this
PLOT_OPACITY = 0.55
STAKE, STAKE_GAP = (22, 58), 20


def arena_box(arena: Arena) -> FRect:
    """The arena's bounds, in units of the floor, as are all boxes here."""
    room = arena.layout.rooms[0]
    return FRect(
        room.left * TILE,
        room.top * TILE,
        (room.right - room.left) * TILE,
        (room.bottom - room.top) * TILE,
    )


def map_grid(world: World, arena: Arena, corner: Point = (0, 0)) -> Grid:
    """The map's grid, laid over the floor and counted from a corner of it."""
    grid, (x, y) = Grid(world, FRect(0, 0, CELL, CELL), DETAIL), arena.middle((0, 0))
    left, top = x * TILE - CELL / 2 - corner[0], y * TILE - CELL / 2 - corner[1]
    grid.cell, grid.figure = CELL, DETAIL
    grid.box = FRect(left, top, world.width * CELL, world.height * CELL)
    return grid


class ArenaGround:
    def __init__(self, canvas: Canvas, world: World, plots: Sequence[Cell], arena: Arena) -> None:
        inside, look = arena_box(arena), landscapes()[world.landscape]
        seen = inside.inflate(2 * BESIDE, ABOVE + BELOW).move(0, (BELOW - ABOVE) / 2)
        self.bounds = seen.union(canvas.area.move_to(center=seen.center))
        self._painted = painted = self.bounds.inflate(2 * SHAKE, 2 * SHAKE)
        self.sheet = sheet = canvas.sheet(painted.size)
        grid = map_grid(world, arena, painted.topleft)
        _paint_grass(sheet, look, Random(str(arena.centre)))
        _paint_road(sheet, grid, world.road, look)
        inside.move_ip(-painted.left, -painted.top)
        random, taken = Random(str(arena.centre)), {(it.x, it.y) for it in arena.buildings}
        for cell in filter(arena.holds, set(plots) - taken):
            draw_plot(sheet, grid, cell, look, PLOT_OPACITY)
        cleared = clearings(world, [arena.centre], arena.reach)
        draw_scatter(sheet, grid, world, plots, cleared, SCATTER)
        self._wall_in(inside, grid, world, look, random)

    def place(self, tiles: Point) -> Point:
        """Where a point of the floor is on the sheet."""
        return tiles[0] * TILE - self._painted.left, tiles[1] * TILE - self._painted.top

    def draw(self, canvas: Canvas, origin: tuple[int, int]) -> None:
        left, top = (round(side * canvas.scale) for side in self._painted.topleft)
        canvas.surface.blit(self.sheet.surface, (left - origin[0], top - origin[1]))

    def _wall_in(
        self, inside: FRect, grid: Grid, world: World, look: Landscape, random: Random
    ) -> None:
        """Shade and trees lie all round, and a palisade crosses the road where it leaves."""
        sheet, whole = self.sheet, self.sheet.area
        for left, top, right, bottom in (
            (0, 0, whole.w, inside.top),
            (0, inside.bottom, whole.w, whole.h),
            (0, inside.top, inside.left, inside.bottom),
            (inside.right, inside.top, whole.w, inside.bottom),
        ):
            box = sheet.pixel_box(FRect(left, top, right - left, bottom - top))
            shade = pygame.Surface(box.size)  # a blit multiplies many times faster than a fill
            shade.fill(OUTSIDE)
            sheet.surface.blit(shade, box, special_flags=pygame.BLEND_RGB_MULT)
        sheet.box(chrome.outline, inside.inflate(6, 6), palette.INK, 0, 4, opacity=0.45)
        clearing = inside.inflate(TREE * 0.6, TREE * 0.75).move(0, TREE * 0.33)
        for row in range(int(whole.h / TREE_GAP) + 3):
            for column in range(int(whole.w / TREE_GAP) + 2):
                x = (column - row % 2 / 2 + random.uniform(-0.2, 0.2)) * TREE_GAP
                foot = (x, (row + random.uniform(0, 0.3)) * TREE_GAP)
                if (
                    not clearing.collidepoint(foot)
                    and grid.cell_at((x, foot[1] - 20)) not in world.road
                ):
                    stand(sheet, random.choice(look.trees), foot, TREE)
        fence = inside.inflate(STAKE[0] * 1.4, STAKE[0] * 1.4)
        for step in range(round(fence.w / STAKE_GAP) + 1):
            x, y = fence.left + step * STAKE_GAP, fence.top + step * STAKE_GAP
            sway = 5 * (-1) ** step
            for at in (
                (x, fence.top),
                (x, fence.bottom + 30),
                (fence.left + sway, y),
                (fence.right + sway, y),
            ):
                if grid.cell_at(at) in world.road:
                    sheet.shape(_stake, FRect((0, 0), STAKE).move_to(midbottom=at))


def _paint_grass(sheet: Canvas, look: Landscape, random: Random) -> None:
    """Paint the grass. Its patches are made at half size, so that the hand-off need not wait."""
    width, height = sheet.surface.size
    patches = mottle(look, (width // 2, height // 2), DETAIL * sheet.scale / 2, random)
    pygame.transform.smoothscale(patches, (width, height), sheet.surface)
    for row in range(int(sheet.area.h / TUFTS) + 1):
        for column in range(int(sheet.area.w / TUFTS) + 1):
            sheet.shape(_tufts, FRect(column * TUFTS, row * TUFTS, TUFTS, TUFTS), look)


def _paint_road(sheet: Canvas, grid: Grid, road: tuple[Cell, ...], look: Landscape) -> None:
    for place, (x, y) in enumerate(road):
        if (box := grid.square((x, y))).colliderect(sheet.area):
            ends = (road[place - 1], road[(place + 1) % len(road)])
            ways = sorted((end_x - x, end_y - y) for end_x, end_y in ends)
            pixels = sheet.pixel_box(box)  # whole ones, so that no seam shows
            size = (pixels.w / sheet.scale, pixels.h / sheet.scale)
            sheet.surface.blit(sheet.picture(_road_piece, size, look, *ways), pixels)


def _stake(w: float, h: float) -> str:
    outline = f"M2 {h - 3}V16L{w / 2} 2L{w - 2} 16V{h - 3}Q{w / 2} {h} 2 {h - 3}Z"
    return (
        f'<path d="{outline}" fill="#a3683f" stroke="{palette.INK}" stroke-width="3"/>'
        f'<path d="M5 16L{w / 2} 6L{w - 5} 16Z" fill="{palette.CREAM}"/>'
        f'<path d="M{w - 7} 19V{h - 6}" stroke="#6e4535" stroke-width="4"/>'
    )


def _tufts(w: float, h: float, look: Landscape) -> str:
    return litter(look, (w, h), DETAIL, Random(0))


def _road_piece(w: float, h: float, look: Landscape, one: Cell, other: Cell) -> str:
    """A cell's worth, from one neighbour's middle to the other's, curved as on the map."""

    def at(way: Cell, share: float) -> str:
        return f"{w * (0.5 + way[0] * share)} {h * (0.5 + way[1] * share)}"

    path = f"M{at(one, 1)}L{at(one, 0.5)}Q{at(one, 0)} {at(other, 0.5)}L{at(other, 1)}"
    random = Random(str((one, other)))
    pebbles = (
        f'<ellipse cx="{w * random.uniform(0.3, 0.7)}" cy="{h * random.uniform(0.3, 0.7)}" '
        f'rx="{size}" ry="{size * 0.6}" fill="{colour}" opacity=".4"/>'
        for size, colour in ((8, look.road[0]), (5, palette.WHITE), (4, look.road[0]))
    )
    return paving(path, look, CELL) + "".join(pebbles)
