"""Looking at what stands on the map: its tooltip and its radii."""

from collections.abc import Iterator

from pygame import FRect

from shardkeep.campaigns.loop.rules import shop
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.state import GOLD_PILE, HERO, Item
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.ui.art import palette
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.scene.actor_drawing import Figures
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.cell_marks import draw_radius, draw_reach
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip
from shardkeep.ui.toolkit.widgets import square


class Inspecting:
    def __init__(self, context: LoopContext, camera: Camera, figures: Figures) -> None:
        self._context, self._run, self._figures = context, context.run, figures
        self._area, self._grid = camera.area, camera.grid

    def control(self) -> Control:
        context = self._context
        click = context.put_down if context.held else None
        return Control(MAP, self._area, click, tip=self._tip, right_click=click, stops=self._stops)

    def draw_radii(self, canvas: Canvas) -> None:
        run, grid, (actor, cell) = self._run, self._grid, self._subject()
        if actor:
            cell = (round(actor.spot.cell.x), round(actor.spot.cell.y))
            if actor.id == HERO:
                draw_radius(canvas, grid, cell, known_loadout(run).battle_radius, palette.SKY)
            elif (spec := run.content.enemies.get(actor.kind)) and not actor.is_fighting:
                if spec.support_radius > spec.battle_radius:
                    draw_radius(canvas, grid, cell, spec.support_radius, palette.GOLD)
                draw_radius(canvas, grid, cell, spec.battle_radius, palette.RED)
        elif building := run.board.building_at.get(cell):
            draw_reach(canvas, grid, run, building.kind, cell)

    def _stops(self) -> Iterator[FRect]:
        """The focus keeps to the nearest of these, and so walks along with a figure."""
        grid, road, state = self._grid, self._run.board.road, self._run.state
        for feet, actor in self._figures.drawn:
            if not actor.fell_at:
                yield square(self._figures.chest(feet), grid.figure * 0.9)
        for cell in (road[0], *self._run.board.building_at, *map(road.__getitem__, state.pickups)):
            yield grid.square(cell)

    def _subject(self) -> tuple[Actor | None, Cell]:
        mouse = self._context.ui.controls.mouse
        return self._figures.at(mouse), self._grid.cell_at(mouse)

    def _tip(self) -> Tip | None:
        run, (actor, cell) = self._run, self._subject()
        if not self._context.is_asking:
            return None
        if actor:
            return tooltips.figure_tip(run, actor)
        if building := run.board.building_at.get(cell):
            return tooltips.building_tip(run, building)
        if cell == run.board.road[0]:
            cycle = shop.next_opening(run)
            when = "this battle" if cycle == run.state.cycles else f"cycle {cycle}"
            visit = f"The shop opens when {when} ends."
            return Tip("Hero's Castle", [Line("Each cycle ends here."), Line(visit)])
        pickup = run.state.pickups.get(run.board.place_of.get(cell, -1))
        if pickup == GOLD_PILE:
            return Tip("Gold", [Line(f"{run.rules.pickups.gold} gold, picked up as you pass.")])
        return tooltips.item_tip(run, Item(0, pickup)) if pickup else None
