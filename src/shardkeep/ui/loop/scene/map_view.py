"""The map: its scenery, figures and effects, and where the camera looks."""

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.loop.hud.gear_comparison import met_enemies
from shardkeep.ui.loop.input.card_placement import Placing
from shardkeep.ui.loop.input.map_inspection import Inspecting
from shardkeep.ui.loop.scene.actor_drawing import Figures, figure_size, wearing
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.landscape import landscapes
from shardkeep.ui.loop.scene.scenery import Scenery, stand
from shardkeep.ui.play.poses import SWING, WIND_UP
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.draw_cache import Memo


class MapView:
    """Made anew for each size of window, and for the close view."""

    def __init__(
        self, context: LoopContext, canvas: Canvas, area: FRect, *, is_close: bool
    ) -> None:
        self._context, self._run = context, context.run
        self.camera = camera = Camera(self._run.world, area, canvas.scale, is_close=is_close)
        self.grid = camera.grid
        self.figures = Figures(context.stage, canvas, self.grid, camera.land)
        self._placing = Placing(context, canvas, camera)
        self._inspecting = Inspecting(context, camera, self.figures)
        setting = (canvas, self._run.world, camera.land.copy())
        self._scenery = context.ui.terrain(setting, lambda: Scenery(*setting, camera.land_grid))
        self._scene = canvas.for_scene()
        self._memo = Memo(context.ui)
        self._still: tuple[list[Placed], pygame.Surface] | None = None
        self._dust = palette.mix(
            landscapes()[self._run.world.landscape].road[2], palette.WHITE, 0.4
        )
        self._shade_ahead(canvas)

    def look(self, seconds: float) -> None:
        """A close view follows the hero, or else the player's search for a cell."""
        context, camera, ui = self._context, self.camera, self._context.ui
        if not camera.is_close:
            return
        if not isinstance(context.held, Card):
            if not ui.focus.is_at(MAP):  # or the focus would lose what it rests on
                x, y = self.figures.locate(context.stage.hero.spot)
                camera.follow((x, y), seconds)
        elif ui.focus.at:
            camera.show(self.grid.centre(*self._placing.cursor(context.held)))
        elif ui.controls.hovered == MAP:
            camera.push(ui.controls.mouse, seconds)
        self.figures.align(camera.land)

    def draw(self, canvas: Canvas) -> None:
        context, ui = self._context, self._context.ui
        card = context.held if isinstance(context.held, Card) else None
        control = self._placing.control(card) if card else self._inspecting.control()
        is_hovered = ui.controls.add(control)
        canvas.surface.set_clip(canvas.pixel_box(self.camera.area))
        self._draw_still(canvas)
        if card:
            self._placing.draw_shade(card)
        else:
            if is_hovered and context.is_asking:
                self._inspecting.draw_radii(canvas)
            self._draw_battleground(canvas)
        self.figures.draw(ui.ambient_time)
        is_calm = ui.settings.reduced_motion
        context.stage.effects.draw(self._scene, self.figures.locate, self.grid.figure, is_calm)
        if card and is_hovered:
            self._placing.draw_preview(card)
        canvas.surface.set_clip(None)

    def _draw_still(self, canvas: Canvas) -> None:
        """All that is not moving: the scenery, pickups, and whoever stands outside a battle."""
        buildings, pickups = (
            list(self._context.director.buildings.values()),
            self._run.state.pickups,
        )
        if self._still is None or self._still[0] != buildings:
            self._still = (buildings, self._scenery.compose(buildings))
        scenery, bystanders = self._still[1], self.figures.bystanders()
        corner = self.camera.land.topleft

        def paint() -> None:
            canvas.put(scenery, corner, "topleft")
            for place, kind in pickups.items():
                x, y = self._run.board.road[place]
                stand(canvas, kind, self.grid.centre(x, y + 0.2), self.grid.figure * 0.6)
            if bystanders:
                self.figures.draw_bystanders()

        if bystanders:
            self._memo.draw(self.camera.area, (buildings, list(pickups), bystanders, corner), paint)
        else:
            paint()

    def _draw_battleground(self, canvas: Canvas) -> None:
        """Raise dust over the buildings behind a battle, so that the fighters stand out."""
        stage = self._context.stage
        if stage.tension > 0:
            x, y = self.figures.locate(stage.battleground)
            box = FRect(0, 0, self.grid.figure * 5.2, self.grid.figure * 3.2)
            box.center = (x, y - self.grid.figure * 0.35)
            canvas.shape(chrome.haze, box, self._dust, opacity=stage.tension)

    def _shade_ahead(self, canvas: Canvas) -> None:
        """Shade what play will need now, so that no frame of play has to."""
        grid, content, get = self.grid, self._run.content, canvas.sprites.get
        for kind in (*met_enemies(self._run), "soldier"):
            self.figures.rehearse(kind, kind in self._run.bosses)
        self._scenery.compose(Placed(kind, (0, 0)) for kind in content.buildings)
        for pose in (WIND_UP, SWING):
            get(
                "hero",
                canvas.pixels(figure_size(grid, "hero", False)),
                Look(wearing(self._run), pose),
            )
