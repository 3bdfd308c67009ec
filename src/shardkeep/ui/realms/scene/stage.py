"""Draws the scene, back to front: ground, fixtures, dangers, fighters, shots and effects."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.state import HERO
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import Pace
from shardkeep.ui.realms.scene import actors, effects, fixtures
from shardkeep.ui.realms.scene.actor_drawing import Troupe
from shardkeep.ui.realms.scene.actors import Figure
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.effects import Effects
from shardkeep.ui.realms.scene.hero_drawing import CHEST, HeroFigure
from shardkeep.ui.realms.scene.shots import Shots
from shardkeep.ui.realms.scene.telegraphs import Dangers
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

HUB_PULL = 0.55


class Scenery(NamedTuple):
    """What is made for one scene on one canvas."""

    stamps: SpriteBatch
    ground: Ground
    dangers: Dangers
    troupe: Troupe
    shots: Shots


class Stage:
    def __init__(self, context: RealmsContext, pace: Pace) -> None:
        self._ui, self._run, self._pace = context.ui, context.run, pace
        self.camera, self.effects, self.hero = Camera(), Effects(), HeroFigure(context.run)
        self.figures: dict[int, Figure] = {}
        self.hero_chest: Point = (0, 0)  # on the canvas, as last drawn
        self._shown: list[tuple[Point, Figure]] = []
        self._set: Scenery | None = None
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

    def say(
        self, target: int, text: str, colour: str, size: int, seconds: float | None = None
    ) -> None:
        """Float text over a mob, or by the hero's feet, clear of the damage that he deals."""
        at = self.above(target, -1.5 if target == HERO else 2.7)
        self.effects.say(text, at, colour, size, seconds, stacks_down=target == HERO)

    def above(self, target: int, chests: float) -> Point:
        """A point so many times as high as a figure's middle, in tiles."""
        if target == HERO:
            return self._run.hero.x, self._run.hero.y - chests * CHEST * 1.2 / TILE
        figure = self.figures[target]
        return figure.mob.x, figure.mob.y - chests * figure.chest / TILE

    def draw(self, canvas: Canvas) -> None:
        run, camera, time = self._run, self.camera, self._ui.ambient_time
        if self._set is None or self._set.stamps.canvas is not canvas:
            self._set = self._build(canvas)
        stamps, ground, dangers, troupe, volleys = self._set
        camera.look(canvas, self._focus(), time)
        ground.draw(canvas, camera.origin, time)
        fixtures.draw_fixtures(stamps, camera, run, time)
        dangers.draw(camera, view.threats(run), self._pace.now)
        fixtures.draw_loot(canvas, camera, run, time)
        self._draw_fighters(stamps, troupe)
        volleys.draw(camera, run, self._pace.lag)
        self.effects.draw(stamps, camera)

    def show_through(self, canvas: Canvas, covered: list[FRect]) -> None:
        """Draw again, faintly, each waking mob that a panel hides."""
        for (x, y), figure in self._shown:
            if FRect(x, y - figure.chest, 1, 1).collidelist(covered) >= 0:
                if figure.mob.health and figure.mob.mode != "asleep":
                    look = Look(flipped=figure.is_flipped)
                    middle = (x, y - figure.chest)
                    canvas.sprite(figure.breed.sprite, middle, figure.size, look, 0.45)

    def _focus(self) -> Point:
        """A hub is safe and small, so the camera keeps most of it in view."""
        x, y = self._pace.position(self._run.hero)
        if self._run.stage:
            return x, y
        middle_x, middle_y = self._run.layout.rooms[0].centre
        return x + (middle_x - x) * HUB_PULL, y + (middle_y - 1 - y) * HUB_PULL

    def _build(self, canvas: Canvas) -> Scenery:
        run, stamps = self._run, SpriteBatch(canvas)
        self.hero.rehearse(stamps)
        fixtures.rehearse(canvas, run)
        effects.rehearse(canvas)
        place = run.stage.map if run.stage else "hub"
        setting = (canvas, run.layout, run.scene.region, place)
        ground = self._ui.terrain(setting, lambda: Ground(*setting))
        troupe = Troupe(stamps, self.figures.values())
        radii = {radius for move in run.content.moves.values() for radius in move.circle_radii()}
        dangers = Dangers(canvas, radii if run.stage else ())
        return Scenery(stamps, ground, dangers, troupe, Shots(stamps))

    def _draw_fighters(self, stamps: SpriteBatch, troupe: Troupe) -> None:
        run, now = self._run, self.effects.now
        place, position = self.camera.place, self._pace.position
        area = stamps.canvas.area.inflate(fixtures.OFF_SCREEN, fixtures.OFF_SCREEN * 1.6)
        hero_at, shown = place(*position(run.hero)), []
        for figure in list(self.figures.values()):
            if now - figure.died_at > actors.DYING_SECONDS:
                del self.figures[figure.mob.id]
            elif area.collidepoint(at := place(*position(figure.mob))):
                shown.append((at, figure))
        shown.sort(key=lambda pair: pair[0][1])
        self._shown, self.hero_chest = shown, (hero_at[0], hero_at[1] - CHEST)
        troupe.draw(shown, run.hero.x, now, lambda: self.hero.draw_footing(stamps, hero_at))
        zoom = self._ui.canvas.scale / stamps.canvas.scale
        mouse_x, mouse_y = (at * zoom for at in self._ui.controls.mouse)
        for (x, y), figure in reversed(shown):
            if abs(x - mouse_x) < figure.size * 0.35 > abs(y - figure.chest - mouse_y):
                troupe.name(figure, (x, y))
                break
        self.hero.draw(stamps.canvas, hero_at, now)  # last, so that no giant hides him
