"""Names keys and buttons as the player would, on the device that was last used."""

import re
from functools import cache

import pygame

from shardkeep.engine.content.loading import Entry, Words
from shardkeep.text import in_context, tr, tr_later
from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.input.codes import CODES, MENU_BUTTONS, NAMES, Device
from shardkeep.ui.input.gamepads import Make
from shardkeep.ui.input.keyboard import LATIN, printed_keys
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Key

SHORT_NAMES: dict[str, str] = {
    "return": in_context("a key or button", "Enter"),
    "escape": in_context("a key or button", "Esc"),
    "pageup": in_context("a key or button", "PgUp"),
    "pagedown": in_context("a key or button", "PgDn"),
    "capslock": in_context("a key or button", "Caps"),
    "lshift": in_context("a key or button", "Shift"),
    "lctrl": in_context("a key or button", "Ctrl"),
    "lalt": in_context("a key or button", "Alt"),
    "rshift": in_context("a key or button", "R Shift"),
    "rctrl": in_context("a key or button", "R Ctrl"),
    "ralt": in_context("a key or button", "R Alt"),
    "pad_left_shoulder": in_context("a key or button", "LB"),
    "pad_right_shoulder": in_context("a key or button", "RB"),
    "pad_left_trigger": in_context("a key or button", "LT"),
    "pad_right_trigger": in_context("a key or button", "RT"),
    "pad_left_stick": in_context("a key or button", "L3"),
    "pad_right_stick": in_context("a key or button", "R3"),
    "up": in_context("a key or button", "Up"),
    "down": in_context("a key or button", "Down"),
    "left": in_context("a key or button", "Left"),
    "right": in_context("a key or button", "Right"),
    "pad_up": in_context("a key or button", "Up"),
    "pad_down": in_context("a key or button", "Down"),
    "pad_left": in_context("a key or button", "Left"),
    "pad_right": in_context("a key or button", "Right"),
    "space": in_context("a key or button", "Space"),
    "pad_start": in_context("a key or button", "Start"),
    "pad_back": in_context("a key or button", "Select"),
    "pad_guide": in_context("a key or button", "Guide"),
    "mouse_left": in_context("a key or button", "Left Mouse"),
    "mouse_right": in_context("a key or button", "Right Mouse"),
    "mouse_middle": in_context("a key or button", "Middle Mouse"),
    "mouse_4": in_context("a key or button", "Mouse 4"),
    "mouse_5": in_context("a key or button", "Mouse 5"),
    "tab": in_context("a key or button", "Tab"),
    "backspace": in_context("a key or button", "Backspace"),
    "delete": in_context("a key or button", "Delete"),
    "insert": in_context("a key or button", "Insert"),
    "home": in_context("a key or button", "Home"),
    "end": in_context("a key or button", "End"),
    "pause": in_context("a key or button", "Pause"),
    "printscreen": in_context("a key or button", "PrtSc"),
    "scrolllock": in_context("a key or button", "ScrLk"),
    "numlockclear": in_context("a key or button", "NumLk"),
    "numlock": in_context("a key or button", "NumLk"),
    "kp_enter": in_context("a key or button", "Num Enter"),
}
PAD_NAMES: dict[Make, dict[str, str]] = {  # where they differ from an Xbox pad's
    "xbox": {},
    "playstation": {
        "pad_a": tr_later("Cross"),
        "pad_b": tr_later("Circle"),
        "pad_x": tr_later("Square"),
        "pad_y": tr_later("Triangle"),
        "pad_left_shoulder": tr_later("L1"),
        "pad_right_shoulder": tr_later("R1"),
        "pad_left_trigger": tr_later("L2"),
        "pad_right_trigger": tr_later("R2"),
        "pad_back": tr_later("SHARE"),
        "pad_start": tr_later("OPTIONS"),
    },
    "nintendo": {  # SDL reports A, B, X and Y by their labels, and not by their places
        "pad_left_shoulder": tr_later("L"),
        "pad_right_shoulder": tr_later("R"),
        "pad_left_trigger": tr_later("ZL"),
        "pad_right_trigger": tr_later("ZR"),
        "pad_left_stick": tr_later("LS"),
        "pad_right_stick": tr_later("RS"),
        "pad_back": tr_later("Minus"),
        "pad_start": tr_later("Plus"),
    },
}
SIGNS = {  # on a US keyboard, for when the layout does not say what a key prints
    "minus": "-",
    "equals": "=",
    "leftbracket": "[",
    "rightbracket": "]",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "'",
    "grave": "`",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "plus": "+",
    "multiply": "*",
    "divide": "/",
}
MENU_KEYS = {  # what a text may ask for besides verbs
    "confirm": pygame.K_RETURN,
    "back": pygame.K_ESCAPE,
    "other": pygame.K_RETURN | SHIFT,
    "previous": pygame.K_PAGEUP,
    "next": pygame.K_PAGEDOWN,
}
_BUTTON_FOR = {key: code for code, key in reversed(MENU_BUTTONS.items())}
D_PAD = {CODES[f"pad_{way}"] for way in ("up", "down", "left", "right")}
ON_MOUSE = "mouse."  # before a verb, it asks for the verb's mouse button
UNBOUND = tr_later("(not bound)")


