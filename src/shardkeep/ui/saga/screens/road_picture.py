"""A still picture of a run's road, with all that stands on it."""

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import numeral
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.scenery import Scenery
from shardkeep.ui.toolkit.canvas import Canvas

SMALLEST_FIGURE = 15
LABELLED_FROM = 22  # the size of a cell on which a tier can be read


def road_grid(run: Run, area: FRect) -> Grid:
    return Grid(run.road.world, area.inflate(-4, -10), SMALLEST_FIGURE)


def paint_road(run: Run, canvas: Canvas) -> None:
    """It fills the canvas."""
    grid, buildings = road_grid(run, canvas.area), run.state.road.buildings
    scenery = Scenery(canvas, run.road.world, canvas.area, grid)
    canvas.put(
        scenery.compose(Placed(it.kind, (it.x, it.y)) for it in buildings), (0, 0), "topleft"
    )
    for it in buildings:
        if run.tier(it.id) > 1 and grid.cell >= LABELLED_FROM:
            at = grid.centre(it.x + 0.3, it.y + 0.3)
            canvas.for_scene().heading(numeral(run.tier(it.id)), at, 14)
