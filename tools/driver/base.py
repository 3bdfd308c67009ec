"""What driving any screen takes."""

from collections.abc import Callable
from pathlib import Path

import pygame

from shardkeep.ui.app import App
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.screen import Screen

FRAME = 1 / 60
SCANCODES = {  # where each key is on a US keyboard
    getattr(pygame, key): getattr(pygame, place)
    for key in dir(pygame)
    if key.startswith("K_") and hasattr(pygame, place := f"KSCAN_{key[2:].upper()}")
}
Target = str | Point  # a control's name, or a point in layout units


class Driver:
    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        self.app = App(size)
        self.ui = self.app.ui
        self.app.frame(0)

    @property
    def screen(self) -> Screen:
        return self.ui.screens[-1]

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
        """It is noticed in the next frame."""
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, scancode=SCANCODES.get(key, 0)))

    def chord(self, key: int, modifiers: int = pygame.KMOD_LCTRL) -> None:
        self.send(pygame.KEYDOWN, key=key, scancode=SCANCODES.get(key, 0), mod=modifiers)
        self.let_go(key)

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
        pygame.image.save(self.ui.canvas.surface, path)

    def _pixel(self, target: Target) -> Point:
        if isinstance(target, str):
            control = self.ui.controls.find(target)
            if control is None:
                raise LookupError(f"{target!r} is not among {self.ui.controls.names()}")
            target = control.box.center
        scale = self.app.window.size[0] / self.ui.canvas.area.w
        return target[0] * scale, target[1] * scale
