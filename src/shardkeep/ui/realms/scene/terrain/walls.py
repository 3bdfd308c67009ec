"""Builds stone walls: a face wherever the floor lies to the south, and a cap all round."""

from itertools import cycle, groupby
from random import Random

import pygame

from shardkeep.ui.art.palette import INK
from shardkeep.ui.art.terrain_looks import Masonry, Thicket
from shardkeep.ui.realms.scene.terrain.drawings import texture, tiles_of
from shardkeep.ui.realms.scene.terrain.grid import Cell, Grid, PictureLayer
from shardkeep.ui.realms.scene.terrain.props import PlacedProps
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, cells, grown, shifted
from shardkeep.ui.toolkit.canvas import Canvas

LOW_FACE = 0.5  # of a wall one tile thick, which must leave room for its cap
TALLEST_FACE = 3
OUTLINE = 0.05
EAVES = (0.2, "#1b103050")  # the depth and colour of the shadow under a cap
DEPTH = 3  # tiles of wall that are planted; the treetops beyond are a texture
LAMP_SPACING = 7


def grow_thicket(spec: Thicket, walls: Mask, placed_props: PlacedProps, random: Random) -> None:
    def plant(names: tuple[str, ...], x: float, feet: float, jitter: float) -> None:
        x, feet = x + random.uniform(-jitter, jitter), feet + random.uniform(-jitter, jitter)
        placed_props.place(random.choice(names), x, feet, random.choice(spec.leaves))

    inner = ~grown(~walls)
    front = shifted(inner, 0, 1) & ~shifted(walls, 0, -1)  # a tree here overhangs only wall
    for x, y in cells(walls & ~inner):
        if not front[x, y]:
            plant(spec.shrubs, x + 0.5, y + 1.04, 0.09)
        elif x % 2:
            plant(spec.trees, x + 0.5, y + 0.92, 0.07)
        elif (x + y) % LAMP_SPACING < 2:
            placed_props.place(spec.lamp, x + 0.5, y + 1.01)
        else:
            plant(spec.shrubs, x + 0.5, y + 0.95, 0.07)
    for x, y in cells(inner & grown(~walls, DEPTH) & ~shifted(front, 0, -1)):
        if (x + y) % 2:
            plant(spec.crowns, x + 0.5, y + 1.3, 0.22)


class StoneWalls:
    def __init__(self, canvas: Canvas, spec: Masonry, walls: Mask, enclosed: Mask) -> None:
        """Only the walls around the `enclosed` tiles are built."""
        self._spec = spec
        self._tallest = tallest = min(int(tiles_of(canvas, spec.face.drawing)[1]), TALLEST_FACE)
        feet = cells(walls & shifted(enclosed, 0, -1))
        self._faces = {foot: _face_height(walls, foot, tallest) for foot in feet}
        seen = enclosed.copy()
        for (x, y), height in self._faces.items():
            seen[x, y + 1 - int(height) : y + 1] = True
        self.built = walls & ~grown(~grown(seen, 2))  # with no hole narrower than three tiles
        self._caps = self.built & ~seen

    def stamps(self, canvas: Canvas, grid: Grid) -> PictureLayer:
        stamps, cap, face = PictureLayer(grid), self._spec.cap, self._spec.face
        sheet, (width, height) = (
            texture(canvas, cap.drawing, cap.tones),
            tiles_of(canvas, cap.drawing),
        )
        for x, y in cells(self._caps):
            stamps.cut(sheet, x % width, y % height, grid.box(x, y))
        sheet, (width, height) = (
            texture(canvas, face.drawing, face.tones),
            tiles_of(canvas, face.drawing),
        )
        for (x, y), tall in self._faces.items():
            stamps.cut(sheet, x % width, height - tall, grid.box(x, y + 1 - tall, 1, tall))
            for box, colour in self._lines(grid, x, y):
                stamps.add(canvas.cache.get(_swatch, box.size, colour), box)
        return stamps

    def dress(self, placed_props: PlacedProps) -> None:
        """Hang lamps and hangings by turns, evenly about the middle of each stretch of wall."""
        spec, hangings = self._spec, cycle(self._spec.hangings)
        for number, (left, length, y, height) in enumerate(self._stretches()):
            count = max(1, (length - 2) // spec.spacing + 1)
            count -= 1 - count % 2
            first = left + (length - (count - 1) * spec.spacing) / 2
            for index in range(count):
                is_lamp = index % 2 == (count > 3 if count > 1 else number % 2)
                name = spec.lamp if is_lamp else next(hangings)
                placed_props.hang(name, first + index * spec.spacing, y + 1 - height * 0.56)

    def _stretches(self) -> list[tuple[int, int, int, float]]:
        """The left end, length, row and height of each run of faces that has room for dressing."""
        tallest = self._tallest
        feet = [foot for foot, height in self._faces.items() if height == tallest]
        runs = groupby(enumerate(feet), lambda item: (item[1][0] - item[0], item[1][1]))
        rows = [[foot for _, foot in run] for _, run in runs]
        return [(row[0][0], len(row), row[0][1], tallest) for row in rows if len(row) > 2]

    def _lines(self, grid: Grid, x: int, y: int) -> list[tuple[pygame.Rect, str]]:
        height = self._faces[x, y]
        top = y + 1 - height
        lines = [
            (grid.box(x, top, 1, EAVES[0]), EAVES[1]),
            (grid.box(x, top, 1, OUTLINE), INK),
            (grid.box(x, y + 1 - OUTLINE, 1, OUTLINE), INK),
        ]
        for beside, left in ((x - 1, x), (x + 1, x + 1 - OUTLINE)):
            if (bare := height - self._faces.get((beside, y), 0)) > 0:
                lines.append((grid.box(left, top, OUTLINE, bare), INK))
        return lines


def _face_height(walls: Mask, foot: Cell, tallest: int) -> float:
    x, y = foot
    thickness = next((up for up in range(1, tallest + 1) if not walls[x, y - up]), tallest + 1)
    return thickness - 1 or LOW_FACE


def _swatch(size: tuple[int, int], colour: str) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture
