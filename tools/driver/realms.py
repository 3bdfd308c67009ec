"""Drives Realms."""

import math
from collections.abc import Callable

import pygame

from driver.base import FRAME, SCANCODES, STICKS, TRIGGERS, Driver
from shardkeep.campaigns.realms import commands
from shardkeep.campaigns.realms.space.directions import AIMS, DIRECTIONS, aim_of
from shardkeep.engine.core.game import Bot
from shardkeep.engine.core.messages import Command
from shardkeep.ui.input.codes import CODES
from shardkeep.ui.input.gamepads import FULL_TRAVEL
from shardkeep.ui.input.prompts import Device
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.toolkit.canvas import Point


class RealmsDriver(Driver):
    device: Device = "mouse"  # what `steer` plays with; the mouse has the keys to walk with

    @property
    def play(self) -> PlayScreen:
        return self.find_screen(PlayScreen)

    def steer(self, tick: commands.Tick) -> None:
        """Put the hands as near to a tick as they go, and let one frame pass."""
        if self.device == "pad":
            self._set_gamepad(tick)
        else:
            self._set_keys(tick)
        if self.device == "mouse":
            self._set_mouse(tick)
        self.app.frame(FRAME)

    def let_go_of_all(self) -> None:
        self._set_keys(commands.Tick())
        if self.device == "pad":
            self._set_gamepad(commands.Tick())
        elif self.ui.controls.pressed:
            self.release()
        self.app.frame(0)

    def walk_to(self, goal: Point, within: float = 0.5) -> None:
        """In tiles."""
        run = self.play.context.run
        for _ in range(3600):
            x, y = run.hero.x, run.hero.y
            if math.dist((x, y), goal) <= within:
                return self.let_go_of_all()
            if (point := run.routes.waypoint(x, y, run.hero_radius, goal)) is None:
                raise LookupError(f"no way to {goal}")
            self.steer(commands.Tick(way := aim_of(point[0] - x, point[1] - y), way))
        raise TimeoutError(f"still walking to {goal}")

    def follow(self, bot: Bot, until: Callable[[], object], most_frames: int = 20_000) -> Command:
        """Walk and fight on a bot's advice, until it wants to do anything else or `until` holds."""
        game = self.play.context.game
        for _ in range(most_frames):
            command = game.parse(bot.choose(game))
            if until() or self.screen is not self.play or not isinstance(command, commands.Tick):
                return command
            self.steer(command)
        raise TimeoutError(f"still playing after {most_frames} frames")

    def _set_keys(self, tick: commands.Tick) -> None:
        eighth = round(tick.direction * 8 / AIMS) % 8 * AIMS // 8
        x, y = (0, 0) if tick.direction == commands.STILL else DIRECTIONS[eighth]
        wanted = {pygame.K_a: x < 0, pygame.K_d: x > 0, pygame.K_w: y < 0, pygame.K_s: y > 0}
        wanted[pygame.K_SPACE] = bool(tick.buttons & commands.DODGE)
        wanted[pygame.K_r] = tick.special
        wanted[pygame.K_j] = bool(tick.buttons & commands.ATTACK) and self.device == "keys"
        for key, is_down in wanted.items():
            if is_down != (SCANCODES[key] in self.ui.keyboard.held):
                _post(pygame.KEYDOWN if is_down else pygame.KEYUP, key=key, scancode=SCANCODES[key])

    def _set_mouse(self, tick: commands.Tick) -> None:
        (x, y), (dx, dy) = self.play.stage.hero_chest, DIRECTIONS[tick.aim]
        zoom = self.ui.canvas.zoomed(1).scale / self.ui.canvas.scale
        mouse = self._pixel(((x + 110 * dx) * zoom, (y + 110 * dy) * zoom))
        _post(pygame.MOUSEMOTION, pos=mouse)
        if (is_attacking := bool(tick.buttons & commands.ATTACK)) != bool(self.ui.controls.pressed):
            kind = pygame.MOUSEBUTTONDOWN if is_attacking else pygame.MOUSEBUTTONUP
            _post(kind, pos=mouse, button=pygame.BUTTON_LEFT)

    def _set_gamepad(self, tick: commands.Tick) -> None:
        is_attacking = bool(tick.buttons & commands.ATTACK)
        walk = (0, 0) if tick.direction == commands.STILL else DIRECTIONS[tick.direction]
        axes = dict(enumerate(walk, STICKS["left"]))
        axes |= enumerate(
            DIRECTIONS[tick.aim] if is_attacking or tick.special else (0, 0), STICKS["right"]
        )
        axes[TRIGGERS["right_trigger"]] = is_attacking
        axes[TRIGGERS["left_trigger"]] = bool(tick.buttons & commands.DODGE)
        for axis, share in axes.items():
            _post(
                pygame.CONTROLLERAXISMOTION,
                instance_id=0,
                axis=axis,
                value=round(FULL_TRAVEL * share),
            )
        if tick.special != (CODES["pad_right_shoulder"] in self.ui.keyboard.held):
            kind = pygame.CONTROLLERBUTTONDOWN if tick.special else pygame.CONTROLLERBUTTONUP
            _post(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))
