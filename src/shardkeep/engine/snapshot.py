"""The plain data that describes a game: how it began, where it stands and how it ended."""

from typing import Any, Literal

import msgspec

from shardkeep.engine.envelope import Format
from shardkeep.engine.mods import Mod

Outcome = Literal["won", "lost"]


class Setup(msgspec.Struct, frozen=True):
    """Everything a game starts from. It refers to no file."""

    campaign: str
    seed: int
    mode: str
    world_id: str = ""
    world: dict[str, Any] = {}
    mods: list[Mod] = []


class Snapshot(msgspec.Struct, frozen=True):
    """The body of a save."""

    setup: Setup
    caption: str  # lets menus describe a save without loading its campaign
    dice: str
    state: Any


class Summary(msgspec.Struct, frozen=True):
    """How a game went. `figures` are the campaign's own."""

    outcome: Outcome | None
    figures: dict[str, Any]

    def count(self, name: str) -> int:
        """One of the figures. In a stored summary it may be missing, or be anything."""
        figure = self.figures.get(name)
        return int(figure) if isinstance(figure, int | float) and 0 <= figure < 1e15 else 0


def _to_format_2(body: Any) -> Any:
    """Format 2 only adds fields that have defaults, which an older release would drop."""
    return body


SAVE = Format("save", Snapshot, [_to_format_2])
