"""Undo and redo."""

from collections import deque

from shardkeep.campaigns.loop.worlds.editing.draft import Draft

MOST_STEPS = 500


class History:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft  # runs ahead of the last step while a stroke is being made
        self._settled = draft
        self._past: deque[Draft] = deque(maxlen=MOST_STEPS)
        self._future: list[Draft] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.draft is not self._settled

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def settle(self) -> None:
        """Make one step of all that has changed since the last, if anything has."""
        if self.draft != self._settled:
            self._past.append(self._settled)
            self._future.clear()
        self._settled = self.draft

    def change(self, draft: Draft) -> None:
        self.settle()
        self.draft = draft
        self.settle()

    def undo(self) -> None:
        self.settle()
        if self._past:
            self._future.append(self.draft)
            self.draft = self._settled = self._past.pop()

    def redo(self) -> None:
        self.settle()
        if self._future:
            self._past.append(self.draft)
            self.draft = self._settled = self._future.pop()
