"""The tables that the terminal and the page both show."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from shardkeep.lab.analysis.entry_rates import PickRecord
from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.analysis.tally import Comparison, Difference, Tally
from shardkeep.lab.reports.formatting import amount, change, percent, points

MAIN_CAUSES = 8
Row = list[str]


class Table(NamedTuple):
    heads: Row  # the first is the title
    rows: list[Row]


def outcomes(findings: Findings) -> Table:
    return _counts("Outcome", findings, list(findings.tally.outcomes), lambda tally: tally.outcomes)


def causes(findings: Findings) -> Table:
    return _counts("Cause of defeat", findings, main_causes(findings), lambda tally: tally.causes)


def main_causes(findings: Findings) -> list[str]:
    totals = sum((tally.causes for tally in findings.tallies.values()), Counter[str]())
    return sorted(totals, key=lambda cause: (-totals[cause], cause))[:MAIN_CAUSES]


def measures(tally: Tally) -> Table:
    rows = [
        [
            name,
            amount(values.median),
            amount(values.mean),
            " to ".join(map(amount, values.middle_80)),
        ]
        for name, values in tally.measures.items()
    ]
    return Table(["Run length and figures", "Median", "Mean", "Middle 80%"], rows)


def new_entries(findings: Findings) -> Table:
    rows = [
        [
            name,
            f"{it.met:,}",
            "-" if it.used is None else f"{it.used:,}",
            f"{it.runs:,} of {findings.tally.runs:,}",
            "-" if it.win_rate is None else percent(it.win_rate),
        ]
        for name, it in findings.new_entries.records.items()
    ]
    return Table(["New entry", "Met", "Used", "In runs", "Their win rate"], rows)


def picks(findings: Findings) -> list[Table]:
    """A table for each sort of pick, by pick rate, with what was never offered last."""
    heads = ["Offered", "Picked", "Pick rate", "Runs", "Win rate", "Share of wins"]
    wins, tables = findings.tally.outcomes["won"], []
    for sort, records in findings.picks.by_sort.items():
        rows = []
        for kind, it in sorted(records.items(), key=_readiest_first):
            rates = (it.pick_rate, it.win_rate, it.wins / wins if wins else None)
            picked, won, share = ("-" if rate is None else percent(rate) for rate in rates)
            rows.append(
                [kind, amount(it.offered), amount(it.picked), picked, amount(it.runs), won, share]
            )
        tables.append(Table([sort.capitalize(), *heads], rows))
    return tables


def _readiest_first(entry: tuple[str, PickRecord]) -> tuple[bool, float]:
    return not entry[1].offered, -(entry[1].pick_rate or 0)


def differences(tally: Tally, comparison: Comparison) -> Table:
    sides = (comparison.baseline, tally)
    rows = []
    if any(side.has_endings for side in sides):
        rates = (percent(side.win_rate.estimate) for side in sides)
        rows.append(["win rate", *rates, *_judged(comparison.win_rate, points)])
    for name, difference in comparison.means.items():
        means = (amount(side.measures[name].mean) for side in sides)
        rows.append([f"mean {name}", *means, *_judged(difference, change)])
    return Table(["Difference", "Unmodded", "Modded", "Change", "95% interval", "Verdict"], rows)


def _judged(difference: Difference, show: Callable[[float], str]) -> Row:
    estimate, interval = difference
    if interval is None:
        return [show(estimate), "", "too few runs"]
    verdict = "within noise" if difference.is_noise else "higher" if estimate > 0 else "lower"
    return [show(estimate), f"{show(interval.low)} to {show(interval.high)}", verdict]


def _counts(
    title: str, findings: Findings, names: list[str], pick: Callable[[Tally], dict[str, int]]
) -> Table:
    heads, rows = [title], [[name] for name in names]
    for head, tally in findings.tallies.items():
        heads += [head if findings.comparison else "Count", "Share"]
        counts = pick(tally)
        total = sum(counts.values()) or 1
        for name, row in zip(names, rows, strict=True):
            row += [f"{counts[name]:,}", percent(counts[name] / total)]
    return Table(heads, rows)
