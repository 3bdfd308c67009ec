"""Draws the part of a floor that the camera sees."""

from random import Random

from shardkeep.campaigns.realms.space.layout import Layout
from shardkeep.ui.realms.camera import TILE
from shardkeep.ui.realms.terrain.chunks import Chunks
from shardkeep.ui.realms.terrain.grid import Grid
from shardkeep.ui.realms.terrain.life import Life
from shardkeep.ui.realms.terrain.look import look_of
from shardkeep.ui.realms.terrain.painter import Painter
from shardkeep.ui.realms.terrain.survey import Survey, cells, grown
from shardkeep.ui.toolkit.canvas import Canvas


class Ground:
    """One place, at one canvas's scale. `place` is a map's id, or "hub"."""

    def __init__(self, canvas: Canvas, layout: Layout, region: str, place: str) -> None:
        grid, survey = Grid(TILE * canvas.scale), Survey(layout)
        look, random = look_of(region, place), Random(f"{region} {place}")
        painter = Painter(canvas, grid, survey, look, random)
        self.chunks = Chunks(grid, painter.paint)
        self._life = Life(canvas, grid, random)
        for prop, x, y in painter.scenery.shining:
            self._life.kindle(prop, x, y)
        # Motes keep to the edges of the floor, where they will not be taken for shots.
        self._life.release(look.motes, cells(grown(survey.land) & grown(~survey.land)))

    def draw(self, canvas: Canvas, origin: tuple[int, int], time: float) -> None:
        """Fill the canvas. `origin` is the pixel of the whole floor at its top left."""
        view = canvas.surface.get_rect(topleft=origin)
        self.chunks.draw(canvas.surface, view)
        self._life.draw(canvas.surface, view, time)
