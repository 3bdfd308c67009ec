"""Realms' stage, set in an arena: the map's ground, its buildings and the hero's soldiers."""

import math
from itertools import chain

from pygame import FRect, Vector2

from shardkeep.campaigns.realms.state import Mob
from shardkeep.saga import view
from shardkeep.saga.content.schema import Creature
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene.actors import DEBUFF_MARKS, Actor, drawn_size
from shardkeep.ui.realms.scene.crowd import Bystander, Crowd
from shardkeep.ui.realms.scene.gates import point_to
from shardkeep.ui.realms.scene.stage import HERO_BODY, Stage
from shardkeep.ui.realms.scene.styles import scene_styles
from shardkeep.ui.saga.hud.statuses import draw_statuses, poise_of
from shardkeep.ui.saga.scene.light import hour_of, lay_light
from shardkeep.ui.saga.scene.raid import soldiers
from shardkeep.ui.saga.scene.raid.arena_ground import ArenaGround, arena_box
from shardkeep.ui.saga.scene.raid.buildings import Buildings
from shardkeep.ui.saga.scene.raid.rousing import Rousing
from shardkeep.ui.saga.scene.raid.runaways import Runaways
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

MARKS = {**DEBUFF_MARKS, "element": "burning"}
MOST_POINTERS, MOST_ROWS = 3, 4  # to enemies out of sight, and of statuses under enemies
POINTER_STEP = 45  # degrees; enemies that lie the same way share a pointer
VOLLEY_MS = 0.06  # about what a building's shot costs a frame
ROW = (70, 20)
GIANT, HALO, HERO_MARK = (
    130,
    150,
    28,
)  # the least size of one, and what picks the hero out before it


def coming_creatures(run: Run, field: RaidField) -> dict[str, float]:
    """The size at which each kind that is still to arrive will be drawn."""
    sizes = {}
    for arrival in chain(field.raid.waiting, *field.raid.waves):
        creature = run.tables.creatures[arrival.kind]
        radius = field.ruleset.tables.sizes[creature.raid.size].radius_tiles
        sizes[arrival.kind] = drawn_size(_drawn_as(creature), radius, creature.rank != "lesser")
    return sizes


def _drawn_as(creature: Creature) -> str:
    """A boss towers over the buildings, whatever room its body takes."""
    return "boss" if creature.rank == "boss" or creature.raid.towers else creature.raid.size


