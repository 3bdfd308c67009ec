"""Draws the scene, back to front: ground, fixtures, telegraphs, actors, shots and effects."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.space.shapes import Lane
from shardkeep.campaigns.realms.state import HERO, Mob
from shardkeep.ui.play.animator import GENERATION_PIXELS, Animator
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects, fixtures, spacing
from shardkeep.ui.realms.scene.actors import DEBUFF_MARKS, Actor, Marks
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.crowd import Bystander, Crowd, Shown
from shardkeep.ui.realms.scene.effects import Effects
from shardkeep.ui.realms.scene.gates import Gates
from shardkeep.ui.realms.scene.hero_drawing import CHEST, HeroActor
from shardkeep.ui.realms.scene.shots import Shots
from shardkeep.ui.realms.scene.telegraphs import Telegraphs
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch
from shardkeep.ui.toolkit.widgets import square

HUB_PULL = 0.55
TARGET_SECONDS = 2.5  # for which an enemy is named after a hit
HERO_BODY = (52, 72)
# About what each costs a frame. However many the figures are, they leave time for other work.
FIGURE_MS, FIGURES_MS, EFFECT_MS = 0.04, 1.2, 0.05
KEPT_AREA = 3_000_000  # square units in a generation of frames; small ones are quick to read again


class Layers(NamedTuple):
    """What is made for one scene on one canvas."""

    stamps: SpriteBatch
    telegraphs: Telegraphs
    crowd: Crowd
    shots: Shots


class Stage:
    """For another kind of place, override `prepare_place` and the four methods that follow it."""

    def __init__(
        self,
        context: RealmsContext,
        clock: GameClock,
        hero: str = "hero",
        marks: Marks = DEBUFF_MARKS,
    ) -> None:
        """`hero` is his drawing."""
        self.marks = marks
        self._ui, self._run, self._clock = context.ui, context.run, clock
        self.camera, self.effects, self.animator = (
            Camera(),
            Effects(context.ui),
            Animator(context.ui),
        )
        self.hero, self.gates = (
            HeroActor(context.run, clock, self.animator, hero, marks),
            Gates(context.run),
        )
        self.actors: dict[int, Actor] = {}
        self.hero_chest: Point = (0, 0)  # on the canvas, as last drawn
        self.target: Actor | None = None  # the enemy to name
        self.is_behind = False  # while some events of the last tick are still to be shown
        self._spread_at = 0.0  # on the clock
        self._shown: Shown = []
        self._others: list[Bystander] = []
        self.panels: list[FRect] = []  # what the HUD last covered
        self._layers: Layers | None = None
        self._ground: Ground | None = None
        self.reset()

    def reset(self) -> None:
        """Forget the last scene, on arriving in another."""
        self.actors, self._layers, self._ground, self.target = {}, None, None, None
        self.animator.frames.age()  # so that the last scene's frames make room for this one's
        self._fixtures = fixtures.Fixtures(stations(self._run), self._run.scene.chests[:])
        self.effects.clear()
        self.animator.is_opening = True
        self.add_new_mobs()

    def add_new_mobs(self) -> None:
        new = [self.actor_for(mob) for mob in self._run.scene.mobs if mob.id not in self.actors]
        self.actors |= {actor.mob.id: actor for actor in new}
        if self._layers and new:
            self._layers.crowd.prepare(new)

    def actor_for(self, mob: Mob) -> Actor:
        return Actor.of(self._run, mob)

    def say(
        self,
        target: int,
        text: str,
        colour: str,
        size: int,
        seconds: float | None = None,
        amount: int | None = None,
    ) -> None:
        """Float text over a fighter. Amounts that land on it together are added up."""
        actor = self.actors.get(target)
        at = actor.overhead if actor else partial(self.above, HERO, 2.5)
        floating = self.effects.words if amount is None else self.effects.numbers
        floating.add(text, at, colour, size, amount=amount, owner=target, seconds=seconds)

    def above(self, target: int, chests: float) -> Point:
        """A point so many times as high as an actor's middle, in tiles."""
        if target == HERO:
            return self._run.hero.x, self._run.hero.y - chests * CHEST * 1.2 / TILE
        return self.actors[target].above(chests)

    def draw(self, canvas: Canvas) -> None:
        run, camera, time, clock = self._run, self.camera, self._ui.ambient_time, self._clock
        if self._layers is None or self._layers.stamps.canvas is not canvas:
            self._layers = self._build(canvas)
        stamps, telegraphs, crowd, shots = self._layers
        camera.look(canvas, self.focus(), time)
        figures = len(self._shown) + len(self._others)
        canvas.load.claim(min(FIGURES_MS, FIGURE_MS * figures) + EFFECT_MS * self.effects.count)
        canvas.load.claim(telegraphs.milliseconds)
        self.draw_place(stamps)
        self.effects.draw_on_ground(stamps, camera)
        telegraphs.draw(camera, view.threats(run), clock.now)
        if not clock.is_held:  # what a boss drops is not seen until it has fallen
            self._ui.notices.keep_clear(canvas, *fixtures.draw_loot(canvas, camera, run, time))
        hero_at = camera.place(*clock.position(run.hero))
        is_calm = self._ui.settings.reduced_motion
        pose = self.hero.take_pose(canvas, hero_at, self.effects.now, is_calm=is_calm)
        self._draw_mobs(stamps, crowd, hero_at)
        self.effects.draw(stamps, camera)
        self._ui.notices.keep_clear(canvas, *self.draw_signs(stamps))
        self._draw_hero(canvas, hero_at, pose)  # this late, so that nothing hides him
        shots.draw(camera, run, clock.lag)

    def show_through(self, covered: list[FRect]) -> None:
        self.panels = covered
        if self._layers:
            self._layers.crowd.show_through(covered)

    def prepare_place(self, stamps: SpriteBatch, crowd: Crowd) -> None:
        """Make its pictures, once for each scene and canvas."""
        run = self._run
        fixtures.preload(stamps.canvas, run)
        setting = (
            stamps.canvas,
            run.layout,
            run.scene.region,
            run.stage.map if run.stage else "hub",
        )
        self._ground = self._ui.terrain(setting, lambda: Ground(*setting))

    def focus(self) -> Point:
        """What the camera looks at. A hub is safe and small, so most of it is kept in view."""
        x, y = self._clock.position(self._run.hero)
        if self._run.stage:
            return x, y
        middle_x, middle_y = self._run.layout.rooms[0].centre
        return x + (middle_x - x) * HUB_PULL, y + (middle_y - 1 - y) * HUB_PULL

    def draw_place(self, stamps: SpriteBatch) -> None:
        """All that lies under the telegraphs and the fighters."""
        assert self._ground
        camera, time = self.camera, self._ui.ambient_time
        self._ground.draw(stamps.canvas, camera.origin, time)
        if not self._clock.is_held:  # what a boss's fall brings is not seen until he has fallen
            self._fixtures = fixtures.Fixtures(stations(self._run), self._run.scene.chests[:])
        fixtures.draw_fixtures(stamps, camera, self._run, self._fixtures, time)
        self.gates.draw(stamps, camera, time)

    def bystanders(self, stamps: SpriteBatch) -> list[Bystander]:
        """Whatever else stands among the mobs, to be sorted in with them."""
        return []

    def draw_signs(self, stamps: SpriteBatch) -> list[FRect]:
        """All that lies over the mobs. Returns what must be kept clear."""
        return self.gates.draw_signs(stamps, self.camera, self._ui.ambient_time, self.panels)

    def _build(self, canvas: Canvas) -> Layers:
        run, stamps = self._run, SpriteBatch(canvas)
        canvas.load.lift_limit()
        kept = min(GENERATION_PIXELS, round(KEPT_AREA * canvas.scale**2))
        self.animator.frames.generation_pixels = kept
        crowd = Crowd(stamps, self.animator, run, self.marks)
        crowd.prepare(self.actors.values())
        self.prepare_place(stamps, crowd)
        effects.preload(stamps)
        radii = {radius for move in run.content.moves.values() for radius in move.circle_radii()}
        telegraphs = Telegraphs(canvas, radii if run.stage else ())
        return Layers(stamps, telegraphs, crowd, Shots(stamps))

    def _draw_mobs(self, stamps: SpriteBatch, crowd: Crowd, hero_at: Point) -> None:
        clock, canvas, now = self._clock, stamps.canvas, self.effects.now
        is_calm = self._ui.settings.reduced_motion
        self._shown = shown = self._in_view(canvas)
        self.hero_chest = (hero_at[0], hero_at[1] - CHEST)
        crowd.draw_ground_marks(shown)
        self.hero.draw_ground_marks(stamps, hero_at)
        self._others = self.bystanders(stamps)
        crowd.draw_bodies(shown, self._others, clock, now, may_leap=not is_calm)
        labels = crowd.draw_labels(shown, clock.time, self._ui.ambient_time)
        self.target = self._find_target(canvas)
        self._ui.notices.keep_fighters_clear(canvas, self._fighters(labels))
        self._ui.notices.keep_crowd_clear(canvas, self._dangers_and_chests())

    def _draw_hero(self, canvas: Canvas, at: Point, pose: BatchSprite) -> None:
        x, y = at
        is_in_a_crowd = any(
            abs(left - x) < actor.size * 0.4 and -20 < top - y < actor.size * 0.7
            for (left, top), actor in self._shown
        ) or any(it.cover and it.cover.collidepoint(x, y - CHEST) for it in self._others)
        self.hero.draw(canvas, pose, is_in_a_crowd=is_in_a_crowd)

    def _in_view(self, canvas: Canvas) -> Shown:
        """Back to front: the dying, the living, and those with a role. The dead are forgotten."""
        clock, (left, top), seen = self._clock, self.camera.place(0, 0), []
        area = canvas.area.inflate(fixtures.OFF_SCREEN, fixtures.OFF_SCREEN * 1.6)
        for actor in list(self.actors.values()):
            if not (actor.mob.health or self.is_behind) and actor.gesture.phase(clock.time) >= 1:
                del self.actors[actor.mob.id]
                continue
            (x, y), (across, down) = clock.position(actor.mob), actor.aside
            if area.collidepoint(at := (left + (x + across) * TILE, top + (y + down) * TILE)):
                seen.append((at, actor))
        hero, passed = self._run.hero, clock.time - self._spread_at
        actors = [actor for _, actor in seen]
        if not canvas.load.is_heavy:
            spacing.look_for_room(actors, (hero.x, hero.y), self._run.state.tick)
        spacing.ease(actors, passed)
        self._spread_at = clock.time
        seen.sort(key=lambda pair: (pair[1].mob.health > 0, pair[1].role is not None, pair[0][1]))
        return seen

    def _find_target(self, canvas: Canvas) -> Actor | None:
        """The mob under the mouse, or else the last that was hit, or else the nearest elite."""
        zoom = self._ui.canvas.scale / canvas.scale
        mouse_x, mouse_y = (at * zoom for at in self._ui.controls.mouse)
        since, latest, elites = self._clock.time - TARGET_SECONDS, None, []
        for (x, y), actor in reversed(self._shown):
            if actor.stats.is_boss and actor.mob.mode != "asleep":
                return None  # his bar has that place
            if actor.mob.health and not actor.stats.is_boss:
                if abs(x - mouse_x) < actor.size * 0.35 > abs(y - actor.chest - mouse_y):
                    since, latest = math.inf, latest if since == math.inf else actor
                elif actor.hit_at > since:
                    since, latest = actor.hit_at, actor
                elif actor.mob.elite:
                    elites.append((math.dist((x, y), self.hero_chest), actor.mob.id, actor))
        return latest or (min(elites)[2] if elites else None)

    def _fighters(self, labels: list[FRect]) -> Iterator[FRect]:
        yield FRect((0, 0), HERO_BODY).move_to(center=self.hero_chest)
        yield from labels
        yield from [it.body.move(at) for at, it in self._shown if it.mob.health or it.stats.is_boss]

    def _dangers_and_chests(self) -> Iterator[FRect]:
        """The red ground of swings and slams, and chests that are still shut."""
        place = self.camera.place
        for threat in view.threats(self._run):
            if not isinstance(shape := threat.shapes[0], Lane):
                yield square(place(shape.x, shape.y), 2 * shape.radius * TILE)
        for chest in self._fixtures.chests:
            if not chest.is_open:
                yield square(place(chest.x, chest.y), fixtures.CHEST)
