"""Paints a floor's layers into chunks, and draws the chunks that the camera sees."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace
from pygame import Rect, Surface

from shardkeep.campaigns.realms.space.layout import Box, Layout
from shardkeep.ui.art.mod_looks import looks_with
from shardkeep.ui.art.terrain_looks import Look, Material, look_of
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain.animation import Animation
from shardkeep.ui.realms.scene.terrain.grid import CHUNK, Cell, Grid, PictureLayer
from shardkeep.ui.realms.scene.terrain.light import LightMap
from shardkeep.ui.realms.scene.terrain.materials import MaterialLayer, Tiling
from shardkeep.ui.realms.scene.terrain.props import PlacedProps, PropPlacer
from shardkeep.ui.realms.scene.terrain.tile_masks import Mask, TileMasks, cells, grown
from shardkeep.ui.realms.scene.terrain.walls import StoneWalls, grow_thicket
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.frame_load import FrameLoad

AHEAD = 3  # tiles beyond the view within which chunks are painted early
HURRY = 1  # and within which one is painted in a single frame
STEP_MS = 0.6  # for a step in painting one
HORIZON = 16  # how many tiles off the floor's edges the widest window can see
LIT_DEPTH = 2  # how many tiles into a thicket the light reaches
FOOTING = "wall"  # the edge that shades the floor beside a floating wall

Layer = Callable[[Surface, Cell], None]
Painting = Iterator[Surface | None]  # each step is for one frame, and the last gives the picture


class Painter:
    def __init__(
        self, canvas: Canvas, grid: Grid, masks: TileMasks, look: Look, random: Random
    ) -> None:
        self.placed_props = PlacedProps(canvas, grid)
        self._canvas, self._grid = canvas, grid
        self._furnisher = PropPlacer(canvas, masks, look, random)
        wear, furnishings, stonework = PictureLayer(grid), PictureLayer(grid), PictureLayer(grid)
        self._furnisher.weather(wear)
        self._furnisher.lay(furnishings, self.placed_props)
        self._furnisher.stand_props(self.placed_props)

        built = masks.walls & grown(~masks.walls, LIT_DEPTH)
        if look.thicket:
            grow_thicket(look.thicket, masks.walls, self.placed_props, random)
        if look.masonry:
            enclosed = ~masks.walls if look.beyond else masks.ashore()
            walls = StoneWalls(canvas, look.masonry, masks.walls, enclosed)
            walls.dress(self.placed_props)
            stonework, built = walls.stamps(canvas, grid), walls.built

        if look.beyond:
            shadow = self._coat(look.beyond, masks.walls)
            depths = self._coat(look.pit, masks.pits)
        else:
            shadow = self._coat(replace(look.pit, edge=FOOTING, density=0, cliff=None), built)
            depths = self._coat(look.pit, ~(masks.land | built))
        light = LightMap(look.lighting, masks.walls, built | ~masks.walls, self.placed_props.lamps)

        lower: list[Layer] = [
            Tiling(canvas, grid, look.floor).paint,
            wear.paint,
            self._coat(look.path, masks.paths).paint,
            furnishings.paint,
            self.placed_props.shadows.paint,
            shadow.paint,
        ]
        middle: list[Layer] = [depths.paint, stonework.paint]
        upper: list[Layer] = [
            light.brighten,  # before the props, which are bright already
            self.placed_props.sorted_by_feet().paint,
            light.shade,
        ]
        self._steps = (lower, middle, upper)

    def paint(self, chunk: Cell) -> Painting:
        picture = Surface(self._grid.chunk_box(chunk).size)
        for layers in self._steps:
            for layer in layers:
                layer(picture, chunk)
            yield picture if layers is self._steps[-1] else None

    def _coat(self, material: Material, mask: Mask) -> MaterialLayer:
        layer = MaterialLayer(self._canvas, self._grid, material, mask)
        if material.density:
            is_endless = mask[0, 0]
            tiles = [*Box(0, 0, *mask.shape).grown(HORIZON).cells()] if is_endless else cells(mask)
            decals, tones = material.decals, material.tones
            self._furnisher.strew(layer.inlay, decals, tones, tiles, material.density)
        layer.hang_cliffs(~mask)
        return layer


class Chunks:
    """Painted chunks, on one sheet that wraps round: its long rows copy twice as fast."""

    def __init__(self, grid: Grid, paint: Callable[[Cell], Painting]) -> None:
        self._grid, self._paint = grid, paint
        self._sheet = Surface((0, 0))
        self._kept: dict[Cell, Rect] = {}
        self._missing: dict[Cell, tuple[Rect, Painting]] = {}
        self._planned = Rect(0, 0, 0, 0)  # a part of the floor, all of it kept or missing

    def __len__(self) -> int:
        return len(self._kept)

    def draw(self, surface: Surface, view: Rect, load: FrameLoad) -> None:
        """Draw the view. Near chunks are painted at once, and the rest a little each frame."""
        near, needed = self._around(view, AHEAD), view
        width, height = self._around(near, CHUNK + 1).size
        if self._sheet.size != (size := (width | 1, height)):  # SDL copies odd rows faster
            self._sheet, self._kept, self._planned = Surface(size), {}, Rect(0, 0, 0, 0)
            self._sheet.fill("black")  # the first write to each page of memory is slow
            needed = near
        if not self._planned.contains(near):
            self._plan(near)
        if self._missing:
            self._paint_missing(view, needed, load)
        for x, y in self._copies(view):
            surface.blit(self._sheet, (x - view.x, y - view.y))

    def _plan(self, near: Rect) -> None:
        boxes = {chunk: self._grid.chunk_box(chunk) for chunk in self._grid.chunks(near)}
        self._planned = near.unionall([*boxes.values()])
        self._missing = {
            chunk: self._missing.get(chunk) or (box, self._paint(chunk))
            for chunk, box in boxes.items()
            if chunk not in self._kept
        }

    def _paint_missing(self, view: Rect, needed: Rect, load: FrameLoad) -> None:
        due = [chunk for chunk, (box, _) in self._missing.items() if box.colliderect(needed)]
        gap, nearest = min((_gap(box, view), chunk) for chunk, (box, _) in self._missing.items())
        if is_urgent := bool(due) or gap < self._grid.pixel(HURRY):
            load.claim(STEP_MS)
        elif not load.allows(STEP_MS):
            return
        for chunk in due or [nearest]:
            box, painting = self._missing[chunk]
            picture = next(painting)
            while not picture and is_urgent:
                picture = next(painting)
            if picture:
                self._add(chunk, box, picture)

    def _add(self, chunk: Cell, box: Rect, picture: Surface) -> None:
        width, height = self._sheet.size
        for x, y in self._copies(box):
            self._sheet.blit(picture, (box.x - x, box.y - y))
        apart = ((at, kept, kept.union(box)) for at, kept in self._kept.items())
        self._kept = {at: kept for at, kept, both in apart if both.w <= width and both.h <= height}
        self._kept[chunk] = box
        del self._missing[chunk]

    def _copies(self, box: Rect) -> Iterator[tuple[int, int]]:
        """Where the sheet lies on the floor, each time that it does so under a box."""
        width, height = self._sheet.size
        for y in range(box.top - box.top % height, box.bottom, height):
            yield from ((x, y) for x in range(box.left - box.left % width, box.right, width))

    def _around(self, view: Rect, tiles: int) -> Rect:
        return view.inflate(self._grid.pixel(2 * tiles), self._grid.pixel(2 * tiles))


def _gap(box: Rect, view: Rect) -> int:
    across = max(box.left - view.right, view.left - box.right)
    return max(across, box.top - view.bottom, view.top - box.bottom)


class Ground:
    """One place, at one canvas's scale. `place` is a map's id, or "hub"."""

    def __init__(self, canvas: Canvas, layout: Layout, region: str, place: str) -> None:
        grid, masks = Grid(TILE * canvas.scale), TileMasks(layout)
        look = look_of(region, place, looks_with(canvas.sprites.mod_files))
        random = Random(f"{region} {place}")
        painter = Painter(canvas, grid, masks, look, random)
        self.chunks = Chunks(grid, painter.paint)
        self._animation = Animation(canvas, grid, random)
        for prop, x, y in painter.placed_props.shining:
            self._animation.kindle(prop, x, y)
        # Motes keep to the edges of the floor, where they will not be taken for shots.
        self._animation.release(look.motes, cells(grown(masks.land) & grown(~masks.land)))

    def draw(self, canvas: Canvas, origin: tuple[int, int], time: float) -> None:
        """Fill the canvas. `origin` is the pixel of the whole floor at its top left."""
        view = canvas.surface.get_rect(topleft=origin)
        self.chunks.draw(canvas.surface, view, canvas.load)
        self._animation.draw(canvas.surface, view, time)
