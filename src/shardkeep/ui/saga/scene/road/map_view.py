"""Loop's map with Saga's land on it, and the marks that stand over its buildings and creatures."""

import math
from functools import partial

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Placed
from shardkeep.saga.commands import Raid
from shardkeep.saga.rules import arrivals, offers
from shardkeep.saga.state import Cell
from shardkeep.text import in_context, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.close_up.battle_view import BattleView
from shardkeep.ui.loop.context import MAP
from shardkeep.ui.loop.scene.actor_drawing import draw_health
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.effects import Body
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.map_view import MapInspection, MapView
from shardkeep.ui.saga.hud.statuses import draw_statuses, poise_of
from shardkeep.ui.saga.scene.road import land
from shardkeep.ui.saga.scene.road.context import RoadContext
from shardkeep.ui.saga.scene.road.director import VISIT_SECONDS
from shardkeep.ui.saga.scene.road.placing import RoadPlacement, draw_ties
from shardkeep.ui.saga.scene.scatter import clearings, draw_scatter
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip

PULSE_SECONDS = 0.4
ARROWS_AHEAD = 2
PLANT, VEIL = 0.62, (1.5, 1.45)  # in figures
ACTORS = 0.86  # of their size in Loop, so that the buildings behind them can be seen


class RoadInspection(MapInspection):
    """A building is told of in the column, where the words cover none of the map."""

    _context: RoadContext

    def draw_radii(self, canvas: Canvas) -> None:
        actor, cell = self.subject()
        if actor:
            super().draw_radii(canvas)
        elif cell == self._run.board.road[0]:
            reach = self._grid.square(cell, self._context.saga.rules.day.reach)
            canvas.box(chrome.zone, reach, palette.GOLD)

    def cell_tip(self, cell: Cell) -> Tip | None:
        run = self._context.saga
        if cell == run.state.land.road[0]:
            heals = tr("Each lap ends here.")
            if heal := run.rules.hero.lap_heal:
                heals = tr("Each lap ends here, and heals you by {heal}.", heal=heal)
            gate = tr_count(
                "Up to {count} helper within its reach fights for you at the Gate.",
                "Up to {count} helpers within its reach fight for you at the Gate.",
                run.rules.gate.most_buildings,
            )
            return Tip(tr("The Castle"), [Line(heals), Line(gate)])
        if cell in run.state.land.plots and cell not in self._run.board.building_at:
            return Tip("", [Line(tr("A free plot, for a lair or a helper."))])
        return None


