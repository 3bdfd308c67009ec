"""Turns the keys and the mouse into ticks: walking, aim, and buffered presses."""

from collections.abc import Iterable, Sequence

import pygame

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Tick
from shardkeep.campaigns.realms.space.directions import aim_of
from shardkeep.campaigns.realms.specs import TICKS_PER_SECOND
from shardkeep.engine.messages import Event
from shardkeep.ui.realms.assist import assisted_aim
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit.canvas import Point

FIELD = "field"  # the control that the mouse attacks through
BUFFER_SECONDS = 0.12
MOUSE_WAKES = 12  # units that the mouse must move to take the aim back from the keys
WALKS = {
    pygame.KSCAN_W: (0, -1),
    pygame.KSCAN_A: (-1, 0),
    pygame.KSCAN_S: (0, 1),
    pygame.KSCAN_D: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_DOWN: (0, 1),
    pygame.KSCAN_RIGHT: (1, 0),
}
ATTACKS = (pygame.KSCAN_J, pygame.KSCAN_X)
DODGES = (pygame.KSCAN_SPACE, pygame.KSCAN_K)


class Hands:
    def __init__(self, table: Table) -> None:
        self._run, self._ui = table.run, table.ui
        self.is_fresh = False  # something was pressed that no tick has yet carried
        self.uses_mouse = False
        self.reach: Point = (0.0, 0.0)  # from the hero's chest to the mouse, in layout units
        self._mouse_was = self._ui.controls.mouse
        self._facing = self._run.hero.aim
        self._buffered = {ATTACK: 0.0, DODGE: 0.0}  # seconds left
        self._tapped: list[int] = []
        table.listeners.append(self._notice)

    @property
    def is_walking(self) -> bool:
        return any(key in WALKS for key in self._ui.keyboard.held)

    def click(self) -> None:
        self.uses_mouse = True
        self.press(ATTACK)

    def press(self, button: int) -> None:
        self._buffered[button], self.is_fresh = BUFFER_SECONDS, True

    def listen(self, struck: Iterable[int], chest: Point) -> None:
        """Once a frame, with the keys struck in it and the hero's place on the canvas."""
        mouse = self._ui.controls.mouse
        if mouse != (-1, -1):
            self.reach = (mouse[0] - chest[0], mouse[1] - chest[1])
            if pygame.Vector2(mouse).distance_to(self._mouse_was) > MOUSE_WAKES:
                self.uses_mouse, self._mouse_was = True, mouse
        for key in struck:
            if key in ATTACKS:
                self.uses_mouse, self._mouse_was = False, mouse
                self.press(ATTACK)
            elif key in DODGES:
                self.press(DODGE)
            elif key in WALKS:
                self._tapped.append(key)
                self.is_fresh = True

    def tick(self) -> Tick:
        held = self._ui.keyboard.held
        direction = self._direction([*held, *self._tapped])
        self._facing = self._facing if direction == STILL else direction
        buttons = sum(button for button, left in self._buffered.items() if left > 0)
        if any(key in held for key in ATTACKS):
            buttons, self.uses_mouse = buttons | ATTACK, False
        elif self._ui.controls.pressed == FIELD:
            buttons |= ATTACK
        for button in self._buffered:
            self._buffered[button] -= 1 / TICKS_PER_SECOND
        self.is_fresh, self._tapped = False, []
        aim = aim_of(*self.reach) if self.uses_mouse else assisted_aim(self._run, self._facing)
        if buttons & DODGE and direction == STILL and not self.uses_mouse:
            direction = self._facing  # and not at the enemy that the assist has picked
        return Tick(direction, aim, buttons)

    def _direction(self, keys: Iterable[int]) -> int:
        """Of two opposite keys, the later wins."""
        x = y = 0
        for step_x, step_y in (WALKS[key] for key in keys if key in WALKS):
            x, y = step_x or x, step_y or y
        return aim_of(x, y) if x or y else STILL

    def _notice(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Attacked):
                self._buffered[ATTACK] = 0
            elif isinstance(event, events.Dodged):
                self._buffered[DODGE] = 0
