"""Any number of gamepads, plugged in at any time, read as one."""

import math
from contextlib import suppress
from typing import Any, Literal

import pygame

from shardkeep.ui.input.codes import CODES, PAD, TRUE_BUTTONS
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sdl import gamepad_type

Make = Literal["xbox", "playstation", "nintendo"]

MAKES: dict[int, Make] = {  # by SDL_GameControllerType; any other is labelled as an Xbox pad is
    **dict.fromkeys((3, 4, 7), "playstation"),  # PS3, PS4, PS5
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),  # Switch Pro, and Joy-Cons alone or in a pair
}
FULL_TRAVEL = 32767
DEAD_ZONE = 0.25  # a worn stick rests anywhere within this
PRESS, RELEASE = 0.6, 0.4  # apart, so that an axis held near one of them does not chatter
AXIS_BUTTONS = {  # an axis and a sign
    (pygame.CONTROLLER_AXIS_LEFTX, -1): CODES["pad_stick_left"],
    (pygame.CONTROLLER_AXIS_LEFTX, 1): CODES["pad_stick_right"],
    (pygame.CONTROLLER_AXIS_LEFTY, -1): CODES["pad_stick_up"],
    (pygame.CONTROLLER_AXIS_LEFTY, 1): CODES["pad_stick_down"],
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): CODES["pad_left_trigger"],
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): CODES["pad_right_trigger"],
}
EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, Any] = {}  # by instance id; SDL is silent about one that is not open
        self._makes: dict[int, Make] = {}
        self.make: Make = "xbox"  # of the one that was last plugged in or pressed
        self._axes: dict[int, float] = {}
        self._down: set[int] = set()

    @property
    def left(self) -> Point:
        """Where the stick is pushed, at most 1 long, or (0, 0)."""
        return self._stick(pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)

    @property
    def right(self) -> Point:
        return self._stick(pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)

    def start(self) -> None:
        """SDL then announces each gamepad, whether it is there already or comes later."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # the keys still work
            controller.init()

    def connect(self, device_index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # it has gone again
            gamepad = Controller(device_index)
            instance_id = gamepad.as_joystick().get_instance_id()
            self._open[instance_id] = gamepad
            self.make = self._makes[instance_id] = MAKES.get(gamepad_type(device_index), "xbox")

    def disconnect(self, instance_id: int) -> None:
        if gamepad := self._open.pop(instance_id, None):
            with suppress(pygame.error):
                gamepad.quit()
        self.let_go()

    def close(self) -> None:
        for instance_id in list(self._open):
            self.disconnect(instance_id)

    def let_go(self) -> None:
        self._axes.clear()
        self._down.clear()

    def changes(self, event: pygame.Event) -> list[tuple[int, bool]]:
        """The codes that one of `EVENTS` presses (`True`) or releases."""
        if event.type != pygame.CONTROLLERAXISMOTION or abs(event.value) > PRESS * FULL_TRAVEL:
            self.make = self._makes.get(event.instance_id, self.make)
        if event.type != pygame.CONTROLLERAXISMOTION:
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [(PAD + event.button, is_down)] if event.button < TRUE_BUTTONS else []
        self._axes[event.axis] = value = event.value / FULL_TRAVEL
        changes = []
        for (axis, sign), code in AXIS_BUTTONS.items():
            was_down = code in self._down
            if axis == event.axis and (value * sign > (RELEASE if was_down else PRESS)) != was_down:
                self._down ^= {code}
                changes.append((code, not was_down))
        return changes

    def _stick(self, across: int, down: int) -> Point:
        x, y = self._axes.get(across, 0.0), self._axes.get(down, 0.0)
        if (length := math.hypot(x, y)) <= DEAD_ZONE:
            return 0, 0
        share = min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length
        return x * share, y * share
