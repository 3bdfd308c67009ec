"""SDL's own virtual gamepad, so that the events are SDL's and not ours."""

import ctypes
import struct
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

    def plug(self, vendor=0, product=0):
        # An SDL_VirtualJoystickDesc: its version, and a gamepad's type, axes, buttons and hats.
        description = struct.pack("7H", 1, 1, 6, 15, 0, vendor, product).ljust(128, b"\0")
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(description)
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


@pytest.mark.parametrize(
    ("usb_id", "names"),
    [
        ((0x054C, 0x0CE6), "Cross Circle L1 R2"),
        ((0x057E, 0x2009), "A B L ZR"),
        ((0x045E, 0x028E), "A B LB RT"),
    ],
    ids=["DualSense", "Switch Pro", "Xbox 360"],
)
def test_prompts_name_the_buttons_of_the_gamepad_in_use(driver, usb_id, names):
    driver.ui.gamepads.start()
    used, idle = VirtualGamepad(driver), VirtualGamepad(driver)
    used.plug(*usb_id)
    idle.plug(0x054C, 0x05C4)
    used.set(pygame.CONTROLLER_BUTTON_DPAD_DOWN, 1, 0)
    spelt = driver.ui.prompts.spell("{confirm} {back} {previous} {realms.attack}")
    idle.unplug()
    used.unplug()
    assert spelt == names


def test_unplugging_a_gamepad_that_is_not_in_use_interrupts_nothing(driver, start):
    start()
    driver.ui.gamepads.start()
    gamepad = VirtualGamepad(driver)
    gamepad.plug()
    gamepad.unplug()
    assert not isinstance(driver.screen, PauseMenu)
