"""The map in play: its scenery, actors and effects, the camera, and what the pointer inspects."""

import math
from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules import shop
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.state import GOLD_PILE, HERO, Card, Item
from shardkeep.campaigns.loop.worlds.world import Cell, Placed
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.close_up.battle_view import BattleView
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.input.card_placement import CardPlacement
from shardkeep.ui.loop.scene.actor_drawing import ActorDrawing
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.cell_marks import draw_radius, draw_reach
from shardkeep.ui.loop.scene.effects import Anchor, Body
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.scenery import Scenery, building_site, stand
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Line, Tip
from shardkeep.ui.toolkit.draw_cache import Memo
from shardkeep.ui.toolkit.widgets import square

BATTLE_FADE_SECONDS = 0.35
OUT_OF_SIGHT = (-1000, -1000)


class MapInspection:
    """Shows the tooltip and the radii of whatever stands under the pointer."""

    def __init__(self, context: LoopContext, camera: Camera, actor_drawing: ActorDrawing) -> None:
        self._context, self._run, self._actor_drawing = context, context.run, actor_drawing
        self._area, self._grid = camera.area, camera.grid

    def control(self, covered: FRect) -> Control:
        """The map's control. The focus does not rest on what is `covered`."""

        def stops() -> Iterator[FRect]:
            return (box for box in self._stops() if not covered.collidepoint(box.center))

        context = self._context
        click = context.put_down if context.held else None
        return Control(MAP, self._area, click, tip=self.tip, right_click=click, stops=stops)

    def draw_radii(self, canvas: Canvas) -> None:
        run, grid, (actor, cell) = self._run, self._grid, self.subject()
        if actor:
            x, y = actor.station.spot.cell
            cell = (round(x), round(y))
            if actor.id == HERO:
                draw_radius(canvas, grid, cell, known_loadout(run).battle_radius, palette.SKY)
            elif (spec := run.content.enemies.get(actor.kind)) and not actor.is_fighting:
                if spec.support_radius > spec.battle_radius:
                    draw_radius(canvas, grid, cell, spec.support_radius, palette.GOLD)
                draw_radius(canvas, grid, cell, spec.battle_radius, palette.RED)
        elif building := run.board.building_at.get(cell):
            draw_reach(canvas, grid, run, building.kind, cell)

    def _stops(self) -> Iterator[FRect]:
        """The focus's stops. It keeps to the nearest, and so walks along with an actor."""
        grid, road, state = self._grid, self._run.board.road, self._run.state
        for feet, actor in self._actor_drawing.drawn:
            if not actor.fell_at:
                yield square(self._actor_drawing.chest(feet), grid.figure * 0.9)
        for cell in (road[0], *self._run.board.building_at, *map(road.__getitem__, state.pickups)):
            yield grid.square(cell)

    def subject(self) -> tuple[Actor | None, Cell]:
        mouse = self._context.ui.controls.mouse
        return self._actor_drawing.at(mouse), self._grid.cell_at(mouse)

    def tip(self) -> Tip | None:
        actor, cell = self.subject()
        if not self._context.wants_tooltips:
            return None
        if actor:
            return self._context.actor_tip(actor, self._actor_drawing.company(actor))
        return self.cell_tip(cell)

    def cell_tip(self, cell: Cell) -> Tip | None:
        run = self._run
        if building := run.board.building_at.get(cell):
            return tooltips.building_tip(run, building)
        if cell == run.board.road[0]:
            cycle = shop.next_opening(run)
            visit = tr("The shop opens when cycle {cycle} ends.", cycle=cycle)
            if cycle == run.state.cycles:
                visit = tr("The shop opens when this battle ends.")
            lines = [tr("Each cycle ends here."), *([visit] if run.has_shop else [])]
            return Tip(tr("Hero's Castle"), list(map(Line, lines)))
        pickup = run.state.pickups.get(run.board.place_of.get(cell, -1))
        if pickup == GOLD_PILE:
            return Tip(
                tr("Gold"),
                [Line(tr("{gold} gold, picked up as you pass.", gold=run.rules.pickups.gold))],
            )
        return tooltips.item_tip(run, Item(0, pickup)) if pickup else None


