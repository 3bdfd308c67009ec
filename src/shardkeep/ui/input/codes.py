"""Numbers every key, by its physical position, and the buttons of a mouse and a gamepad."""

from typing import Literal

import pygame

from shardkeep.ui.toolkit.controls import SHIFT

Device = Literal["mouse", "keys", "pad"]

MOUSE, PAD = 900, 1000  # the first codes of each, beyond SDL's scancodes
MOUSE_BUTTONS = {
    pygame.BUTTON_LEFT: "mouse_left",
    pygame.BUTTON_RIGHT: "mouse_right",
    pygame.BUTTON_MIDDLE: "mouse_middle",
    pygame.BUTTON_X1: "mouse_4",
    pygame.BUTTON_X2: "mouse_5",
}
_BUTTONS = (  # in SDL's order, and then those that are read off its axes
    *("a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick"),
    *("left_shoulder", "right_shoulder", "up", "down", "left", "right"),
    *("left_trigger", "right_trigger", "stick_up", "stick_down", "stick_left", "stick_right"),
)
TRUE_BUTTONS = _BUTTONS.index("left_trigger")

# A key has the name of what stands there on a US keyboard.
CODES: dict[str, int] = {
    name.removeprefix("KSCAN_").lower(): code
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_") and code
} | {f"pad_{name}": PAD + index for index, name in enumerate(_BUTTONS)}
CODES |= {name: MOUSE + button for button, name in MOUSE_BUTTONS.items()}
NAMES = {code: name for name, code in reversed(CODES.items())}

_ARROWS = {
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
}
STICK = {CODES[f"pad_stick_{way}"]: key for way, key in _ARROWS.items()}
START = CODES["pad_start"]
MENU_BUTTONS = {  # the key that each button stands for in a menu
    CODES["pad_a"]: pygame.K_RETURN,
    CODES["pad_b"]: pygame.K_ESCAPE,
    CODES["pad_x"]: pygame.K_RETURN | SHIFT,
    START: pygame.K_ESCAPE,
    CODES["pad_left_shoulder"]: pygame.K_PAGEUP,
    CODES["pad_right_shoulder"]: pygame.K_PAGEDOWN,
    **{CODES[f"pad_{way}"]: key for way, key in _ARROWS.items()},
    **STICK,
}
CLICKS = {CODES["mouse_left"], CODES["mouse_right"]}
ALWAYS_TAKEN = {*(CODES[name] for name in ("escape", "f1", "f11", "pad_guide")), START, *STICK}
TAKEN_BY_MENUS = CLICKS | {
    CODES[name]
    for way in _ARROWS
    for name in (way, f"pad_{way}", "return", "kp_enter", "tab", "pad_a", "pad_b", "pad_x")
}


def is_button(code: int) -> bool:
    """Whether it is a gamepad's."""
    return code >= PAD


def device_of(code: int) -> Device:
    return "pad" if code >= PAD else "mouse" if code >= MOUSE else "keys"
