"""Mobs on screen: each one's size and pose, and drawing them all in batches."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Cause, Mob
from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.play.poses import FLASH, Pose, Poses
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

SIZES = {"small": 56, "medium": 80, "big": 124, "boss": 190}
ELITE_GROWTH = 1.2
FLASH_SECONDS, LUNGE_SECONDS, DYING_SECONDS = 0.11, 0.18, 0.2
FLAT = FLASH._replace(squash=45)
POSES = Poses(
    breath=4, strides=(5, -5), bob=4, back_step=5, reach=9, lean=13, collapse=(FLASH, FLAT, FLAT)
)


GAUGE_STEPS = 16
SLEEP_MARK = "M16 14 H84 V32 L46 68 H84 V86 H16 V68 L54 32 H16 Z"
Blits = list[tuple[pygame.Surface, Point]]


@dataclass(slots=True)
class Actor:
    """A mob, and what the screen remembers of it. Times are on the effects' clock."""

    mob: Mob
    stats: MobStats
    name: str
    size: float
    chest: float  # how far above its place on the ground its middle is drawn
    is_flipped: bool
    hit_at: float = -math.inf
    struck_at: float = -math.inf
    died_at: float = math.inf

    @classmethod
    def of(cls, run: Run, mob: Mob) -> "Actor":
        stats = run.stats(mob)
        size = SIZES.get(stats.size, stats.radius * 180) * (ELITE_GROWTH if mob.elite else 1)
        name, chest = name_of(run.content, stats.cause), size * FEET - stats.radius * TILE / 2
        return cls(mob, stats, name, size, chest, bool(mob.id % 2))

    def pose(self, hero_x: float, now: float) -> Pose:
        """Turn to face the right way. Returns the pose for what it is doing."""
        mob, mode = self.mob, self.mob.mode
        if mode == "chasing" and abs(hero_x - mob.x) > 0.2:
            self.is_flipped = hero_x < mob.x
        elif mode == "returning":
            self.is_flipped = mob.vx < 0
        if not mob.health:
            return POSES.at("dying", (now - self.died_at) / DYING_SECONDS, self.is_flipped)
        if now - self.hit_at < FLASH_SECONDS:
            return POSES.at("hit", 0, self.is_flipped)
        if mode == "winding":
            return POSES.at("winding_up", 0, self.is_flipped)
        if mode == "charging" or now - self.struck_at < LUNGE_SECONDS:
            return POSES.at("striking", 0, self.is_flipped)
        steps = now * 7 + mob.id * 0.37
        if (mob.vx or mob.vy) and not mob.push:
            return POSES.at("walking", steps / 2, self.is_flipped)
        if mode == "asleep":
            return POSES.at("sleeping", steps / 14, self.is_flipped)
        return POSES.at("standing", 0 if mode == "recovering" else steps / 8, self.is_flipped)


def shadow_of(stamps: SpriteBatch, radius: float, ring: str | None = None) -> list[BatchSprite]:
    width = radius * TILE * 2.6
    parts = [stamps.of_shape(chrome.disc, (width, width * 0.4), palette.SHADOW, 0.36)]
    if ring:
        parts.append(stamps.of_shape(chrome.ring, (width + 14, width * 0.4 + 7), ring, 2.5, 0.12))
    return [stamps.lowered(part, radius * TILE / 2) for part in parts]


def draw_shadow(stamps: SpriteBatch, at: Point, radius: float, ring: str | None = None) -> None:
    for part in shadow_of(stamps, radius, ring):
        stamps.put(part, at)


class ActorPictures(NamedTuple):
    """Every picture of one kind of actor, each placed from its spot on the ground."""

    shadow: list[BatchSprite]
    poses: dict[Look, BatchSprite]
    gauges: list[BatchSprite]  # by steps of health