class ArenaStage(Stage):
    _arena_ground: ArenaGround
    _figures: list[Figure]  # the soldiers', and then that of each creature that is to come

    def __init__(
        self, context: RealmsContext, clock: GameClock, run: Run, field: RaidField
    ) -> None:
        self._saga, self._field, self._world = run, field, run.road.world
        super().__init__(context, clock, run.hero.kind, MARKS)
        self._hour = hour_of(run)
        self.buildings = Buildings(run, field)
        self._rousing = Rousing(run, field, self.buildings.sites)
        self.soldiers = soldiers.Soldiers(run, field, clock)
        self.runaways = Runaways(self.effects, arena_box(field.arena))

    def rout(self, fled: list[int]) -> None:
        hero, is_calm = self._run.hero, self._ui.settings.reduced_motion
        for actor in (self.actors[it] for it in fled if it in self.actors):
            self.runaways.add(actor, (hero.x, hero.y), is_calm=is_calm)

    def actor_for(self, mob: Mob) -> Actor:
        return Actor.of(self._run, mob, _drawn_as(self._saga.tables.creatures[mob.kind]))

    def middle_of(self, body: int) -> Point | None:
        """The middle of a fighter, a soldier or a building, in tiles."""
        if body == HERO or body in self.actors:
            return self.above(body, 1)
        if body in self.soldiers.actors:
            x, y = self.soldiers.position(body)
            return x, y - 0.4
        site = self.buildings.sites.get(body) if body > HERO else None
        return site.top if site else None

    def prepare_place(self, stamps: SpriteBatch, crowd: Crowd) -> None:
        canvas, tables = stamps.canvas, self._saga.tables
        plots = self._saga.state.land.plots
        self._arena_ground = ArenaGround(canvas, self._world, plots, self._field.arena)
        lay_light(self._arena_ground.sheet, self._hour)  # the fighters stay bright
        self.buildings.paint_ground(self._arena_ground)
        self.buildings.preload(stamps)
        scene_styles()  # which a chief's entrance needs
        self._rousing.preload(canvas)
        self.camera.bounds = self._arena_ground.bounds
        self._figures = [
            self.animator.figure(canvas, soldiers.SPRITE, soldiers.SIZE, has_shadow=True)
        ]
        self._figures[0].prepare("walk", "strike")
        self._figures[0].prepare_now()
        for kind, size in coming_creatures(self._saga, self._field).items():
            spec, is_great = tables.creatures[kind].raid, tables.creatures[kind].rank != "lesser"
            figure = crowd.figure(kind, size, (*spec.moves, *spec.later_moves), is_great)
            self._figures.append(figure)
            figure.prepare_now()  # the first wave comes too soon for the queue

    def focus(self) -> Point:
        return self._clock.position(self._run.hero)

    def draw_place(self, stamps: SpriteBatch) -> None:
        stamps.canvas.load.claim(VOLLEY_MS * len(self._field.raid.volleys))
        self._arena_ground.draw(stamps.canvas, self.camera.origin)
        self.buildings.draw_on_ground(stamps, self.camera, self.effects.now)
        self._rousing.draw_on_ground(stamps, self.camera)
        self.soldiers.draw_rings(stamps, self.camera)

    def bystanders(self, stamps: SpriteBatch) -> list[Bystander]:
        buildings = self.buildings.standing(stamps, self.camera, self.effects.now)
        self._ui.notices.keep_crowd_clear(
            stamps.canvas,
            (it.cover for it in buildings if it.cover and self._field.raid.rests_until),
        )
        self._ui.notices.keep_fighters_clear(stamps.canvas, self.soldiers.bodies(self.camera))
        if self.runaways.running:
            buildings = buildings + self.runaways.standing(self.camera)
        return buildings + self.soldiers.standing(self._figures[0], self.camera)

    def draw_signs(self, stamps: SpriteBatch) -> list[FRect]:
        camera, raid, mobs = self.camera, self._field.raid, self._run.scene.mobs
        self.soldiers.draw_bars(stamps, camera)
        self._pick_out_hero(stamps)
        for volley in raid.volleys:
            if volley.target in self.actors and volley.fired <= self._clock.now:
                goal = self.above(volley.target, 1)
                self.buildings.draw_shot(stamps, camera, volley, goal, self._clock.now)
        if raid.rests_until is not None and not raid.ending:
            return self.buildings.draw_names(stamps.canvas, camera, self.panels)
        covered = self._draw_statuses(stamps) if self._field is self._saga.field else []
        covered += self._rousing.draw_calls(
            stamps.canvas, camera, self._ui.ambient_time, self.panels + covered
        )
        area, middle = stamps.canvas.area, Vector2(stamps.canvas.area.center)
        unseen = [at for mob in mobs if not area.collidepoint(at := camera.place(mob.x, mob.y))]
        by_way = {round((at - middle).as_polar()[1] / POINTER_STEP): at for at in unseen}
        for at in list(by_way.values())[:MOST_POINTERS]:
            covered += point_to(stamps, at, self._ui.ambient_time)
        return covered

    def _pick_out_hero(self, stamps: SpriteBatch) -> None:
        """Draw a dark ground and a mark over the hero, when he stands against a giant."""
        (x, y), giants = self.hero_chest, (it for it in self._shown if it[1].size >= GIANT)
        bodies = (actor.body.move(at) for at, actor in giants if actor.mob.health)
        if any(body.inflate(HERO_BODY).collidepoint(x, y) for body in bodies):
            stamps.shape(chrome.glow, (x, y), (HALO, HALO), palette.INK, 0.5)
            at, size = (x, y - HERO_BODY[1]), (HERO_MARK, HERO_MARK)
            stamps.shape(chrome.glyph, at, size, chrome.DOWN, palette.WHITE)

    def _draw_statuses(self, stamps: SpriteBatch) -> list[FRect]:
        """Draw the nearest enemies' statuses, where there is room. A chief's are by his bar."""
        hero = self._run.hero
        rows: list[FRect] = []
        for mob in sorted(
            self._run.scene.mobs, key=lambda it: math.hypot(it.x - hero.x, it.y - hero.y)
        ):
            actor, statuses = self.actors[mob.id], view.statuses(self._saga.fighters[mob.id])
            if statuses and not actor.stats.is_boss and len(rows) < MOST_ROWS:
                x, y = self.camera.place(*actor.above(0))
                box = FRect(0, 0, ROW[0] * len(statuses), ROW[1]).move_to(
                    center=(x, y + actor.drop + 27)
                )
                if box.collidelist(rows + self.panels) < 0:
                    poise = poise_of(self._saga, mob.kind)
                    rows.append(draw_statuses(stamps.canvas, statuses, box.center, poise))
        return rows
