"""Adds up a batch's runs, and compares each seed's runs with and without the mods."""

from collections import Counter, defaultdict
from typing import NamedTuple

from shardkeep.lab.analysis.statistics import (
    Distribution,
    Interval,
    paired_means,
    paired_rates,
    wilson,
)
from shardkeep.lab.runs import Result, defeats_in, measures_of

ALWAYS_DIFFERENT = {"digest": None, "new_entries": None}  # between a modded run and its baseline


class Tally:
    def __init__(self) -> None:
        self.outcomes = {"won": 0, "lost": 0, "unfinished": 0}
        self.crashed = 0  # these are among the unfinished, and in no measure or cause
        self.measures: defaultdict[str, Distribution] = defaultdict(Distribution)
        self.causes: Counter[str] = Counter()  # of defeat

    def add(self, result: Result) -> None:
        self.outcomes[result["outcome"] or "unfinished"] += 1
        if "error" in result:
            self.crashed += 1
            return
        self.causes.update(defeats_in(result))
        for name, value in measures_of(result).items():
            self.measures[name].add(value)

    @property
    def runs(self) -> int:
        return sum(self.outcomes.values())

    @property
    def has_endings(self) -> bool:
        return self.outcomes["unfinished"] < self.runs

    @property
    def win_rate(self) -> Interval:
        return wilson(self.outcomes["won"], self.runs)


class Difference(NamedTuple):
    """What the mods add."""

    estimate: float
    interval: Interval | None

    @property
    def is_noise(self) -> bool:
        return self.interval is None or self.interval.holds_zero


class Comparison:
    def __init__(self) -> None:
        self.baseline = Tally()
        self.gained = self.lost = 0  # seeds that are won only with the mods, and only without
        self.changed = 0  # seeds whose two results differ in any figure
        self._changes: defaultdict[str, Distribution] = defaultdict(Distribution)

    def add(self, result: Result, baseline: Result) -> None:
        self.baseline.add(baseline)
        wins, won = result["outcome"] == "won", baseline["outcome"] == "won"
        if wins and not won:
            self.gained += 1
        if won and not wins:
            self.lost += 1
        if result | ALWAYS_DIFFERENT != baseline | ALWAYS_DIFFERENT:
            self.changed += 1
        if "error" in result or "error" in baseline:
            return
        before = measures_of(baseline)
        for name, value in measures_of(result).items():
            self._changes[name].add(value - before[name])

    @property
    def win_rate(self) -> Difference:
        interval = paired_rates(self.gained, self.lost, self.baseline.runs)
        return Difference(interval.estimate, interval)

    @property
    def means(self) -> dict[str, Difference]:
        return {
            name: Difference(changes.mean, paired_means(changes))
            for name, changes in self._changes.items()
        }
