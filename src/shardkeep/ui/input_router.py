"""Sends each key, button and click to whatever wants it: a text field, a control or the focus."""

import math
from typing import NamedTuple

import pygame

from shardkeep.text import tr
from shardkeep.ui.input import gamepads
from shardkeep.ui.input.codes import MENU_BUTTONS, MOUSE, MOUSE_BUTTONS, START, is_button
from shardkeep.ui.input.keyboard import chord_of, key_of
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import SHIFT, WAYS
from shardkeep.ui.toolkit.screen import Ui

CLICKS = {pygame.K_RETURN: pygame.BUTTON_LEFT, pygame.K_RETURN | SHIFT: pygame.BUTTON_RIGHT}
NOTCHES = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}
TABS = {pygame.K_TAB: 1, pygame.K_TAB | SHIFT: -1}
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.08  # seconds
POINTER_SPEED = 1000  # units a second, with the right stick pushed all the way
MOUSE_WAKES = 6  # units; a mouse that a knock on the desk has moved does not take over


class _Repeat(NamedTuple):
    code: int
    key: int
    due: float


class InputRouter:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._repeat: _Repeat | None = None
        self._clicks: dict[int, int] = {}  # the mouse button that each held code stands for
        self._mouse_rested: Point = (-1, -1)
        self._has_left = False  # not yet acted on: SDL loses and regains focus as it sets up

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether it may have changed the screen."""
        ui = self._ui
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in CLICKS.values():
                self._click(event.button)
            case pygame.MOUSEBUTTONUP if event.button in CLICKS.values():
                ui.keyboard.release(MOUSE + event.button)
                ui.controls.release_mouse(event.button)
            case pygame.MOUSEBUTTONDOWN if event.button in MOUSE_BUTTONS:  # and not the wheel's
                self._press(MOUSE + event.button, 0)
            case pygame.MOUSEBUTTONUP if event.button in MOUSE_BUTTONS:
                return self._release(MOUSE + event.button)
            case pygame.KEYDOWN:
                key = key_of(event.key, event.scancode)
                self._press(event.scancode, key, chord_of(key, getattr(event, "mod", 0)))
            case pygame.KEYUP:
                return self._release(event.scancode)
            case kind if kind in gamepads.EVENTS:
                return self._read_gamepad(event)
            case _:
                self._notice(event)
                return False
        return True

    def move_mouse(self, to: Point, *, has_clicked: bool) -> None:
        ui = self._ui
        if has_clicked or math.dist(to, self._mouse_rested) > MOUSE_WAKES:
            ui.prompts.device, self._mouse_rested = "mouse", to
            ui.focus.drop()
        if not ui.focus.is_on:
            ui.controls.move_mouse(to)

    def pass_time(self, seconds: float) -> None:
        """Repeat a held arrow key, and move the pointer with the right stick."""
        ui, repeat, (x, y) = self._ui, self._repeat, self._ui.gamepads.right
        if self._has_left:
            self._has_left = False
            ui.screens[-1].interrupt()
        if repeat and repeat.code not in ui.keyboard.held:
            self._repeat = None
        elif repeat and ui.time >= repeat.due:
            self._repeat = repeat._replace(due=ui.time + REPEAT_EVERY)
            if not (ui.screens[-1].steers_itself or ui.controls.is_exclusive):
                self._step(repeat.key)
        if (x or y) and not ui.screens[-1].is_real_time:
            reach = POINTER_SPEED * seconds * math.hypot(x, y)
            ui.focus.slide((x * reach, y * reach), ui.canvas.window)

    def settle(self) -> None:
        """Place the focus, after a screen is drawn. With a gamepad it is always shown."""
        ui, screen = self._ui, self._ui.screens[-1]
        if ui.prompts.device == "pad" and not screen.steers_itself:
            ui.focus.turn_on()
        ui.focus.settle(screen, is_needed=not screen.steers_itself)

    def _click(self, button: int) -> None:
        if not self._ui.is_second_click:
            control = self._ui.controls.under_mouse()
            self._ui.controls.press_mouse(button)
            if control and control.is_playfield:
                self._press(MOUSE + button, 0)

    def _read_gamepad(self, event: pygame.Event) -> bool:
        ui, has_acted = self._ui, False
        for code, is_down in ui.gamepads.changes(event):
            if is_down:
                is_in_menu = not ui.screens[-1].is_real_time or code == START
                self._press(code, MENU_BUTTONS.get(code, 0) if is_in_menu else 0)
            has_acted |= is_down or self._release(code)
        if any(ui.gamepads.left) or any(ui.gamepads.right):
            ui.prompts.device = "pad"
        ui.prompts.make = ui.gamepads.make
        return has_acted

    def _press(self, code: int, key: int, chord: int | None = None) -> None:
        ui, controls, screen = self._ui, self._ui.controls, self._ui.screens[-1]
        ui.keyboard.press(code, is_heard=screen.is_real_time)
        if is_button(code):
            ui.prompts.device = "pad"
        elif ui.prompts.device == "pad":
            ui.prompts.device = "keys"
        if controls.key_capture:
            controls.key_capture(code)
        elif controls.text_input and controls.text_input.press_key(chord or key):
            pass
        elif (button := CLICKS.get(chord or key)) and ui.focus.takes(button):
            self._clicks[code] = button
            controls.press_mouse(button)
        elif not controls.press_key(chord, *(verbs := ui.bindings.verbs(code)), key):
            arrows = [screen.arrow_verbs[verb] for verb in verbs if verb in screen.arrow_verbs]
            self._steer(code, arrows[0] if arrows and key not in WAYS else chord or key)

    def _steer(self, code: int, key: int) -> None:
        """What a key does when no control wants it."""
        ui = self._ui
        if key in NOTCHES:
            ui.controls.turn_wheel(NOTCHES[key], is_anywhere=True)
        elif (key in WAYS or key in TABS) and not ui.screens[-1].steers_itself:
            ui.prompts.device = "pad" if is_button(code) else "keys"
            self._repeat = _Repeat(code, key, ui.time + REPEAT_AFTER)
            self._step(key)

    def _step(self, key: int) -> None:
        focus = self._ui.focus
        if not focus.is_on:
            focus.turn_on()
        elif focus.cycle(TABS[key]) if key in TABS else focus.step(WAYS[key]):
            self._ui.speaker.play("tick")

    def _release(self, code: int) -> bool:
        self._ui.keyboard.release(code)
        if button := self._clicks.pop(code, None):
            self._ui.controls.release_mouse(button)
        return bool(button)

    def _notice(self, event: pygame.Event) -> None:
        ui = self._ui
        match event.type:
            case pygame.TEXTINPUT if ui.controls.text_input:
                ui.controls.text_input.write(event.text)
            case pygame.TEXTEDITING if ui.controls.text_input:
                ui.controls.text_input.compose(event.text, event.start, event.length)
            case pygame.MOUSEWHEEL:
                ui.controls.turn_wheel(event.y)
            case pygame.KEYMAPCHANGED:
                ui.prompts.forget_layout()
            case pygame.WINDOWLEAVE if not (ui.controls.is_held or ui.focus.is_on):
                ui.controls.move_mouse((-1, -1))
            case pygame.WINDOWFOCUSLOST:
                self._let_go()
                self._has_left = ui.settings.pause_on_focus_loss
            case pygame.WINDOWFOCUSGAINED:
                self._has_left = False
            case pygame.CONTROLLERDEVICEADDED:
                ui.gamepads.connect(event.device_index)
                ui.prompts.make = ui.gamepads.make
            case pygame.CONTROLLERDEVICEREMOVED:
                ui.gamepads.disconnect(event.instance_id)
                if ui.prompts.device == "pad":
                    self._let_go()
                    ui.prompts.device = "keys"
                    ui.screens[-1].interrupt()
                    ui.say(tr("The gamepad is disconnected. Plug it in again, or use the keys."))

    def _let_go(self) -> None:
        """Release every held key and button, since their release events will never arrive."""
        ui = self._ui
        ui.keyboard.release_all()
        ui.gamepads.let_go()
        if self._clicks or ui.screens[-1].is_real_time:
            self._clicks.clear()
            ui.controls.let_go()