class MapView:
    """The map in play, made anew for each size of window and for the close view."""

    placement_type, inspection_type = CardPlacement, MapInspection

    def __init__(
        self, context: LoopContext, canvas: Canvas, camera: Camera, bare: Sequence[Cell] = ()
    ) -> None:
        """Nothing grows on the cells that are `bare`."""
        self._context, self._run = context, context.run
        self.camera, self.grid = camera, camera.grid
        self.actor_drawing = ActorDrawing(
            context.stage, context.animator, canvas, self.grid, camera.land
        )
        self.placement = self.placement_type(context, canvas, camera)
        self.inspection = self.inspection_type(context, camera, self.actor_drawing)
        setting = (canvas, self._run.world, camera.land.copy())
        self.scenery = context.ui.terrain(
            (*setting, bare), lambda: Scenery(*setting, camera.land_grid, bare)
        )
        self._scene = canvas.for_scene()
        self._memo = Memo(context.ui)
        self._memo.reserve(canvas, camera.area)
        self._still: tuple[object, pygame.Surface] | None = None
        self._dust = palette.mix(
            landscapes()[self._run.world.landscape].road[2], palette.WHITE, 0.4
        )
        self._battle_fade = 0.0

    def preload(self, building: str) -> None:
        for cell in (self._run.board.road[1], (-1, -1)):  # its size on the road, and off it
            _, size = building_site(
                self._scene, self.grid, self._run.board.road, Placed(building, cell)
            )
            self._scene.sprites.get(building, self._scene.pixels(size))

    def look(self, seconds: float) -> None:
        """Move the camera. A close view follows the hero, or the player's search for a cell."""
        context, camera, ui = self._context, self.camera, self._context.ui
        self.actor_drawing.prepare()
        drift = seconds / BATTLE_FADE_SECONDS * (1 if context.stage.hero.is_fighting else -1)
        self._battle_fade = min(1, max(0, self._battle_fade + drift))
        if not camera.is_close:
            return
        if not isinstance(context.held, Card):
            if not ui.focus.is_at(MAP):  # or the focus would lose what it rests on
                x, y = self.actor_drawing.body(context.stage.hero).feet
                camera.follow((x, y), seconds)
        elif ui.focus.at:
            camera.show(self.grid.centre(*self.placement.cursor(context.held)))
        elif ui.controls.hovered == MAP:
            camera.push(ui.controls.mouse, seconds)
        self.actor_drawing.align(camera.land)

    def draw(self, canvas: Canvas, close_up: BattleView | None) -> None:
        """The close-up, if it is open, shows the battle's effects."""

        def locate(anchor: Anchor) -> Body | None:
            return None if close_up and close_up.holds(anchor) else self.actor_drawing.body(anchor)

        context, ui, covered = (
            self._context,
            self._context.ui,
            close_up.box if close_up else FRect(),
        )
        card = context.held if isinstance(context.held, Card) else None
        control = self.placement.control(card) if card else self.inspection.control(covered)
        control.box = context.map_area(canvas)
        is_hovered = ui.controls.add(control)
        canvas.surface.set_clip(canvas.pixel_box(self.camera.area))
        self.actor_drawing.hidden_below = (
            self.camera.area.bottom - covered.h - 12 if close_up else math.inf
        )
        self._draw_still(canvas)
        if card:
            self.placement.draw_shade(card)
        else:
            if is_hovered and context.wants_tooltips:
                self.inspection.draw_radii(canvas)
            if not close_up:
                self._draw_battleground(canvas)
        self.draw_under_actors(canvas)
        self.actor_drawing.draw(is_battle_shown=close_up is not None)
        context.stage.effects.draw(self._scene, locate, self.grid.figure, context.stage.clock)
        ui.notices.keep_clear(canvas, *self.actor_drawing.counts)
        if not close_up:
            ui.notices.keep_fighters_clear(canvas, self.actor_drawing.fighters())
        if card and is_hovered:
            self.placement.draw_preview(card)
        canvas.surface.set_clip(None)

    def body(self, anchor: Anchor, close_up: BattleView | None) -> Body:
        """Where an actor or building is best seen: in the close-up, or else on the map."""
        shown = close_up.body(anchor) if close_up and close_up.holds(anchor) else None
        return shown or self.actor_drawing.body(anchor)

    def head(self, close_up: BattleView | None, anchor: Anchor) -> Point:
        """Where an actor's floating text goes. While the close-up is open, the map has none."""
        if close_up and not close_up.holds(anchor):
            return OUT_OF_SIGHT
        feet, height = self.body(anchor, close_up)
        if close_up and isinstance(anchor, Actor) and anchor.is_boss:  # clear of his bar
            return feet.x + height * 0.2, feet.y - height - 2
        return feet.x, feet.y - height - 2

    def draw_under_actors(self, canvas: Canvas) -> None:
        """A hook for a screen that hosts the map, and has marks of its own."""

    def skyline(self) -> object:
        """All that `compose` depends on."""
        return list(self._context.director.buildings.values())

    def compose(self) -> pygame.Surface:
        return self.scenery.compose(self._context.director.buildings.values())

    def _draw_still(self, canvas: Canvas) -> None:
        """All that is not moving: the scenery, pickups, and whoever stands outside a battle."""
        buildings, pickups = self.skyline(), self._run.state.pickups
        if self._still is None or self._still[0] != buildings:
            self._still = (buildings, self.compose())
        scenery, bystanders = self._still[1], self.actor_drawing.bystanders()
        corner = self.camera.land.topleft

        def paint() -> None:
            canvas.put(scenery, corner, "topleft")
            for place, kind in pickups.items():
                x, y = self._run.board.road[place]
                stand(canvas, kind, self.grid.centre(x, y + 0.2), self.grid.figure * 0.6)
            self.actor_drawing.draw_bystanders()

        if bystanders:
            key = (buildings, list(pickups), bystanders, corner, self.actor_drawing.hidden_below)
            self._memo.draw(self.camera.area, key, paint)
        else:
            paint()

    def _draw_battleground(self, canvas: Canvas) -> None:
        """Raise dust over the buildings behind a battle, so that the fighters stand out."""
        stage = self._context.stage
        if self._battle_fade > 0:
            (x, y), figure = (
                self.actor_drawing.locate(stage.hero.spot(stage.clock)),
                self.grid.figure,
            )
            centre = (x + figure * 0.6 * stage.side, y - figure * 0.35)
            self.draw_dust(canvas, centre, self._battle_fade)

    def draw_dust(self, canvas: Canvas, centre: Point, opacity: float) -> None:
        box = FRect(0, 0, self.grid.figure * 5.2, self.grid.figure * 3.2).move_to(center=centre)
        canvas.shape(chrome.haze, box, self._dust, opacity=opacity)
