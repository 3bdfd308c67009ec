"""SDL's own virtual gamepad, so that the events are SDL's and not ours."""

import ctypes
from pathlib import Path

import pygame
import pytest

from shardkeep.ui.input.codes import CODES
from shardkeep.ui.menus.pause import PauseMenu
from tests.ui.reading import words_on

LIBRARIES = sorted(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
pytestmark = pytest.mark.skipif(not LIBRARIES, reason="it finds SDL where Linux wheels keep it")


class VirtualGamepad:
    def __init__(self, driver):
        self._driver, self._sdl = driver, ctypes.CDLL(str(LIBRARIES[0]))
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a gamepad's axes, buttons
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self._driver.wait(0.05)

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._driver.wait(0.05)

    def set(self, button, *states):
        for state in states:
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, state)
            self._driver.wait(0.05)


def test_unplugging_pauses_and_lets_go_and_plugging_in_again_restores_control(driver, start):
    start()
    driver.ui.gamepads.start()
    gamepad = VirtualGamepad(driver)
    gamepad.plug()
    gamepad.set(pygame.CONTROLLER_BUTTON_DPAD_DOWN, 1)
    assert driver.ui.keyboard.held == [CODES["pad_down"]]
    gamepad.unplug()
    assert isinstance(driver.screen, PauseMenu)
    assert "The gamepad is disconnected" in words_on(driver)
    assert not driver.ui.keyboard.held
    gamepad.plug()
    gamepad.set(pygame.CONTROLLER_BUTTON_B, 1, 0)
    assert not isinstance(driver.screen, PauseMenu)
    gamepad.unplug()


def test_unplugging_a_gamepad_that_is_not_in_use_interrupts_nothing(driver, start):
    start()
    driver.ui.gamepads.start()
    gamepad = VirtualGamepad(driver)
    gamepad.plug()
    gamepad.unplug()
    assert not isinstance(driver.screen, PauseMenu)
