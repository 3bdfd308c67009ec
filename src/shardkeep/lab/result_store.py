"""Keeps results on disk as they arrive, in any order, and reads them back in order of seed."""

import json
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.engine.errors import Error
from shardkeep.lab.batch import Batch
from shardkeep.lab.runs import Result, Run

_TABLE = """
    CREATE TABLE runs (number INTEGER PRIMARY KEY, result TEXT, baseline TEXT)
"""
_ADD = """
    INSERT INTO runs (number, {0}) VALUES (?, ?)
    ON CONFLICT (number) DO UPDATE SET {0} = excluded.{0}
"""
_READ = """
    SELECT result, baseline FROM runs
    WHERE result IS NOT NULL AND (baseline IS NOT NULL) = ? ORDER BY number
"""


class SeedResults(NamedTuple):
    result: Result
    baseline: Result | None


class ResultStore:
    """Results by seed, which counts once all its runs are in. Closing the store deletes it."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._database = sqlite3.connect("")  # a temporary file with a small cache
        self._database.execute(_TABLE)

    def add(self, run: Run) -> None:
        column = "baseline" if run.spec.is_baseline else "result"
        number = run.spec.seed - self._batch.seeds[0]  # a seed may not fit in 64 bits
        try:
            self._database.execute(_ADD.format(column), (number, json.dumps(run.result)))
        except sqlite3.OperationalError as error:
            raise Error(f"the results cannot be kept in a temporary file ({error})") from None

    def __iter__(self) -> Iterator[SeedResults]:
        for result, baseline in self._database.execute(_READ, (self._batch.has_baseline,)):
            yield SeedResults(json.loads(result), json.loads(baseline) if baseline else None)

    def close(self) -> None:
        self._database.close()
