"""Draws the scene, back to front: ground, fixtures, telegraphs, actors, shots and effects."""

from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.state import HERO
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects, fixtures
from shardkeep.ui.realms.scene.actors import DYING_SECONDS, Actor, ActorRenderer
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.effects import Effects
from shardkeep.ui.realms.scene.hero_drawing import CHEST, HeroActor
from shardkeep.ui.realms.scene.shots import Shots
from shardkeep.ui.realms.scene.telegraphs import Telegraphs
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

HUB_PULL = 0.55


class Layers(NamedTuple):
    """What is made for one scene on one canvas."""

    stamps: SpriteBatch
    ground: Ground
    telegraphs: Telegraphs
    renderer: ActorRenderer
    shots: Shots


class Stage:
    def __init__(self, context: RealmsContext, clock: GameClock) -> None:
        self._ui, self._run, self._clock = context.ui, context.run, clock
        self.camera, self.effects, self.hero = Camera(), Effects(), HeroActor(context.run)
        self.actors: dict[int, Actor] = {}
        self.hero_chest: Point = (0, 0)  # on the canvas, as last drawn
        self._shown: list[tuple[Point, Actor]] = []
        self._layers: Layers | None = None
        self.reset()

    def reset(self) -> None:
        """Forget the last scene, on arriving in another."""
        self.actors, self._layers = {}, None
        self.effects.clear()
        self.add_new_mobs()

    def add_new_mobs(self) -> None:
        for mob in self._run.scene.mobs:
            if mob.id not in self.actors:
                self.actors[mob.id] = Actor.of(self._run, mob)

    def say(
        self, target: int, text: str, colour: str, size: int, seconds: float | None = None
    ) -> None:
        """Float text over a mob, or by the hero's feet, clear of the damage that he deals."""
        at = self.above(target, -1.5 if target == HERO else 2.7)
        self.effects.say(text, at, colour, size, seconds, stacks_down=target == HERO)

    def above(self, target: int, chests: float) -> Point:
        """A point so many times as high as an actor's middle, in tiles."""
        if target == HERO:
            return self._run.hero.x, self._run.hero.y - chests * CHEST * 1.2 / TILE
        actor = self.actors[target]
        return actor.mob.x, actor.mob.y - chests * actor.chest / TILE

    def draw(self, canvas: Canvas) -> None:
        run, camera, time = self._run, self.camera, self._ui.ambient_time
        if self._layers is None or self._layers.stamps.canvas is not canvas:
            self._layers = self._build(canvas)
        stamps, ground, telegraphs, renderer, shots = self._layers
        camera.look(canvas, self._focus(), time)
        ground.draw(canvas, camera.origin, time)
        fixtures.draw_fixtures(stamps, camera, run, time)
        telegraphs.draw(camera, view.threats(run), self._clock.now)
        fixtures.draw_loot(canvas, camera, run, time)
        self._draw_fighters(stamps, renderer)
        shots.draw(camera, run, self._clock.lag)
        self.effects.draw(stamps, camera)

    def show_through(self, canvas: Canvas, covered: list[FRect]) -> None:
        """Draw again, faintly, each waking mob that a panel hides."""
        for (x, y), actor in self._shown:
            if FRect(x, y - actor.chest, 1, 1).collidelist(covered) >= 0:
                if actor.mob.health and actor.mob.mode != "asleep":
                    look = Look(flipped=actor.is_flipped)
                    middle = (x, y - actor.chest)
                    canvas.sprite(actor.stats.sprite, middle, actor.size, look, 0.45)

    def _focus(self) -> Point:
        """A hub is safe and small, so the camera keeps most of it in view."""
        x, y = self._clock.position(self._run.hero)
        if self._run.stage:
            return x, y
        middle_x, middle_y = self._run.layout.rooms[0].centre
        return x + (middle_x - x) * HUB_PULL, y + (middle_y - 1 - y) * HUB_PULL

    def _build(self, canvas: Canvas) -> Layers:
        run, stamps = self._run, SpriteBatch(canvas)
        self.hero.preload(stamps)
        fixtures.preload(canvas, run)
        effects.preload(canvas)
        place = run.stage.map if run.stage else "hub"
        setting = (canvas, run.layout, run.scene.region, place)
        ground = self._ui.terrain(setting, lambda: Ground(*setting))
        renderer = ActorRenderer(stamps, self.actors.values())
        radii = {radius for move in run.content.moves.values() for radius in move.circle_radii()}
        telegraphs = Telegraphs(canvas, radii if run.stage else ())
        return Layers(stamps, ground, telegraphs, renderer, Shots(stamps))

    def _draw_fighters(self, stamps: SpriteBatch, renderer: ActorRenderer) -> None:
        run, now = self._run, self.effects.now
        place, position = self.camera.place, self._clock.position
        area = stamps.canvas.area.inflate(fixtures.OFF_SCREEN, fixtures.OFF_SCREEN * 1.6)
        hero_at, shown = place(*position(run.hero)), []
        for actor in list(self.actors.values()):
            if now - actor.died_at > DYING_SECONDS:
                del self.actors[actor.mob.id]
            elif area.collidepoint(at := place(*position(actor.mob))):
                shown.append((at, actor))
        shown.sort(key=lambda pair: pair[0][1])
        self._shown, self.hero_chest = shown, (hero_at[0], hero_at[1] - CHEST)
        renderer.draw(shown, run.hero.x, now, lambda: self.hero.draw_ground_marks(stamps, hero_at))
        zoom = self._ui.canvas.scale / stamps.canvas.scale
        mouse_x, mouse_y = (at * zoom for at in self._ui.controls.mouse)
        for (x, y), actor in reversed(shown):
            if abs(x - mouse_x) < actor.size * 0.35 > abs(y - actor.chest - mouse_y):
                renderer.name(actor, (x, y))
                break
        self.hero.draw(stamps.canvas, hero_at, now)  # last, so that no giant hides him
