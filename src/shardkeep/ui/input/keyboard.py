"""The keyboard: which keys are held, and what its layout makes of each physical key."""

from contextlib import suppress
from typing import Any, cast

import pygame

from shardkeep.ui.toolkit.controls import CTRL, SHIFT

LATIN = [*range(0x21, 0x41), *range(0x5B, 0x7F), *range(0xA1, 0x100)]  # what the typefaces have
DIGITS = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), b"1234567890", strict=True))


class HeldKeys:
    """The keys and gamepad buttons that are down, for screens that are played in real time."""

    def __init__(self) -> None:
        self.held: list[int] = []  # as in `input.codes`, the earliest first
        self._pressed: list[int] = []

    def press(self, code: int, *, is_heard: bool) -> None:
        """A key that closes a menu is held, but the game beneath must not see it pressed."""
        if code not in self.held:
            self.held.append(code)
        if is_heard:
            self._pressed.append(code)

    def release(self, code: int) -> None:
        if code in self.held:
            self.held.remove(code)

    def release_all(self) -> None:
        self.held.clear()

    def take_pressed(self) -> list[int]:
        """The keys pressed since the last call, however briefly."""
        pressed, self._pressed = self._pressed, []
        return pressed


def key_of(key: int, scancode: int) -> int:
    """AZERTY's digits need Shift, and Russian has no Latin letters, so those go by position."""
    if scancode in DIGITS:
        return DIGITS[scancode]
    if key > pygame.K_DELETE and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return pygame.K_RETURN if key == pygame.K_KP_ENTER else key


def chord_of(key: int, modifiers: int) -> int | None:
    """Shift with Tab or Enter, or a key with Ctrl or Command. AltGr arrives as Ctrl and Alt."""
    if key in (pygame.K_TAB, pygame.K_RETURN) and modifiers & pygame.KMOD_SHIFT:
        return key | SHIFT
    if not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) or modifiers & pygame.KMOD_ALT:
        return None
    return key | CTRL | (SHIFT if modifiers & pygame.KMOD_SHIFT else 0)


def printed_keys() -> dict[int, int]:
    """The character on each key that has a Latin one, by scancode."""
    # pygame has no lookup from key to scancode, but its table of pressed keys makes one inside.
    scancode_of = pygame.key.ScancodeWrapper(cast(Any, range(512)))
    with suppress(pygame.error):  # there is no window
        return {(code := int(scancode_of[key])): key_of(key, code) for key in LATIN}
    return {}
