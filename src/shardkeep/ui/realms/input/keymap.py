"""What each key and button means in the field. Ticks ask too often to search the bindings."""

from collections.abc import Iterable

import pygame

from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.input.verbs import group_of
from shardkeep.ui.toolkit.controls import Key

ARROWS = {
    "realms.up": pygame.K_UP,
    "realms.left": pygame.K_LEFT,
    "realms.down": pygame.K_DOWN,
    "realms.right": pygame.K_RIGHT,
}
POTIONS: list[Key] = [  # by slot; those that a mod adds to the pouch have their digits
    *(f"realms.potion_{number}" for number in (1, 2, 3, 4)),
    *range(pygame.K_5, pygame.K_9 + 1),
]
_DIGITS = dict(zip(range(pygame.KSCAN_5, pygame.KSCAN_9 + 1), POTIONS[4:], strict=True))


class Keymap:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings, self._revision = bindings, -1
        self._meanings: dict[int, Key] = {}

    def read(self, codes: Iterable[int]) -> list[Key]:
        """Their meanings in the same order, without those that have none."""
        bindings = self._bindings
        if self._revision != bindings.revision:
            self._revision, (_, verbs) = bindings.revision, group_of("realms.attack")
            self._meanings = _DIGITS | {code: v for v in verbs for code in bindings.codes(v)}
        return [self._meanings[code] for code in codes if code in self._meanings]
