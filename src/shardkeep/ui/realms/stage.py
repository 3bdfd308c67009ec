"""Draws the scene, back to front: ground, fixtures, dangers, fighters, shots and effects."""

import math

from pygame import FRect

from shardkeep.campaigns.realms import sight
from shardkeep.ui.art import palette
from shardkeep.ui.realms import figures, fixtures, shots
from shardkeep.ui.realms.camera import Camera
from shardkeep.ui.realms.dangers import Dangers
from shardkeep.ui.realms.effects import Effects
from shardkeep.ui.realms.figures import Figure
from shardkeep.ui.realms.hero import CHEST, HeroFigure
from shardkeep.ui.realms.pace import Pace
from shardkeep.ui.realms.table import Table
from shardkeep.ui.realms.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.stamps import Stamps

HUB_PULL = 0.55


class Stage:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._ui, self._run, self._pace = table.ui, table.run, pace
        self.camera, self.effects, self.hero = Camera(), Effects(), HeroFigure(table.run)
        self.figures: dict[int, Figure] = {}
        self.hero_chest: Point = (0, 0)  # on the canvas, as last drawn
        self._shown: list[tuple[Point, Figure]] = []
        self._set: tuple[Stamps, Ground, Dangers] | None = None
        self.reset()

    def reset(self) -> None:
        """The scene is a new one."""
        self.figures, self._set = {}, None
        self.effects.clear()
        self.cast_newcomers()

    def cast_newcomers(self) -> None:
        for mob in self._run.scene.mobs:
            if mob.id not in self.figures:
                self.figures[mob.id] = Figure.of(self._run, mob)

    def draw(self, canvas: Canvas) -> None:
        run, camera, time = self._run, self.camera, self._ui.ambient_time
        if self._set is None or self._set[0].canvas is not canvas:
            self._set = self._build(canvas)
        stamps, ground, dangers = self._set
        camera.look(canvas, self._focus(), time)
        ground.draw(canvas, camera.origin, time)
        fixtures.draw_fixtures(stamps, camera, run, time)
        dangers.draw(camera, sight.threats(run), self._pace.now)
        fixtures.draw_loot(canvas, camera, run, time)
        self._draw_fighters(stamps)
        shots.draw_shots(stamps, camera, run, self._pace.lag)
        self.effects.draw(stamps, camera)

    def show_through(self, canvas: Canvas, covered: list[FRect]) -> None:
        """Draw again, faintly, each waking mob that a panel hides."""
        for (x, y), figure in self._shown:
            middle, mob = (x, y - figure.chest), figure.mob
            if (
                mob.health
                and mob.mode != "asleep"
                and any(box.collidepoint(middle) for box in covered)
            ):
                look = figures.LOOKS["stand", figure.is_flipped]
                canvas.sprite(figure.breed.sprite, middle, figure.size, look, 0.45)

    def _focus(self) -> Point:
        """A hub is safe and small, so the camera keeps most of it in view."""
        x, y = self._pace.position(self._run.hero)
        if self._run.stage:
            return x, y
        middle_x, middle_y = self._run.layout.rooms[0].centre
        return x + (middle_x - x) * HUB_PULL, y + (middle_y - 1 - y) * HUB_PULL

    def _build(self, canvas: Canvas) -> tuple[Stamps, Ground, Dangers]:
        run, stamps = self._run, Stamps(canvas)
        for figure in {(f.breed.sprite, f.size): f for f in self.figures.values()}.values():
            figures.rehearse(stamps, figure)
        self.hero.rehearse(canvas)
        fixtures.rehearse(canvas, run)
        shots.rehearse(canvas)
        place = run.stage.map if run.stage else "hub"
        setting = (canvas, run.layout, run.scene.region, place)
        ground = self._ui.terrain(setting, lambda: Ground(*setting))
        return stamps, ground, Dangers(stamps)

    def _draw_fighters(self, stamps: Stamps) -> None:
        run, now = self._run, self.effects.now
        place, position = self.camera.place, self._pace.position
        area = stamps.canvas.area.inflate(fixtures.OFF_SCREEN, fixtures.OFF_SCREEN * 1.6)
        hero_at, shown = place(*position(run.hero)), []
        for figure in list(self.figures.values()):
            if now - figure.died_at > figures.DYING_SECONDS:
                del self.figures[figure.mob.id]
            elif area.collidepoint(at := place(*position(figure.mob))):
                shown.append((at, figure))
                ring = palette.GOLD if figure.mob.elite else None
                figures.draw_shadow(stamps, at, figure.breed.radius, ring)
        self.hero.draw_footing(stamps, hero_at)
        shown.sort(key=lambda pair: pair[0][1])
        self._shown, self.hero_chest = shown, (hero_at[0], hero_at[1] - CHEST)
        (mouse_x, mouse_y), pointed_at = self._ui.controls.mouse, None
        for at, figure in shown:
            figures.draw_mob(stamps, figure, at, run.hero.x, now)
            if math.hypot(at[0] - mouse_x, at[1] - figure.chest - mouse_y) < figure.size * 0.4:
                pointed_at = figure
        for at, figure in shown:
            if figure.mob.health:
                figures.draw_gauge(stamps, figure, at, figure is pointed_at)
        self.hero.draw(stamps.canvas, hero_at, now)  # last, so that no giant hides him
