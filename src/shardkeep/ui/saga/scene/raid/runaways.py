"""The creatures of a routed wave, who have left the fight and are seen to run for the walls."""

from typing import NamedTuple

from pygame import FRect, Vector2

from shardkeep.ui.art import palette
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.actors import STRIDE_SECONDS, Actor
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.crowd import Bystander
from shardkeep.ui.realms.scene.effects import Effects
from shardkeep.ui.toolkit.canvas import Point

SPEED, HASTE = 8, 2  # tiles a second, and strides in the time of one
BEYOND_WALL = 0.6  # tiles, at which they are lost among the trees


class Runaway(NamedTuple):
    actor: Actor
    way: Vector2
    since: float  # on the effects' clock


class Runaways:
    def __init__(self, shown: Effects, arena: FRect) -> None:
        self._effects = shown
        self._bounds = FRect([side / TILE for side in arena]).inflate(*[2 * BEYOND_WALL] * 2)
        self.running: list[Runaway] = []

    def add(self, actor: Actor, hero: Point, *, is_calm: bool) -> None:
        """It runs straight away from the hero. One that cannot move only vanishes."""
        way = Vector2(actor.above(0)) - hero or Vector2(1, 0)
        if is_calm or not (actor.stats.step and actor.figure):
            self._vanish(actor, Vector2(actor.above(0)))
        else:
            self.running.append(Runaway(actor, way.normalize(), self._effects.now))

    def standing(self, camera: Camera) -> list[Bystander]:
        """Those to draw. Those that have reached the trees are dropped."""
        found = []
        for runaway in self.running[:]:
            actor, way, age = runaway.actor, runaway.way, self._effects.now - runaway.since
            at = way * SPEED * age + actor.above(0)
            if not self._bounds.collidepoint(at):
                self.running.remove(runaway)
                self._vanish(actor, at)
                continue
            assert actor.figure
            (x, y), phase = camera.place(*at), HASTE * age / STRIDE_SECONDS + actor.mob.id * 0.37
            frame = actor.figure.frame("walk", phase, way.x < 0)
            found.append(Bystander((x, y + actor.drop), frame))
        return found

    def _vanish(self, actor: Actor, at: Vector2) -> None:
        dust = effects.puff(actor.stats.radius + 0.6, palette.PARCHMENT)
        self._effects.add(dust, (at.x, at.y), 0.5)
