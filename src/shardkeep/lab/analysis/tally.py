"""Adds up the runs of one set of rules."""

from collections import Counter, defaultdict

from shardkeep.lab.analysis.distribution import Distribution
from shardkeep.lab.analysis.intervals import Interval, wilson
from shardkeep.lab.runs import Result, defeats_in, measures_of


class Tally:
    def __init__(self) -> None:
        self.outcomes = {"won": 0, "lost": 0, "unfinished": 0}
        self.crashed = 0  # these are among the unfinished
        self.measures: defaultdict[str, Distribution] = defaultdict(Distribution)
        self.causes: Counter[str] = Counter()  # of defeat

    def add(self, result: Result) -> None:
        self.outcomes[result["outcome"] or "unfinished"] += 1
        self.crashed += "error" in result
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
