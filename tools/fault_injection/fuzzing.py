"""Runs a reader's trials, each from a seed of its own, so that a fault can be had again."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fault_injection.readers import READERS
from shardkeep.engine.errors import BadFile

LONGEST_REFUSAL = 2000  # letters; it may list every id that it would have taken


@dataclass
class Findings:
    loaded: int = 0
    refused: int = 0
    faults: dict[int, Exception] = field(default_factory=dict)  # by seed


def fuzz(reader: str, seeds: Iterable[int]) -> Findings:
    findings = Findings()
    for seed in seeds:
        try:
            is_loaded = attempt(reader, seed)
        except Exception as fault:
            findings.faults[seed] = fault
        else:
            findings.loaded += is_loaded
            findings.refused += not is_loaded
    return findings


def attempt(reader: str, seed: int) -> bool:
    """Whether the spoilt file loads. If not, the refusal must name it and give a cause."""
    with TemporaryDirectory() as home, patch.dict(os.environ, SHARDKEEP_HOME=home):
        folder = Path(home, "spoilt")
        folder.mkdir()
        try:
            READERS[reader](folder, Random(seed))
        except BadFile as refusal:
            _judge(refusal, home)
            return False
    return True


def _judge(refusal: BadFile, home: str) -> None:
    assert refusal.source.startswith(home) or "spoilt" in refusal.source, f"no name: {refusal}"
    assert refusal.cause
    assert len(str(refusal)) < LONGEST_REFUSAL, f"too long to read: {refusal!s:.200}"
