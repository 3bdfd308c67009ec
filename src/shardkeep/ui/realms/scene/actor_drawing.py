"""Draws all the mobs in view, in three batches: shadows, bodies and gauges."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from shardkeep.campaigns.realms.state import Cause
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.hud.descriptions import NUMERALS
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.realms.scene.actors import POSES, Actor, shadow_of
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

GAUGE_STEPS = 16
SLEEP_MARK = "M16 14 H84 V32 L46 68 H84 V86 H16 V68 L54 32 H16 Z"
Blits = list[tuple[pygame.Surface, Point]]


class ActorPictures(NamedTuple):
    """Every picture of one kind of figure, each placed from its spot on the ground."""

    shadow: list[BatchSprite]
    poses: dict[Look, BatchSprite]
    gauges: list[BatchSprite]  # by steps of health


class ActorRenderer:
    def __init__(self, stamps: SpriteBatch, actors: Iterable[Actor]) -> None:
        """Their costumes are made now, so that none is made in the middle of a fight."""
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
