"""How often each entry that the mods add is met and used, and how the runs that had it end."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from shardkeep.lab.entry_counts import NewEntry, find_usage
from shardkeep.lab.runs import Result


@dataclass
class EntryRecord:
    met: int = 0
    used: int | None = 0  # `None` for what can only be met, such as an enemy
    runs: int = 0  # that met or used it
    wins: int = 0  # among those

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.runs if self.runs else None

    def plain(self) -> dict[str, float | None]:
        return asdict(self) | {"win_rate": self.win_rate}


class NewEntries:
    def __init__(self, campaign: str, entries: Iterable[NewEntry]) -> None:
        usage = find_usage(campaign)
        self.meaning = usage.meaning
        self.records = {
            f"{table}.{kind}": EntryRecord(used=0 if table in usage.usable else None)
            for table, kind in entries
        }

    def add(self, result: Result) -> None:
        for name, counts in result.get("new_entries", {}).items():
            record = self.records[name]
            record.met += counts["met"]
            if record.used is not None:
                record.used += counts["used"]
            record.runs += 1
            if result["outcome"] == "won":
                record.wins += 1
