"""Names keys and buttons as the player would, on the device that was last used."""

import re
from functools import cache
from typing import Literal

import pygame

from shardkeep.engine.content.loading import Entry
from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.input.codes import MENU_BUTTONS, NAMES, is_button
from shardkeep.ui.input.keyboard import LATIN, printed_keys
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Key

Device = Literal["mouse", "keys", "pad"]

SHORT_NAMES = {
    "return": "Enter",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "capslock": "Caps",
    "lshift": "Shift",
    "lctrl": "Ctrl",
    "lalt": "Alt",
    "rshift": "R Shift",
    "rctrl": "R Ctrl",
    "ralt": "R Alt",
    "pad_left_shoulder": "LB",
    "pad_right_shoulder": "RB",
    "pad_left_trigger": "LT",
    "pad_right_trigger": "RT",
    "pad_left_stick": "L3",
    "pad_right_stick": "R3",
    "pad_back": "Select",
}
MENU_KEYS = {  # what a text may ask for besides verbs
    "confirm": pygame.K_RETURN,
    "back": pygame.K_ESCAPE,
    "other": pygame.K_RETURN | SHIFT,
    "previous": pygame.K_PAGEUP,
    "next": pygame.K_PAGEDOWN,
}
_BUTTON_FOR = {key: code for code, key in reversed(MENU_BUTTONS.items())}
WAY_NAMES = ("Up", "Down", "Left", "Right")
UNBOUND = "(not bound)"


class Advice(Entry, frozen=True, kw_only=True):
    """Words that may name controls, as `{realms.dodge}` or `{confirm}`."""

    text: str
    on_keys: str = ""  # said instead to a player who has only keys
    on_pad: str = ""  # and to one with a gamepad, who otherwise gets `on_keys`


class Prompts:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.device: Device = "mouse"
        self._printed: dict[int, int] | None = None
        self._layouts = 0

    @property
    def stamp(self) -> object:
        """It changes whenever any prompt may have."""
        return self.device, self._bindings.revision, self._layouts

    def name(self, key: Key) -> str:
        """Empty if the device in use has nothing for it."""
        is_on_pad = self.device == "pad"
        if isinstance(key, str):
            codes = (code for code in self._bindings.codes(key) if is_button(code) == is_on_pad)
            return next(map(self.code_name, codes), "")
        if is_on_pad:
            return self.code_name(_BUTTON_FOR[key]) if key in _BUTTON_FOR else ""
        plain = key & ~(CTRL | SHIFT)
        name = _capital(plain) if plain in LATIN else _tidy(_key_names().get(plain, ""))
        return "Ctrl+" * bool(key & CTRL) + "Shift+" * bool(key & SHIFT) + name

    def spoken(self, key: Key) -> str:
        """The name as a sentence has it, with no picture to say which Up is meant."""
        name = self.name(key)
        return f"d-pad {name}" if self.device == "pad" and name in WAY_NAMES else name

    def code_name(self, code: int) -> str:
        if self._printed is None:
            self._printed = printed_keys()
        return _capital(self._printed[code]) if code in self._printed else _tidy(NAMES[code])

    def spell(self, words: str | Advice) -> str:
        if isinstance(words, Advice):
            wordings = {"mouse": "", "keys": words.on_keys, "pad": words.on_pad or words.on_keys}
            words = wordings[self.device] or words.text
        return re.sub(
            r"\{([\w.]+)\}",
            lambda found: self.spoken(MENU_KEYS.get(found[1], found[1])) or UNBOUND,
            words,
        )

    def forget_layout(self) -> None:
        self._printed = None
        self._layouts += 1


def _capital(key: int) -> str:
    capital = chr(key).upper()
    return capital if len(capital) == 1 and ord(capital) < 0x100 else chr(key)


def _tidy(name: str) -> str:
    return SHORT_NAMES.get(name) or (
        name.removeprefix("pad_").replace("kp_", "num ").replace("_", " ").title()
    )


@cache
def _key_names() -> dict[int, str]:
    constants = vars(pygame.constants).items()
    return {key: name[2:].lower() for name, key in constants if name.startswith("K_")}
