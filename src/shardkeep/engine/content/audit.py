"""Gathers the faults in one campaign's content, and finds the file to blame for each."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial, reduce
from pathlib import Path
from typing import Any

from shardkeep.engine.content.mods import Mod
from shardkeep.engine.content.validation import MOST_FAULTY, UNREADABLE, convert_leniently
from shardkeep.engine.errors import BadFile, not_known, shown, unknown
from shardkeep.engine.translation import tr

Fault = tuple[str, str, str]  # the table, the place in it and the cause
# A mention of an id: the table and the place it stands in, the id, and the ids it may name.
Reference = tuple[str, str, str | None, Collection[str]]


class Audit:
    """Collects faults. Each bad value gets a placeholder, which later checks do not report."""

    def __init__(self, campaign: str, mods: Sequence[Mod]) -> None:
        self.campaign, self.mods = campaign, mods
        self.faults: list[BadFile] = []
        self.added: set[tuple[str, str]] = set()  # the tables and ids of the mods' new entries
        self.removed: dict[tuple[str, str], str] = {}  # the mod that removes each, likewise
        self.tables: dict[str, object] = {}  # as loaded, with the mods laid over them
        self._faulty_places: list[tuple[str, str]] = []  # those that may hold placeholders
        self._is_partial = False
        self._unknown_ids = 0

    def mark_faulty(self, table: str, place: str = "") -> None:
        """Record that part of a table has a fault, which was reported elsewhere."""
        self._faulty_places.append((table, place))

    def mark_unreadable(self, table: str) -> None:
        """Record that a whole table could not be read. Checks across tables are then skipped."""
        self.mark_faulty(table)
        self._is_partial = True

    @property
    def is_clean(self) -> bool:
        return not self._faulty_places

    def has_fault_at(self, table: str, place: str = "") -> bool:
        """Whether there is a fault at a place, inside it or around it."""
        places = (_steps(steps) for name, steps in self._faulty_places if name == table)
        return any(all(map(str.__eq__, steps, _steps(place))) for steps in places)

    def report(self, table: str, place: str, cause: str) -> None:
        self.faults.append(BadFile(self.source(table, place), cause, place))
        self.mark_faulty(table, place)

    def convert(self, data: Any, kind: Any, table: str, place: str, base: Any = None) -> Any:
        return convert_leniently(data, kind, place, partial(self.report, table), base)

    def check_references(self, references: Iterable[Reference]) -> None:
        for table, place, name, known in () if self._is_partial else references:
            if name is not None and name != UNREADABLE and name not in known:
                self.report_unknown(table, place, name, known)

    def report_unknown(self, table: str, place: str, name: str, known: Collection[str]) -> None:
        """Report an unknown id. Suggestions are slow, so only the first faults get one."""
        self._unknown_ids += 1
        cause = not_known("id", name)
        if removers := [mod for (_, entry), mod in self.removed.items() if entry == name]:
            cause = tr(
                "the mod {mod} removes {entry}, so change or remove this too",
                mod=Path(removers[0]).name,  # a check calls a mod by its whole path
                entry=shown(name),
            )
        elif self._unknown_ids <= MOST_FAULTY:
            cause = unknown("id", name, known)
        self.report(table, place, cause)

    def check(self, faults: Iterable[Fault]) -> None:
        """Report a check's faults. It may stop early on a value that an earlier check rejected."""
        found = []
        try:
            for fault in () if self._is_partial else faults:
                if not self.has_fault_at(*fault[:2]):
                    found.append(fault)  # noqa: PERF401 (what comes before an error is kept)
        except (LookupError, ValueError):
            if self.is_clean and not found:
                raise
        for fault in dict.fromkeys(found):
            self.report(*fault)

    def raise_first_fault(self) -> None:
        """Raise the first fault, if there is any."""
        if self.faults:
            raise self.faults[0]

    def source(self, table: str, place: str = "") -> str:
        """The file of the last mod to write that entry, or else to write that table."""
        file, entry = f"{self.campaign}/{table}.toml", _steps(place)[:1]
        writers = [mod for mod in self.mods if table in mod.tables]
        writers = [mod for mod in writers if mod.tables[table].keys() & entry] or writers
        if writers:
            return f"{writers[-1].name}/{file}"
        # A mod can break a table that it leaves alone, by removing what that table names.
        names = [mod.name for mod in self.mods if mod.tables]
        if not names:
            return file
        listed = reduce(lambda a, b: tr("{others} and {last}", others=a, last=b), names)
        return tr("{file}, with the mod {mods}", file=file, mods=listed)


def _steps(place: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", place)