class Advice(Entry, frozen=True, kw_only=True):
    """A text, worded for each device.

    It may name inputs, as `{realms.dodge}`, `{mouse.realms.dodge}` or `{confirm}`.
    """

    text: Words
    on_keys: Words = ""  # said instead to a player who has only keys
    on_pad: Words = ""  # and to one with a gamepad, who otherwise gets `on_keys`


class Prompts:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.device: Device = "mouse"
        self.make: Make = "xbox"
        self._printed: dict[int, int] | None = None
        self._layouts = 0

    @property
    def stamp(self) -> object:
        """A cache key that changes whenever any prompt may have."""
        return self.device, self.make, self._bindings.revision, self._layouts

    def name(self, key: Key) -> str:
        """What to press, by name. Empty if the device in use has nothing for it."""
        if self.device == "pad":
            return self.code_name(code) if (code := self.button_for(key)) else ""
        if isinstance(key, str):
            verb = key.removeprefix(ON_MOUSE)
            keys = self._bindings.codes_on("keys", verb) if verb == key else []
            return next(map(self.code_name, keys + self._bindings.codes_on("mouse", verb)), "")
        plain = key & ~(CTRL | SHIFT)
        name = _capital(plain) if plain in LATIN else _tidy(_key_names().get(plain, ""))
        if key & SHIFT:
            name = tr("Shift+{key}", key=name)
        return tr("Ctrl+{key}", key=name) if key & CTRL else name

    def button_for(self, key: Key) -> int | None:
        """The code of the button that stands for it, while a gamepad is in use."""
        if self.device != "pad":
            return None
        if isinstance(key, str):
            return next(iter(self._bindings.codes_on("pad", key.removeprefix(ON_MOUSE))), None)
        return _BUTTON_FOR.get(key)

    def spoken(self, key: Key) -> str:
        """The name as a sentence has it, with no picture to say which Up is meant."""
        name = self.name(key)
        return tr("d-pad {direction}", direction=name) if self.button_for(key) in D_PAD else name

    def code_name(self, code: int) -> str:
        if name := PAD_NAMES[self.make].get(NAMES[code]):
            return tr(name)
        if self._printed is None:
            self._printed = printed_keys()
        return _capital(self._printed[code]) if code in self._printed else _tidy(NAMES[code])

    def spell(self, words: str | Advice) -> str:
        """Put the name of each key or button in the place of its `{verb}`."""
        if isinstance(words, Advice):
            wordings = {"mouse": "", "keys": words.on_keys, "pad": words.on_pad or words.on_keys}
            clicks = re.findall(r"\{(mouse\.[\w.]+)\}", words.text)
            lacks_click = self.device == "mouse" and not all(map(self.name, clicks))
            words = wordings["keys" if lacks_click else self.device] or words.text
        return re.sub(
            r"\{([\w.]+)\}",
            lambda found: self.spoken(MENU_KEYS.get(found[1], found[1])) or tr(UNBOUND),
            words,
        )

    def forget_layout(self) -> None:
        self._printed = None
        self._layouts += 1


def _capital(key: int) -> str:
    capital = chr(key).upper()
    return capital if len(capital) == 1 and ord(capital) < 0x100 else chr(key)


def _tidy(name: str) -> str:
    """A key's label, or else what is printed on it, such as A, F5 or a sign."""
    if name in SHORT_NAMES:
        return tr(SHORT_NAMES[name])
    if name.startswith("kp_"):
        return tr("Num {key}", key=_tidy(name.removeprefix("kp_")))
    return SIGNS.get(name) or name.removeprefix("pad_").upper()


@cache
def _key_names() -> dict[int, str]:
    constants = vars(pygame.constants).items()
    return {key: name[2:].lower() for name, key in constants if name.startswith("K_")}
