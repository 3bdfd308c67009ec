"""Counts how often one run meets and uses each entry that the mods add."""

from collections.abc import Iterable, Sequence
from importlib import import_module

from shardkeep.campaigns import package_of
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.core.usage import Usage, Use
from shardkeep.modding.mod_check import find_inspector

NewEntry = tuple[str, str]  # a table, and an id in it


def new_entries(campaign: str, mods: Sequence[Mod]) -> list[NewEntry]:
    return sorted(find_inspector(campaign)(Audit(campaign, mods)).audit.added)


def find_usage(campaign: str) -> type[Usage]:
    found: type[Usage] = import_module(f"{package_of(campaign)}.usage").USAGE
    return found


class EntryCounts:
    def __init__(self, game: Game, entries: Iterable[NewEntry]) -> None:
        self._usage = find_usage(game.setup.campaign)(game)
        self._counts: dict[tuple[str, str | None], dict[str, int]] = {
            entry: {"met": 0, "used": 0} for entry in entries
        }
        self._add(self._usage.at_start())

    def note(self, command: Command, events: Sequence[Event]) -> None:
        self._add(self._usage.during(events))

    def plain(self) -> dict[str, dict[str, int]]:
        """The counts of the entries that were met or used, by `table.id`."""
        counted = self._counts.items()
        return {f"{table}.{kind}": it for (table, kind), it in counted if any(it.values())}

    def _add(self, uses: Iterable[Use]) -> None:
        for verb, table, kind, times in uses:
            if counts := self._counts.get((table, kind)):
                counts[verb] += times
