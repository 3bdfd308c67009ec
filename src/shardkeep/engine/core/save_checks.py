"""Refuses a save whose checksum is good, but whose state no play could have led to.

To refuse a true save would be far worse than to load a false one. So a campaign claims only what
its rules always keep true, under any mod, and rely on.
"""

from collections.abc import Collection, Iterable
from typing import Any

from shardkeep.engine.errors import BadFile, shown
from shardkeep.engine.translation import english_or, tr

Id = tuple[str, Collection[str]]  # with the table that must hold it
Claim = tuple[object, str]  # what must be true, and what is wrong if it is not

VAST = 1e100  # beyond any product of a mod's numbers, and yet its square is still a float


def check_ids(ids: Iterable[Id], source: str) -> None:
    for name, known in ids:
        if name not in known:
            cause = tr("it holds {value}, which this release does not know", value=shown(name))
            raise BadFile(source, cause, "state")


def check_claims(claims: Iterable[Claim], source: str) -> None:
    """Raise for the first claim that is false, so each may rely on those before it."""
    for is_true, cause in claims:
        if not is_true:
            raise BadFile(source, impossible(cause), "state")


def impossible(cause: str) -> str:
    """The error for a bad state. Only English spells out the cause, which is technical."""
    return english_or(cause, tr("no play could have led to it"))


def is_sane(plain: Any) -> bool:
    """Whether all the numbers in some plain data are small enough to do arithmetic with."""
    if isinstance(plain, dict | list | tuple):
        return all(map(is_sane, plain.values() if isinstance(plain, dict) else plain))
    return not isinstance(plain, int | float) or -VAST <= plain <= VAST


def are_distinct(things: Collection[object]) -> bool:
    return len(set(things)) == len(things)
