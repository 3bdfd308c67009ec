"""A still picture of a run's road, with all that stands on it and the lairs that have fallen."""

from pygame import FRect

from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell
from shardkeep.saga.text.descriptions import numeral
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.scenery import Scenery
from shardkeep.ui.toolkit.canvas import Canvas

SMALLEST_FIGURE = 15
LABELLED_FROM = 20  # the size of a cell on which a tier can be read
RUINED = Look(tint="dim")


def road_grid(run: Run, area: FRect) -> Grid:
    return Grid(run.road.world, area.inflate(-4, -10), SMALLEST_FIGURE)


def ruins(run: Run) -> dict[Cell, str]:
    """The last lair to fall on each plot that has not been built on since."""
    built = run.road.board.building_at
    return {it.cell: it.kind for it in run.state.tally.ruins if it.cell not in built}


def paint_road(run: Run, canvas: Canvas) -> None:
    """Paint a run's road and buildings over the whole canvas."""
    grid, buildings = road_grid(run, canvas.area), run.state.road.buildings
    scenery = Scenery(canvas, run.road.world, canvas.area, grid, run.state.land.plots)
    standing = (Placed(it.kind, (it.x, it.y)) for it in buildings)
    canvas.put(scenery.compose(standing), (0, 0), "topleft")
    for (x, y), kind in ruins(run).items():
        canvas.sprite(kind, grid.centre(x, y), grid.figure, RUINED, opacity=0.85)
        canvas.sprite("check", grid.centre(x + 0.25, y + 0.25), grid.figure / 2)
    for it in buildings:
        if run.tier(it.id) > 1 and grid.cell >= LABELLED_FROM:
            canvas.heading(numeral(run.tier(it.id)), grid.centre(it.x + 0.3, it.y + 0.3), 14)
