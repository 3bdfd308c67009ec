"""How often each thing on offer is picked, and how the runs that picked it end."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from shardkeep.lab.runs import Result


@dataclass
class Record:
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
        self.by_sort = {sort: {kind: Record() for kind in ids} for sort, ids in pickable.items()}

    def add(self, result: Result) -> None:
        for records in self.by_sort.values():
            for kind, record in records.items():
                record.offered += result["offered"].get(kind, 0)
                if picked := result["picked"].get(kind, 0):
                    record.picked += picked
                    record.runs += 1
                    if result["outcome"] == "won":
                        record.wins += 1
