"""Groups the bag's duplicates into stacks, and keeps each stack in its place."""

from collections.abc import Hashable
from typing import NamedTuple

from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item


class Stack(NamedTuple):
    name: str  # of its control, which counts to its oldest item
    items: list[Item]  # oldest first

    @property
    def best(self) -> Item:
        """The one that is shown, and that the hero would wear."""
        return max(self.items, key=lambda item: item.level)


def stacks(run: Run) -> dict[Hashable, Stack]:
    """Rare items that may hide different powers stay apart (L32)."""
    found: dict[Hashable, Stack] = {}
    for index, item in enumerate(run.hero.bag):
        is_unique = run.has_secret_powers and run.content.items[item.kind].is_rare
        key = item.id if is_unique else item.kind
        found.setdefault(key, Stack(f"bag:{index}", [])).items.append(item)
    return found


def stack_holding(run: Run, item_id: int) -> Stack:
    return next(s for s in stacks(run).values() if any(item.id == item_id for item in s.items))


class BagLayout:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._order: list[Hashable] = []  # which may still name a stack that has gone

    def arrange(self, *, keeps_gaps: bool) -> list[Stack | None]:
        """The stacks in order. Under the mouse, one that has gone leaves a gap in its place."""
        now = stacks(self._run)
        self._order += [key for key in now if key not in self._order]
        if not keeps_gaps or len(self._order) > self._run.rules.hero.bag_size:
            self._order = [key for key in self._order if key in now]
        return [now.get(key) for key in self._order]
