"""The text in a field while it is being typed, and its caret."""

import pygame

from shardkeep.ui.toolkit.controls import CTRL


class LineEditor:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self.caret, self._longest = text, len(text), longest
        self.is_selected = True  # all of it, so that typing replaces it

    def move_to(self, caret: int) -> None:
        self.caret, self.is_selected = min(max(0, caret), len(self.text)), False

    def write(self, text: str) -> None:
        self._replace(self.caret, self.caret, "".join(filter(str.isprintable, text)))

    def strike(self, key: int) -> bool:
        """Returns whether it is an editing key."""
        caret, end = self.caret, len(self.text)
        moves = {
            pygame.K_LEFT: 0 if self.is_selected else caret - 1,
            pygame.K_RIGHT: end if self.is_selected else caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: end,
        }
        if key in moves:
            self.move_to(moves[key])
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, caret - 1), caret, "")
        elif key == pygame.K_DELETE:
            self._replace(caret, caret + 1, "")
        elif key == CTRL | pygame.K_a:
            self.is_selected = True
        else:
            return False
        return True

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.is_selected else (self.text[:start], self.text[end:])
        before += new[: max(0, self._longest - len(before) - len(after))]
        self.text = before + after
        self.move_to(len(before))
