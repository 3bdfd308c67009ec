"""The steps of starting and resuming a game that are the same in every campaign."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from msgspec import to_builtins

from shardkeep.engine.dice import Dice
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.files import convert
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Snapshot
from shardkeep.engine.vetting import check_claims, is_sane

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
    saved = convert(snapshot.state, state, source, "state")
    check_claims([(is_sane(to_builtins(saved)), "it holds an impossibly large number")], source)
    return content, saved, dice
