"""The plain data that describes a game: how it began, where it stands and how it ended."""

import re
from typing import Annotated, Any, Literal

import msgspec

from shardkeep.engine.content.mods import Mod
from shardkeep.engine.formats.envelope import Format

Outcome = Literal["won", "lost"]


class Setup(msgspec.Struct, frozen=True):
    """Everything a game starts from. It refers to no file."""

    campaign: str
    seed: int
    mode: str
    world_id: str = ""
    world: dict[str, Any] = {}
    mods: list[Mod] = []
    encounter: dict[str, Any] | None = None  # its description, if the game is one
    choices: dict[str, int | str] = {}  # the campaign's own, such as a hero and a rank


class Progress(msgspec.Struct, frozen=True):
    """How far a game has come, which lets menus describe a save without loading its campaign."""

    step: int  # the cycle, level or stage
    done: int = 0  # stages cleared, or shards held
    total: int = 0  # of those
    is_won: bool = False


class Snapshot(msgspec.Struct, frozen=True):
    """The body of a save."""

    setup: Setup
    progress: Progress
    dice: str
    state: Any
    state_format: Annotated[int, msgspec.Meta(ge=1)]  # each campaign counts its own


class Summary(msgspec.Struct, frozen=True):
    """How a game went. `figures` are the campaign's own."""

    outcome: Outcome | None
    figures: dict[str, Any]

    def count(self, name: str) -> int:
        """One of the figures. In a stored summary it may be missing, or be anything."""
        figure = self.figures.get(name)
        return int(figure) if isinstance(figure, int | float) and 0 <= figure < 1e15 else 0


def _caption_to_progress(body: Any) -> Any:
    """Format 1 had a caption, such as "Stage 10  ·  1 of 6 shards", and one format of state."""
    step, _, rest = body.pop("caption").partition("  ·  ")
    count = re.fullmatch(r"(\d+) of (\d+) (?:shards|stages)", rest)
    body["progress"] = {
        "step": int(step.rpartition(" ")[2]),
        "done": int(count[1]) if count else 0,
        "total": int(count[2]) if count else 0,
        "is_won": rest in ("the realms are free", "the Keeper is beaten"),
    }
    return body | {"state_format": 1}


SAVE = Format("save", Snapshot, [_caption_to_progress])
