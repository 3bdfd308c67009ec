"""The errors that bad input raises. Every message is written for a player to read."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from os import PathLike

from shardkeep.engine.translation import in_context, tr, tr_later
from shardkeep.engine.user_text import printable, printable_lines

LIKENESS = 0.6  # from 0 to 1: how alike two names must be for one to pass as a typo
MOST_COMPARED = 60  # known names that a typo is closely compared with
MOST_LISTED = 100  # in a message
SYSTEM_REASONS = (
    tr_later("Permission denied"),
    tr_later("No space left on device"),
    tr_later("Disk quota exceeded"),
    tr_later("Read-only file system"),
    tr_later("No such file or directory"),
    tr_later("Not a directory"),
    tr_later("Is a directory"),
    tr_later("File name too long"),
    tr_later("Input/output error"),
)


class Error(Exception):
    """The base of every error that Shardkeep raises for bad input."""

    def __str__(self) -> str:
        """Safe to print, in a traceback too, whatever text of a mod or a save it quotes."""
        return printable_lines(super().__str__())


class IllegalCommand(Error):
    """A command that the rules refuse. The game is unchanged."""


class BadSetup(Error):
    """An unknown campaign, mode or bot, or an impossible seed."""


class BotFailed(Error):
    """A bot of the user's own would not import, raised, or gave a command that is not legal."""

    def __init__(self, bot: str, seed: int, cause: str) -> None:
        super().__init__(bot, seed, cause)
        self.bot, self.seed, self.cause = bot, seed, cause

    def __str__(self) -> str:
        return printable(f"on seed {self.seed}, the bot {self.bot} {self.cause}")


class BadFile(Error):
    """A file that cannot be used: which file, where in it, and why."""

    def __init__(self, source: str | PathLike[str], cause: str, place: str = "") -> None:
        super().__init__(str(source), cause, place)
        self.source, self.cause, self.place = str(source), cause, place

    def __str__(self) -> str:
        return printable(": ".join(part for part in (self.source, self.place, self.cause) if part))


class NewerFile(BadFile):
    """A file from a later release. It is not damaged, so it must be left where it is."""


def place_in_file(line: int, column: int | None = None) -> str:
    if column is None:
        return tr("line {line}", line=str(line))
    return tr("line {line}, column {column}", line=str(line), column=str(column))


def system_reason(error: OSError) -> str:
    """What the system says of a failure, which is translated if it is a common one."""
    reason = error.strerror or str(error)
    return tr(reason) if reason in SYSTEM_REASONS else reason


def nearest(name: object, known: Iterable[str], likeness: float = LIKENESS) -> str | None:
    """The known name that `name` is most likely a typo for, in whatever order they come.

    Case counts only between names that differ in nothing else.
    """
    if not isinstance(name, str):
        return None
    from difflib import get_close_matches  # off the start-up path

    spellings: dict[str, list[str]] = {}
    for candidate in known:
        spellings.setdefault(candidate.casefold(), []).append(candidate)
    typed = name[:60].casefold()
    if typed not in spellings:
        matches = get_close_matches(typed, _likeliest(typed, spellings), n=1, cutoff=likeness)
        if not matches:
            return None
        typed = matches[0]
    alike = spellings[typed]
    return get_close_matches(name[:60], alike, n=1, cutoff=0)[0] if len(alike) > 1 else alike[0]


def _likeliest(typed: str, names: Collection[str]) -> Iterable[str]:
    """A quick shortlist of the names whose letters and letter pairs differ least from `typed`."""
    if len(names) <= MOST_COMPARED:
        return names
    parts = _parts(typed)
    return sorted(names, key=lambda name: (len(parts ^ _parts(name[:60])), name))[:MOST_COMPARED]


def _parts(name: str) -> set[object]:
    """A name's letters and letter pairs. A swap changes three pairs, but no letter."""
    return {*name, *pairwise(name)}


def unknown(kind: str, name: object, known: Iterable[str], likeness: float = LIKENESS) -> str:
    """Say that `name` is no known `kind`, with the nearest name or else all of them.

    A literal `kind` is extracted as a message.
    """
    names = list(known)
    meant = nearest(name, names, likeness)
    if len(names) > MOST_LISTED:
        names[MOST_LISTED:] = [tr("and {count} more", count=len(names) - MOST_LISTED)]
    if meant:
        return suggesting(not_known(kind, name), repr(meant))
    return with_advice(not_known(kind, name), tr("choose from {names}", names=", ".join(names)))


def not_known(kind: str, name: object) -> str:
    return tr("unknown {kind} {name}", kind=tr(kind), name=shown(name))


def suggesting(fault: str, meant: str | None) -> str:
    """The fault, with what was probably meant, if anything was."""
    return with_advice(fault, tr("did you mean {meant}?", meant=meant)) if meant else fault


def with_advice(fault: str, advice: str) -> str:
    return fault + tr(in_context("between phrases", "; ")) + printable(advice)


def shown(value: object) -> str:
    """Any value, briefly enough for a message."""
    try:
        return f"{value!r:.60}"
    except (ValueError, RecursionError):
        return tr("a huge {kind}", kind=type(value).__name__)
