"""Finds the mods that cannot be used together, and the values that two mods both set."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from shardkeep.engine.content.mods import Mod, is_removal
from shardkeep.engine.content.validation import within
from shardkeep.engine.errors import BadFile
from shardkeep.engine.translation import tr

MOST_SUSPECTS = 32  # each costs a load
Loads = Callable[[Sequence[Mod]], bool]


def first_failing(mods: Sequence[Mod], loads: Loads) -> int:
    """The index of a mod that fails on top of earlier ones that work. Together they all fail."""
    return bisect_left(range(1, len(mods)), True, key=lambda count: not loads(mods[:count]))


def conflict_in(mods: Sequence[Mod], loads: Loads) -> list[Mod]:
    """The earlier mods that make the last one fail, and then the last. Empty if none does."""
    *earlier, last = mods
    suspects = [mod for mod in earlier if not mod.is_cosmetic][-MOST_SUSPECTS:]
    rivals = [mod for mod in suspects if loads([other for other in mods if other is not mod])]
    if not rivals and len(suspects) > 1 and loads([last]):
        rivals = suspects  # several are in its way
    return [*rivals, last] if rivals else []


def as_conflict(fault: BadFile, names: Sequence[str]) -> BadFile:
    """The fault, reworded as a conflict between the named mods if there are any."""
    if not names:
        return fault
    cause = tr(
        "the mods {others} and {last} conflict: {fault}",
        others=", ".join(names[:-1]),
        last=names[-1],
        fault=fault.cause,
    )
    return BadFile(fault.source, cause, fault.place)


def overridden(earlier: Any, later: Any, place: str = "") -> Iterator[str]:
    """The places at which two mods' tables, or their files, hold different values."""
    if isinstance(earlier, dict) and isinstance(later, dict) and not _one_removes(earlier, later):
        for key in (key for key in later if key in earlier):
            yield from overridden(earlier[key], later[key], within(place, key))
    elif earlier != later:
        yield place


def _one_removes(earlier: object, later: object) -> bool:
    return is_removal(earlier) != is_removal(later)
