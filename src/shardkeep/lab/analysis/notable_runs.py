"""Picks the runs that are most worth watching."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from shardkeep.lab.result_store import SeedResults
from shardkeep.lab.runs import Result, defeats_in

Kind = Literal["crashed", "lost", "unfinished", "set back"]
OF_EACH_KIND = 3


class NotableRun(NamedTuple):
    kind: Kind
    result: Result
    defeats: int
    is_won_only_unmodded: bool  # the seed is won without the mods, and not with them


class NotableRuns:
    """The worst few of each kind, so that many losses do not hide one run that is stuck."""

    def __init__(self) -> None:
        self._worst: dict[Kind, list[NotableRun]] = {kind: [] for kind in get_args(Kind)}

    def consider(self, entry: SeedResults) -> None:
        result, baseline = entry
        defeats = sum(defeats_in(result).values())
        if kind := _kind_of(result, defeats):
            was_won = baseline is not None and baseline["outcome"] == "won"
            run = NotableRun(kind, result, defeats, was_won and result["outcome"] != "won")
            self._worst[kind] = sorted([*self._worst[kind], run], key=_rank)[:OF_EACH_KIND]

    def __iter__(self) -> Iterator[NotableRun]:
        for notable_runs in self._worst.values():
            yield from notable_runs


def _kind_of(result: Result, defeats: int) -> Kind | None:
    if "error" in result:
        return "crashed"
    if result["outcome"] == "won":
        return "set back" if defeats else None
    return "lost" if result["outcome"] == "lost" else "unfinished"


def _rank(run: NotableRun) -> tuple[bool, int, int]:
    return not run.is_won_only_unmodded, -run.defeats, run.result["steps"]
