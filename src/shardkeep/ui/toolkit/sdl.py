"""The two things that we ask of SDL and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


def usable_desktops() -> list[pygame.Rect]:
    """Each display without its taskbar or dock, in the units of a window's size, the main first."""
    desktops = []
    for display in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        if _library().SDL_GetDisplayUsableBounds(display, bounds) == 0:
            desktops.append(pygame.Rect(*bounds))
    return desktops


def gamepad_type(device_index: int) -> int:
    """An `SDL_GameControllerType`."""
    return int(_library().SDL_GameControllerTypeForIndex(device_index))


@cache
def _library() -> ctypes.CDLL:
    """The copy that pygame has loaded. Outside Windows, a module's handle reaches its libraries."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
