"""The object that `sim --json` prints, in pieces, since its lists may not fit in memory."""

import json
from collections.abc import Iterator
from typing import Any

from shardkeep.lab.analysis.findings import Findings
from shardkeep.lab.analysis.tally import Difference, Tally
from shardkeep.lab.result_store import ResultStore


def as_json(findings: Findings, store: ResultStore) -> Iterator[str]:
    batch, tally, comparison = findings.batch, findings.tally, findings.comparison
    whole = {"campaign": batch.campaign, "bot": batch.bot, "runs": tally.runs} | _totals(tally)
    if batch.pickable:
        whole["picks"] = {
            sort: {kind: record.plain() for kind, record in records.items()}
            for sort, records in findings.picks.by_sort.items()
        }
    if entries := findings.new_entries.records:
        whole["new_entries"] = {name: record.plain() for name, record in entries.items()}
    whole |= {"interrupted": findings.is_interrupted}
    whole |= {"results": (entry.result for entry in store)}
    if batch.mods:
        whole |= {"baseline": None, "difference": None}
    if comparison and tally.runs:
        results = (entry.baseline for entry in store)
        whole["baseline"] = _totals(comparison.baseline) | {"results": results}
        differences = {"win_rate": comparison.win_rate} | comparison.means
        whole["difference"] = {name: _plain(found) for name, found in differences.items()}
    yield from _encode(whole)
    yield "\n"


def _totals(tally: Tally) -> dict[str, Any]:
    return tally.outcomes | {
        "crashed": tally.crashed,
        "win_rate": tally.win_rate._asdict() if tally.runs else None,
        "medians": {name: values.median for name, values in tally.measures.items()},
        "causes": dict(tally.causes.most_common()),
    }


def _plain(difference: Difference) -> dict[str, Any]:
    estimate, low, high = difference.interval or (difference.estimate, None, None)
    return {"estimate": estimate, "low": low, "high": high, "within_noise": difference.is_noise}


def _encode(value: object) -> Iterator[str]:
    """As `json.dumps` would, but an iterator becomes a list, one item at a time."""
    if isinstance(value, dict):
        yield "{"
        for number, (key, member) in enumerate(value.items()):
            yield f"{', ' if number else ''}{json.dumps(key)}: "
            yield from _encode(member)
        yield "}"
    elif isinstance(value, Iterator):
        yield "["
        for number, item in enumerate(value):
            yield f"{', ' if number else ''}{json.dumps(item)}"
        yield "]"
    else:
        yield json.dumps(value)
