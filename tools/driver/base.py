"""`Driver`: sends mouse, key and gamepad events to any screen, a frame at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from driver.focus_routes import routes
from shardkeep.ui.app import App
from shardkeep.ui.input.codes import CODES, PAD
from shardkeep.ui.input.gamepads import FULL_TRAVEL
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.screen import Screen

FRAME = 1 / 60
SCANCODES = {  # where each key is on a US keyboard
    getattr(pygame, key): getattr(pygame, place)
    for key in dir(pygame)
    if key.startswith("K_") and hasattr(pygame, place := f"KSCAN_{key[2:].upper()}")
}
D_PAD = {pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right"}
TRIGGERS = {
    "left_trigger": pygame.CONTROLLER_AXIS_TRIGGERLEFT,
    "right_trigger": pygame.CONTROLLER_AXIS_TRIGGERRIGHT,
}
STICKS = {"left": pygame.CONTROLLER_AXIS_LEFTX, "right": pygame.CONTROLLER_AXIS_RIGHTX}
S = TypeVar("S", bound=Screen)
Target = str | Point  # a control's name, or a point in layout units


class Driver:
    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        self.app = App(size)
        self.ui = self.app.ui
        self.app.frame(0)

    @property
    def screen(self) -> Screen:
        return self.ui.screens[-1]

    def find_screen(self, kind: type[S]) -> S:
        """The open screen of this kind, whatever lies over it."""
        return next(screen for screen in self.ui.screens if isinstance(screen, kind))

    def sees(self, name: str) -> bool:
        return self.ui.controls.find(name) is not None

    def wait(self, seconds: float, frame: float = FRAME) -> None:
        for _ in range(max(1, round(seconds / frame))):
            self.app.frame(frame)

    def wait_until(
        self, condition: Callable[[], object], most_seconds: float = 120, frame: float = 0.1
    ) -> None:
        for _ in range(round(most_seconds / frame)):
            if condition():
                return
            self.app.frame(frame)
        raise TimeoutError(f"still waiting after {most_seconds} s, on {type(self.screen).__name__}")

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.app.frame(0)

    def hover(self, target: Target) -> None:
        self.send(pygame.MOUSEMOTION, pos=self._pixel(target))

    def press(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.hover(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel(self.ui.controls.mouse), button=button)

    def release(self, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(pygame.MOUSEBUTTONUP, pos=self._pixel(self.ui.controls.mouse), button=button)

    def click(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.press(target, button)
        self.release(button)

    def drag(self, source: Target, target: Target) -> None:
        self.press(source)
        self.hover(target)
        self.release()

    def key(self, key: int) -> None:
        self.hold(key)
        self.let_go(key)

    def hold(self, key: int) -> None:
        self.send(pygame.KEYDOWN, key=key, scancode=SCANCODES.get(key, 0))

    def let_go(self, key: int) -> None:
        """Release a key. The window notices in the next frame."""
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, scancode=SCANCODES.get(key, 0)))

    def chord(self, key: int, modifiers: int = pygame.KMOD_LCTRL) -> None:
        self.send(pygame.KEYDOWN, key=key, scancode=SCANCODES.get(key, 0), mod=modifiers)
        self.let_go(key)

    def button(self, name: str) -> None:
        """Press and release a gamepad's button, such as "a" or "right_trigger"."""
        self.set_button(name, True)
        self.set_button(name, False)

    def set_button(self, name: str, is_down: bool) -> None:
        if name in TRIGGERS:
            value = FULL_TRAVEL if is_down else 0
            self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=TRIGGERS[name], value=value)
        else:
            kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
            self.send(kind, instance_id=0, button=CODES[f"pad_{name}"] - PAD)

    def tilt(self, stick: str, x: float, y: float) -> None:
        for axis, share in enumerate((x, y), STICKS[stick]):
            self.send(
                pygame.CONTROLLERAXISMOTION,
                instance_id=0,
                axis=axis,
                value=round(FULL_TRAVEL * share),
            )

    def steer_to(self, target: Target, *, is_on_pad: bool = False) -> None:
        """Bring the focus there with the arrows, or with the d-pad."""
        press = (lambda arrow: self.button(D_PAD[arrow])) if is_on_pad else self.key
        if not self.ui.focus.is_on:
            press(next(arrow for arrow in D_PAD if not self.ui.controls.wanting(arrow)))
        for _ in range(200):  # anew after each step, as a step may change what is on screen
            route = next(
                (
                    route
                    for stop, route in routes(self.ui)
                    if (
                        stop.name == target
                        if isinstance(target, str)
                        else stop.box.collidepoint(target)
                    )
                ),
                None,
            )
            if route == []:
                return
            if route is None:
                break
            press(route[0])
        raise LookupError(f"the arrows do not lead to {target!r}")

    def choose(self, target: Target, *, is_on_pad: bool = False) -> None:
        """`steer_to` it, and press Enter or A."""
        self.steer_to(target, is_on_pad=is_on_pad)
        if is_on_pad:
            self.button("a")
        else:
            self.key(pygame.K_RETURN)
            self.app.frame(0)

    def write(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def fill_in(self, field: str, text: str) -> None:
        self.click(field)
        self.key(pygame.K_BACKSPACE)
        self.write(text)
        self.key(pygame.K_RETURN)

    def turn_wheel(self, notches: int) -> None:
        self.send(pygame.MOUSEWHEEL, y=notches)

    def drop_file(self, path: Path) -> None:
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.wait(0.4, 0.1)

    def screenshot(self, path: Path) -> None:
        while self.ui.canvas.shading.is_behind:
            self.app.frame(0)
        pygame.image.save(self.ui.canvas.surface, path)

    def _pixel(self, target: Target) -> Point:
        if isinstance(target, str):
            control = self.ui.controls.find(target)
            if control is None:
                raise LookupError(f"{target!r} is not among {self.ui.controls.names()}")
            target = control.box.center
        scale = self.app.window.size[0] / self.ui.canvas.area.w
        return target[0] * scale, target[1] * scale
