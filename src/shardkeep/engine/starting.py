"""The steps of starting and resuming a game that are the same in every campaign."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from shardkeep.engine.dice import Dice
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.files import convert
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Snapshot

C = TypeVar("C")
S = TypeVar("S")


def find_mode(choice: str | None, modes: Collection[str]) -> str:
    """The first mode is the default."""
    for mode in modes:
        if choice is None or (isinstance(choice, str) and choice.casefold() == mode.casefold()):
            return mode
    raise BadSetup(unknown("mode", choice, modes))


def unpack(
    snapshot: Snapshot, source: str, load: Callable[[Sequence[Mod]], C], state: type[S]
) -> tuple[C, S, Dice]:
    """A save's content, state and dice."""
    try:
        content, dice = load(snapshot.setup.mods), Dice.from_text(snapshot.dice)
    except (BadFile, ValueError) as error:
        raise BadFile(source, str(error)) from None
    return content, convert(snapshot.state, state, source, "state"), dice


def check_ids(ids: Iterable[tuple[str, Collection[str]]], source: str) -> None:
    """Refuse a save that holds an id which is not in the table it goes with."""
    for name, known in ids:
        if name not in known:
            raise BadFile(source, f"it holds {name!r}, which this release does not know", "state")