class RoadMap(MapView):
    placement_type, inspection_type = RoadPlacement, RoadInspection
    _context: RoadContext
    placement: RoadPlacement
    status_rows: list[FRect]  # as last drawn

    def __init__(self, context: RoadContext, canvas: Canvas) -> None:
        room, world = context.map_area(canvas).inflate(-4, -8), context.run.world
        camera = Camera(world, canvas.area, canvas.scale, is_close=False, room=room)
        camera.grid.figure *= ACTORS
        super().__init__(context, canvas, camera, context.saga.state.land.plots)

    def skyline(self) -> list[land.Site]:
        run, director = self._context.saga, self._context.director
        sites = [
            land.Site(
                it,
                director.tiers.get(key, 1),
                key in director.wrecked,
                land.lair_colour(run, it.kind),
            )
            for key, it in director.buildings.items()
        ]
        castle = land.Site(Placed(CASTLE_KIND, run.state.land.road[0]))
        return sorted([castle, *sites], key=lambda site: site.placed.cell[1])

    def compose(self) -> pygame.Surface:
        world, grid = self._run.world, self.camera.land_grid
        sites = self.skyline()
        run, plots = self._context.saga, self._context.saga.state.land.plots
        arenas = [site.placed.cell for site in sites if site.colour]
        if run.is_finale:
            arenas.append(world.road[0])
        cleared = clearings(world, arenas, run.rules.day.reach)
        sheet = self.scenery.clear_land([site.placed for site in sites], cleared)
        draw_scatter(sheet, grid, world, plots, cleared, grid.figure * PLANT)
        built = {site.placed.cell for site in sites}
        for cell in set(plots) - built:
            land.draw_plot(sheet, grid, cell, landscapes()[world.landscape])
        for site in sites:
            land.draw_blight(sheet, grid, site)
        self._draw_sites(sheet, sites)
        return sheet.surface

    def _draw_sites(self, canvas: Canvas, sites: list[land.Site]) -> None:
        for site in sites:
            land.draw_site(canvas, self.camera.land_grid, self._run.world.road, site)
        for site in sites:
            land.draw_badges(canvas, self.camera.land_grid, site)

    def draw_under_actors(self, canvas: Canvas) -> None:
        context = self._context
        for building, since in context.director.fired_at.items():
            if (age := (context.stage.effects.now - since) / PULSE_SECONDS) < 1:
                x, y = context.director.buildings[building].cell
                ring = FRect(0, 0, self.grid.cell, self.grid.cell * 0.45)
                ring.center = self.grid.centre(x, y + 0.3)
                canvas.shape(chrome.ring, ring, palette.CREAM, 3, opacity=1 - age)
        if context.is_current:
            for place in self.marchers_way():
                land.draw_arrow(canvas, self.grid, self._run.world.road, place)
        if context.is_current and context.outer.held:  # the buildings stand out of the shade
            self._draw_sites(canvas, self.skyline())
            return
        self._veil_buildings(canvas)
        if context.is_current and (subject := self.pointed_at()):
            draw_ties(canvas, self.grid, context.saga, subject)

    def marchers_way(self) -> set[int]:
        """The places just ahead of each marcher, or all the way if it carries a relic."""
        run, way = self._context.saga, set[int]()
        for enemy in run.state.road.all_enemies():
            if run.creature(enemy.id).road.marches:
                steps = enemy.place if run.fighters[enemy.id].carries else ARROWS_AHEAD
                way.update(range(max(1, enemy.place - steps), enemy.place))
        return way

    def _veil_buildings(self, canvas: Canvas) -> None:
        """What stands behind a figure fades into the road, or the two would be one heap."""
        context, grid, road = self._context, self.grid, self._run.world.road
        built = {road[0], *(it.cell for it in context.director.buildings.values())}
        colour = landscapes()[self._run.world.landscape].road[2]
        box = FRect(0, 0, VEIL[0] * grid.figure, VEIL[1] * grid.figure)
        for feet, actor in self.actor_drawing.drawn:
            if actor.is_fighting == context.stage.hero.is_fighting and not actor.fell_at:
                box.center = self.actor_drawing.chest(feet)
                if grid.cell_at(box.center) in built:
                    canvas.shape(_veil, box, colour)

    def pointed_at(self) -> Building | None:
        context = self._context
        hovered, (actor, cell) = context.ui.controls.hovered or "", self.inspection.subject()
        if hovered.startswith("lair:"):
            return context.saga.find_building(int(hovered.removeprefix("lair:")))
        if hovered == MAP and context.wants_tooltips and not actor:
            return self._run.board.building_at.get(cell)
        return None

    def draw_arrivals(self, canvas: Canvas) -> None:
        """Where the next lap's creatures will appear."""
        for index, arrival in enumerate(arrivals.next_lap(self._context.saga)):
            x, y = self._run.board.road[arrival.place]
            box = widgets.square(
                self.grid.centre(x + 0.22 * (index % 3 - 1), y), self.grid.cell * 0.6
            )
            canvas.shape(chrome.ring, box, palette.RED, 3, 0.5)
            canvas.sprite(arrival.kind, box.center, box.w * 0.9)

    def draw_burdens(self, canvas: Canvas, close_up: BattleView | None) -> None:
        """Statuses, wounds taken outside a battle, and whatever a creature is making off with."""
        stage, notices = self._context.stage, self._context.ui.notices
        shown = [actor for _, actor in self.actor_drawing.drawn]
        self.status_rows = []
        if close_up:
            shown = [actor for actor, _ in close_up.fighters()]
        for actor in shown:
            if not actor.fell_at:
                body = self.body(actor, close_up)
                x, y = body.feet
                if statuses := stage.statuses.get(actor.id):
                    is_counted = len(self.actor_drawing.company(actor)) > 1
                    below = 32 if close_up else 39 if is_counted else 22
                    at = (x, y + below)
                    if close_up and at[1] > close_up.box.bottom - 12:  # so beside its bar instead
                        at = (x + 36 + 16 * len(statuses), y + 12)
                    row = draw_statuses(
                        canvas, statuses, at, poise_of(self._context.saga, actor.kind)
                    )
                    notices.keep_clear(canvas, row)
                    self.status_rows.append(row)
                if actor.is_enemy and not actor.is_fighting and actor.health < actor.full_health:
                    bar = FRect(0, y + 3, self.grid.figure * 0.7, 8).move_to(centerx=x)
                    draw_health(canvas, bar, actor.health / actor.full_health, is_ours=False)
                self._draw_cargo(canvas, actor, body, is_close=close_up is not None)

    def _draw_cargo(self, canvas: Canvas, actor: Actor, body: Body, *, is_close: bool) -> None:
        """Draw what a creature carries: on the map at its side, where it hides nobody."""
        context = self._context
        if cargo := context.stage.cargo.get(actor.id):
            box = widgets.square((body.feet.x, body.feet.y - body.height - 16), 36)
            if not is_close:
                x, y = body.feet + Vector2(0.45, -0.3) * self.grid.figure
                box = widgets.square((x, y), 30)
            canvas.shape(chrome.disc, box, palette.WINE, 1, 2)
            canvas.sprite(cargo.relic or "pouch", box.center, box.w - 2)
            if cargo.gold:
                at = (box.right, box.centery)
                box.union_ip(canvas.heading(str(cargo.gold), at, 17, palette.GOLD, "midleft"))
            context.ui.notices.keep_clear(canvas, box)

    def draw_keeper(self, canvas: Canvas) -> None:
        """Draw the Keeper fading in beside the plot on which he builds, and out again."""
        context = self._context
        if visit := context.director.visit:
            (x, y), age = visit.cell, context.stage.effects.now - visit.since
            if (opacity := 3 * min(age, VISIT_SECONDS - age)) > 0:
                side = 1 if x < self.grid.width / 2 else -1
                box = widgets.square(self.grid.centre(x + side * 1.1, y), self.grid.cell * 1.4)
                halo = widgets.square(self.grid.centre(x, y), self.grid.cell * 3)
                canvas.shape(chrome.glow, halo, palette.VIOLET, 0.06, opacity=opacity)
                canvas.sprite("keeper", box.center, box.w, opacity=opacity)
                context.ui.notices.keep_clear(canvas, box)

    def draw_raids(self, canvas: Canvas) -> None:
        """Make each lair a button at dusk, with its chief's trophy."""
        context, ui = self._context, self._context.ui
        for lair in context.saga.lairs():
            box = self.grid.square((lair.x, lair.y))
            raid = partial(context.attempt, Raid(lair.id))
            is_hovered = ui.controls.add(Control(f"lair:{lair.id}", box.inflate(0, 4), raid))
            if trophy := offers.trophy(context.saga, lair.kind):
                mark = widgets.square((box.left + 9, box.top + 11), 28)
                canvas.shape(chrome.disc, mark, palette.GOLD, 1, 2)
                canvas.sprite(trophy.kind, mark.center, 25)
            if context.saga.state.raids_left:
                bob = 0 if ui.settings.reduced_motion else math.sin(ui.ambient_time * 4)
                tag = FRect(0, 0, 52, 24).move_to(center=(box.centerx, box.bottom - 10 + bob))
                canvas.box(chrome.button, tag, palette.OCHRE if is_hovered else palette.RED)
                canvas.heading(
                    tr(in_context("an action", "Raid")),
                    tag.move(0, -2).center,
                    15,
                    palette.WHITE,
                    fit=tag.w - 8,
                )
                ui.notices.keep_clear(canvas, box)


def _veil(w: float, h: float, colour: str) -> str:
    return chrome.haze(w, h, colour) * 2
