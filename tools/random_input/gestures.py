"""Random input, a gesture at a time. Most of it is aimed at what is on screen, to get deep."""

from collections.abc import Iterator
from random import Random

import pygame
from driver import SCANCODES, Driver
from pygame import Event

from shardkeep.ui.input.codes import PAD, TRUE_BUTTONS, is_button
from shardkeep.ui.input.gamepads import AXIS_BUTTONS, FULL_TRAVEL
from shardkeep.ui.input.verbs import verbs
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, WAYS, Control
from shardkeep.ui.window_place import SMALLEST

WEIGHTS = {
    "click": 300,
    "shortcut": 130,
    "verb": 90,
    "steer": 90,
    "move": 110,
    "drag": 50,
    "button": 90,
    "axis": 50,
    "key": 40,
    "wheel": 25,
    "chord": 12,
    "text": 12,
    "plug": 3,
    "lose_focus": 3,
    "close": 0.3,
    "resize": 0.6,  # each one has every drawing shaded anew
}
AIMED = 0.9  # the share of the mouse's moves that end on a control
HELD = 0.08  # the share of presses whose release is left for later
DETOURS = ("menu", "main_menu", "leave", "how_to_play", "log")  # aimed at less often
SIZES = (SMALLEST, (1024, 576), (1280, 720), (1260, 540), (700, 900), (641, 361), (3840, 2160))
TEXTS = ("a", "7", "-1", "0", "9" * 30, " ", "a/b", ".", "é", "Ж", "日本", "🙂", "{x}", "%s", "\0")
KEYS = [key for key in SCANCODES if key != pygame.K_F11]  # that one is a resize
KEY_AT = {scancode: key for key, scancode in SCANCODES.items()}
CHORDS = (*b"acvxzys", pygame.K_TAB, pygame.K_RETURN, pygame.K_BACKSPACE, *WAYS)
MODIFIERS = (pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
RUSSIAN_A = 0x430


class Gestures:
    def __init__(self, driver: Driver, chance: Random, campaign: str) -> None:
        self._driver, self._ui, self._chance = driver, driver.ui, chance
        self._verbs = [verb for verb in verbs() if verb.startswith(f"{campaign}.")]
        self._releases: list[Event] = []

    def next(self) -> list[Event]:
        if self._releases and self._chance.random() < 0.15:
            return [self._releases.pop(0)]
        (name,) = self._chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        return list(getattr(self, f"_{name}")())

    def escape(self) -> list[Event]:
        return list(self._key_press(pygame.K_ESCAPE))

    def let_go(self) -> list[Event]:
        releases, self._releases = self._releases, []
        axes = range(pygame.CONTROLLER_AXIS_MAX)
        return releases + [
            Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=a, value=0) for a in axes
        ]

    def _move(self) -> Iterator[Event]:
        yield Event(pygame.MOUSEMOTION, pos=self._spot())

    def _click(self) -> Iterator[Event]:
        spot, button = self._spot(), self._chance.choice((1, 1, 1, 1, 1, 1, 3, 3, 2, 6))
        yield Event(pygame.MOUSEMOTION, pos=spot)
        for _ in range(2 if self._chance.random() < 0.1 else 1):
            yield Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
            yield from self._release(Event(pygame.MOUSEBUTTONUP, pos=spot, button=button))

    def _drag(self) -> Iterator[Event]:
        spot, button = self._spot(), self._chance.choice((1, 1, 1, 3))
        yield Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)
        for _ in range(self._chance.randint(1, 3)):
            yield Event(pygame.MOUSEMOTION, pos=(spot := self._spot()))
        yield from self._release(Event(pygame.MOUSEBUTTONUP, pos=spot, button=button))

    def _wheel(self) -> Iterator[Event]:
        yield Event(pygame.MOUSEWHEEL, y=self._chance.choice((-1, 1, -3, 3, 0, 40, -40)))

    def _shortcut(self) -> Iterator[Event]:
        control = self._control([control for control in self._controls() if control.keys])
        key = self._chance.choice(control.keys) if control else pygame.K_RETURN
        if isinstance(key, str):
            return self._bound(key)
        modifiers = pygame.KMOD_LCTRL if key & CTRL else 0
        if key & SHIFT:
            modifiers |= pygame.KMOD_LSHIFT
        return self._key_press(key & ~(CTRL | SHIFT), modifiers)

    def _verb(self) -> Iterator[Event]:
        return self._bound(self._chance.choice(self._verbs))

    def _steer(self) -> Iterator[Event]:
        for _ in range(self._chance.randint(1, 3)):
            yield from self._key_press(self._chance.choice([*WAYS, pygame.K_TAB]))
        yield from self._key_press(pygame.K_RETURN)

    def _key(self) -> Iterator[Event]:
        return self._key_press(self._chance.choice(KEYS))

    def _chord(self) -> Iterator[Event]:
        return self._key_press(self._chance.choice(CHORDS), self._chance.choice(MODIFIERS))

    def _text(self) -> Iterator[Event]:
        yield Event(pygame.TEXTINPUT, text=self._chance.choice(TEXTS))

    def _button(self) -> Iterator[Event]:
        is_any = self._chance.random() < 0.75
        button = self._chance.randrange(TRUE_BUTTONS + 2)
        return self._button_press(button if is_any else pygame.CONTROLLER_BUTTON_A)

    def _axis(self) -> Iterator[Event]:
        axis = self._chance.randrange(pygame.CONTROLLER_AXIS_MAX)
        for _ in range(self._chance.randint(1, 3)):
            value = self._chance.randint(-FULL_TRAVEL - 1, FULL_TRAVEL)
            yield Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        yield from self._release(
            Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)
        )

    def _plug(self) -> Iterator[Event]:
        yield Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        yield from self._release(Event(pygame.CONTROLLERDEVICEADDED, device_index=0))

    def _lose_focus(self) -> Iterator[Event]:
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.KEYMAPCHANGED)
        yield Event(self._chance.choice(kinds))

    def _close(self) -> Iterator[Event]:
        yield Event(pygame.QUIT)

    def _resize(self) -> Iterator[Event]:
        if self._chance.random() < 0.15:
            yield from self._key_press(pygame.K_F11)
        else:
            width, height = self._chance.choice(SIZES)
            self._driver.app.window.resize((width, height))
            yield Event(pygame.WINDOWSIZECHANGED, x=width, y=height)

    def _bound(self, verb: str) -> Iterator[Event]:
        code = self._chance.choice(self._ui.bindings.codes(verb) or [pygame.KSCAN_SPACE])
        if not is_button(code):
            yield from self._key_press(KEY_AT.get(code, pygame.K_SPACE))
        elif code - PAD < TRUE_BUTTONS:
            yield from self._button_press(code - PAD)
        else:
            axis, sign = next(way for way, button in AXIS_BUTTONS.items() if button == code)
            yield Event(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=sign * FULL_TRAVEL
            )
            yield from self._release(
                Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)
            )

    def _key_press(self, key: int, modifiers: int = 0) -> Iterator[Event]:
        scancode = SCANCODES.get(key, 0)
        if pygame.K_a <= key <= pygame.K_z and self._chance.random() < 0.1:
            key += RUSSIAN_A - pygame.K_a
        yield Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=modifiers)
        if self._ui.controls.text_input:
            yield from self._text()
        yield from self._release(Event(pygame.KEYUP, key=key, scancode=scancode, mod=modifiers))

    def _button_press(self, button: int) -> Iterator[Event]:
        yield Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        yield from self._release(Event(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button))

    def _release(self, event: Event) -> Iterator[Event]:
        """Release an input now or later. In real time it is more often held, as a walk is."""
        if self._chance.random() < (0.5 if self._driver.screen.is_real_time else HELD):
            self._releases.append(event)
        else:
            yield event

    def _controls(self) -> list[Control]:
        return [self._ui.controls.find(name) for name in self._ui.controls.names()]

    def _control(self, controls: list[Control]) -> Control | None:
        weights = [0.1 if c.name in DETOURS else 3 if c.click or c.press else 1 for c in controls]
        return self._chance.choices([*controls, None], [*weights, 1])[0]

    def _spot(self) -> Point:
        """A point in the window's pixels, now and then just outside it."""
        chance, area = self._chance, self._ui.canvas.area
        control = self._control([control for control in self._controls() if control.box])
        box = control.box if control and chance.random() < AIMED else area.inflate(40, 40)
        scale = self._driver.app.window.size[0] / area.w
        x, y = chance.uniform(box.left, box.right), chance.uniform(box.top, box.bottom)
        return round(x * scale), round(y * scale)
