"""How often each entry of content is picked, met or used, and how the runs that had it end."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass

from shardkeep.lab.entry_counts import NewEntry, find_usage
from shardkeep.lab.runs import Result


@dataclass
class PickRecord:
    offered: int = 0
    picked: int = 0
    runs: int = 0  # that picked it at least once
    wins: int = 0  # among those

    @property
    def pick_rate(self) -> float | None:
        return self.picked / self.offered if self.offered else None

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.runs if self.runs else None

    def plain(self) -> dict[str, float | None]:
        return asdict(self) | {"pick_rate": self.pick_rate, "win_rate": self.win_rate}


class Picks:
    def __init__(self, pickable: Mapping[str, Sequence[str]]) -> None:
        self.by_sort = {
            sort: {kind: PickRecord() for kind in ids} for sort, ids in pickable.items()
        }

    def add(self, result: Result) -> None:
        for records in self.by_sort.values():
            for kind, record in records.items():
                record.offered += result["offered"].get(kind, 0)
                if picked := result["picked"].get(kind, 0):
                    record.picked += picked
                    record.runs += 1
                    if result["outcome"] == "won":
                        record.wins += 1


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
