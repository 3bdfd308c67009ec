"""The soldiers who come along on a raid."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from shardkeep.saga.combat.stats import HUNDREDTHS
from shardkeep.saga.content.derived import SOLDIER
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.run import Run
from shardkeep.saga.state import Ally
from shardkeep.ui.art import palette
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene.actors import BREATH_SECONDS, NO_GESTURE, STRIDE_SECONDS, Gesture
from shardkeep.ui.realms.scene.camera import Camera
from shardkeep.ui.realms.scene.crowd import GAUGE_STEPS, Bystander, draw_ring
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.gauge import draw_gauge
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

SPRITE, SIZE, DROP = SOLDIER, 68, 8  # his feet are this far below his place
BODY = FRect(-20, DROP - 54, 40, 54)  # measured from that place
RADIUS = 0.26  # tiles, of his ring


@dataclass(slots=True)
class SoldierActor:
    ally: Ally
    health: int
    most: int  # that he has been seen to have
    is_flipped: bool = False
    gesture: Gesture = NO_GESTURE


class Soldiers:
    def __init__(self, run: Run, field: RaidField, clock: GameClock) -> None:
        self._run, self._raid, self._clock = run, field.raid, clock
        self.actors: dict[int, SoldierActor] = {}
        self.add_new()

    def add_new(self) -> None:
        for ally in self._raid.allies:
            if ally.id not in self.actors and (soldier := self._run.find_soldier(ally.id)):
                health = soldier.health // HUNDREDTHS
                self.actors[ally.id] = SoldierActor(
                    ally, health, max(health, self._run.rules.soldier.health)
                )

    def act(self, soldier: int, clip: str, seconds: float, first: float = 0) -> None:
        self.actors[soldier].gesture = Gesture(clip, self._clock.time, seconds, first)

    def position(self, soldier: int) -> Point:
        ally, lag = self.actors[soldier].ally, self._clock.lag
        return ally.x - ally.vx * lag, ally.y - ally.vy * lag

    def draw_rings(self, stamps: SpriteBatch, camera: Camera) -> None:
        for soldier, actor in self.actors.items():
            if actor.health:
                draw_ring(stamps, camera.place(*self.position(soldier)), RADIUS, palette.SKY, 2.5)

    def standing(self, figure: Figure, camera: Camera) -> list[Bystander]:
        """The soldiers to draw. Those that have fallen are dropped."""
        time, found = self._clock.time, []
        for soldier, actor in list(self.actors.items()):
            ally, gesture = actor.ally, actor.gesture
            if gesture.phase(time) < 1:
                clip, phase = gesture.clip, gesture.phase(time)
            elif not actor.health:
                del self.actors[soldier]
                continue
            elif (ally.vx or ally.vy) and not (self._clock.is_held or self._raid.ending):
                clip, phase, actor.is_flipped = (
                    "walk",
                    time / STRIDE_SECONDS + soldier * 0.37,
                    ally.vx < 0,
                )
            else:
                clip = "cheer" if self._raid.ending == "victory" else "idle"
                phase = time / BREATH_SECONDS + soldier * 0.37
            x, y = camera.place(*self.position(soldier))
            found.append(Bystander((x, y + DROP), figure.frame(clip, phase, actor.is_flipped)))
        return found

    def bodies(self, camera: Camera) -> Iterator[FRect]:
        for soldier, actor in self.actors.items():
            if actor.health:
                yield BODY.move(camera.place(*self.position(soldier)))

    def draw_bars(self, stamps: SpriteBatch, camera: Camera) -> None:
        for soldier, actor in self.actors.items():
            if 0 < actor.health < actor.most:
                x, y = camera.place(*self.position(soldier))
                share = math.ceil(GAUGE_STEPS * actor.health / actor.most) / GAUGE_STEPS
                draw_gauge(stamps.canvas, FRect(x - 18, y + DROP + 6, 36, 8), share, palette.SKY)
