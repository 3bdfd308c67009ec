"""The keys that are down, by physical position, for screens that are played in real time."""

import pygame

from shardkeep.ui.toolkit.controls import CTRL, SHIFT


def chord_of(key: int, scancode: int, modifiers: int) -> int | None:
    """Shift+Tab, or a key with Ctrl or Command. AltGr, which types, arrives as Ctrl and Alt."""
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return key | SHIFT
    if not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) or modifiers & pygame.KMOD_ALT:
        return None
    if key > pygame.K_DELETE and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:  # no Latin letters
        key = pygame.K_a + scancode - pygame.KSCAN_A
    return key | CTRL | (SHIFT if modifiers & pygame.KMOD_SHIFT else 0)


class Keyboard:
    def __init__(self) -> None:
        self.held: list[int] = []  # scancodes, the earliest first
        self._struck: list[int] = []

    def press(self, scancode: int, *, is_heard: bool) -> None:
        """A key that closes a menu is held, but the game beneath must not hear it struck."""
        if scancode not in self.held:
            self.held.append(scancode)
        if is_heard:
            self._struck.append(scancode)

    def release(self, scancode: int) -> None:
        if scancode in self.held:
            self.held.remove(scancode)

    def release_all(self) -> None:
        self.held.clear()

    def take_struck(self) -> list[int]:
        """Those struck since the last call, however briefly."""
        struck, self._struck = self._struck, []
        return struck
