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
from shardkeep.ui.realms.scene.actors import POSES, Figure, shadow_of
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

GAUGE_STEPS = 16
SNORE = "M16 14 H84 V32 L46 68 H84 V86 H16 V68 L54 32 H16 Z"
Blits = list[tuple[pygame.Surface, Point]]


class Costume(NamedTuple):
    """Every picture of one kind of figure, each placed from its spot on the ground."""

    footing: list[BatchSprite]
    poses: dict[Look, BatchSprite]
    gauges: list[BatchSprite]  # by steps of health


class Troupe:
    def __init__(self, stamps: SpriteBatch, figures: Iterable[Figure]) -> None:
        """Their costumes are made now, so that none is made in the middle of a fight."""
        self._stamps = stamps
        self._costumes: dict[tuple[Cause, float], Costume] = {}
        for figure in figures:
            self._costume(figure)

    def draw(
        self,
        shown: list[tuple[Point, Figure]],
        hero_x: float,
        now: float,
        between: Callable[[], None],
    ) -> None:
        """`shown` is back to front. `between` draws on the ground, above the shadows."""
        scale, surface = self._stamps.canvas.scale, self._stamps.canvas.surface
        shadows: Blits = []
        bodies: Blits = []
        gauges: Blits = []
        for (x, y), figure in shown:
            footing, poses, steps = self._costume(figure)
            x, y, mob, breed = x * scale, y * scale, figure.mob, figure.breed
            for picture, left, top in footing:
                shadows.append((picture, (x + left, y + top)))
            look, forward, lift, _ = figure.pose(hero_x, now)
            picture, left, top = poses[look]
            if figure.is_flipped:
                forward = -forward
            bodies.append((picture, (x + left + forward * scale, y + top - lift * scale)))
            if mob.health and not breed.is_boss and (mob.elite or mob.health < breed.max_health):
                step = min(GAUGE_STEPS, math.ceil(GAUGE_STEPS * mob.health / breed.max_health))
                picture, left, top = steps[step]
                gauges.append((picture, (x + left, y + top)))
        surface.fblits(shadows)
        between()
        surface.fblits(bodies)
        surface.fblits(gauges)
        for at, figure in shown:
            if figure.mob.mode == "asleep" and figure.mob.health:
                self._draw_snore(figure, at, now / 2 + figure.mob.id * 0.37)
            if figure.mob.afflictions and figure.mob.health and not figure.breed.is_boss:
                self._draw_debuffs(figure, at)
            if figure.mob.elite:
                self.name(figure, at)

    def name(self, figure: Figure, at: Point) -> None:
        if figure.mob.health and not figure.breed.is_boss:
            colour = palette.GOLD if figure.mob.elite else palette.WHITE
            self._stamps.canvas.heading(
                figure.name, (at[0], at[1] + _drop(figure) + 15), 15, colour
            )

    def _draw_debuffs(self, figure: Figure, at: Point) -> None:
        x, y = at[0] + _gauge_width(figure) / 2 + 11, at[1] + _drop(figure)
        for debuff, affliction in figure.mob.afflictions.items():
            self._stamps.sprite(status_sprite(debuff), (x, y), 20)
            numeral = NUMERALS[affliction.level]
            self._stamps.canvas.heading(numeral, (x + 7, y + 2), 14, palette.WHITE, "midleft")
            x += 32

    def _draw_snore(self, figure: Figure, at: Point, breaths: float) -> None:
        x = at[0] + figure.size * (-0.3 if figure.is_flipped else 0.3)
        for age in (breaths % 1, (breaths + 0.5) % 1):
            side, centre = (
                10 + 3 * int(age * 3),
                (x + 10 * age, at[1] - figure.chest * 2.1 - 26 * age),
            )
            self._stamps.shape(chrome.glyph, centre, (side, side), SNORE, palette.SKY, 22)

    def _costume(self, figure: Figure) -> Costume:
        key = (figure.breed.cause, figure.size)
        if (costume := self._costumes.get(key)) is None:
            costume = self._costumes[key] = self._sew(figure)
        return costume

    def _sew(self, figure: Figure) -> Costume:
        stamps, breed, is_elite = self._stamps, figure.breed, figure.mob.elite
        poses = {
            look: stamps.lowered(stamps.of_sprite(breed.sprite, figure.size, look), -figure.chest)
            for look in POSES.looks()
        }
        size, colour = (_gauge_width(figure), 9), palette.GOLD if is_elite else palette.RED
        gauges = [
            stamps.lowered(
                stamps.of_shape(chrome.gauge, size, step / GAUGE_STEPS, colour), _drop(figure)
            )
            for step in range(GAUGE_STEPS + 1)
        ]
        return Costume(
            shadow_of(stamps, breed.radius, palette.GOLD if is_elite else None), poses, gauges
        )


def _gauge_width(figure: Figure) -> float:
    return 20 + figure.size * 0.36


def _drop(figure: Figure) -> float:
    """How far below its spot its gauge hangs."""
    return figure.breed.radius * TILE / 2 + 10