class ActorRenderer:
    """Draws all the mobs in view in three batches: shadows, bodies and health bars."""

    def __init__(self, stamps: SpriteBatch, actors: Iterable[Actor]) -> None:
        """Their pictures are made now, so that none is made in the middle of a fight."""
        self._stamps = stamps
        self._pictures: dict[tuple[Cause, float], ActorPictures] = {}
        for actor in actors:
            self._pictures_of(actor)

    def draw(
        self,
        shown: list[tuple[Point, Actor]],
        hero_x: float,
        now: float,
        between: Callable[[], None],
    ) -> None:
        """`shown` is back to front. `between` draws on the ground, above the shadows."""
        scale, surface = self._stamps.canvas.scale, self._stamps.canvas.surface
        shadows: Blits = []
        bodies: Blits = []
        gauges: Blits = []
        for (x, y), actor in shown:
            shadow, poses, steps = self._pictures_of(actor)
            x, y, mob, stats = x * scale, y * scale, actor.mob, actor.stats
            for picture, left, top in shadow:
                shadows.append((picture, (x + left, y + top)))
            look, forward, lift, _ = actor.pose(hero_x, now)
            picture, left, top = poses[look]
            if actor.is_flipped:
                forward = -forward
            bodies.append((picture, (x + left + forward * scale, y + top - lift * scale)))
            if mob.health and not stats.is_boss and (mob.elite or mob.health < stats.max_health):
                step = min(GAUGE_STEPS, math.ceil(GAUGE_STEPS * mob.health / stats.max_health))
                picture, left, top = steps[step]
                gauges.append((picture, (x + left, y + top)))
        surface.fblits(shadows)
        between()
        surface.fblits(bodies)
        surface.fblits(gauges)
        for at, actor in shown:
            if actor.mob.mode == "asleep" and actor.mob.health:
                self._draw_sleep_marks(actor, at, now / 2 + actor.mob.id * 0.37)
            if actor.mob.afflictions and actor.mob.health and not actor.stats.is_boss:
                self._draw_debuffs(actor, at)
            if actor.mob.elite:
                self.name(actor, at)

    def name(self, actor: Actor, at: Point) -> None:
        if actor.mob.health and not actor.stats.is_boss:
            colour = palette.GOLD if actor.mob.elite else palette.WHITE
            self._stamps.canvas.heading(actor.name, (at[0], at[1] + _drop(actor) + 15), 15, colour)

    def _draw_debuffs(self, actor: Actor, at: Point) -> None:
        x, y = at[0] + _gauge_width(actor) / 2 + 11, at[1] + _drop(actor)
        for debuff, affliction in actor.mob.afflictions.items():
            self._stamps.sprite(status_sprite(debuff), (x, y), 20)
            numeral = NUMERALS[affliction.level]
            self._stamps.canvas.heading(numeral, (x + 7, y + 2), 14, palette.WHITE, "midleft")
            x += 32

    def _draw_sleep_marks(self, actor: Actor, at: Point, breaths: float) -> None:
        x = at[0] + actor.size * (-0.3 if actor.is_flipped else 0.3)
        for age in (breaths % 1, (breaths + 0.5) % 1):
            side, centre = (
                10 + 3 * int(age * 3),
                (x + 10 * age, at[1] - actor.chest * 2.1 - 26 * age),
            )
            self._stamps.shape(chrome.glyph, centre, (side, side), SLEEP_MARK, palette.SKY, 22)

    def _pictures_of(self, actor: Actor) -> ActorPictures:
        key = (actor.stats.cause, actor.size)
        if (pictures := self._pictures.get(key)) is None:
            pictures = self._pictures[key] = self._make_pictures(actor)
        return pictures

    def _make_pictures(self, actor: Actor) -> ActorPictures:
        stamps, stats, is_elite = self._stamps, actor.stats, actor.mob.elite
        poses = {
            look: stamps.lowered(stamps.of_sprite(stats.sprite, actor.size, look), -actor.chest)
            for look in POSES.looks()
        }
        size, colour = (_gauge_width(actor), 9), palette.GOLD if is_elite else palette.RED
        gauges = [
            stamps.lowered(
                stamps.of_shape(chrome.gauge, size, step / GAUGE_STEPS, colour), _drop(actor)
            )
            for step in range(GAUGE_STEPS + 1)
        ]
        return ActorPictures(
            shadow_of(stamps, stats.radius, palette.GOLD if is_elite else None), poses, gauges
        )


def _gauge_width(actor: Actor) -> float:
    return 20 + actor.size * 0.36


def _drop(actor: Actor) -> float:
    """How far below its spot its gauge hangs."""
    return actor.stats.radius * TILE / 2 + 10
