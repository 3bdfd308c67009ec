"""Refuses TOML that is within its size, but would cost minutes or gigabytes to read."""

import re
from typing import Any

from shardkeep.engine.errors import BadFile

DEEPEST, MOST_ENTRIES = 64, 50_000
MOST_DOTS = 200_000  # each in a key may open a table, for which tomllib takes a kilobyte
MOST_PARTS = 300  # of one key; so many that no row of a map, in a text, can pass for such a key
TOO_DEEP = "the TOML is nested too deeply"

_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)"""
_NEXT = rf"[ \t]*+\.[ \t]*+{_PART}"
_KEY = rf"{_PART}(?:{_NEXT}){{0,{MOST_PARTS}}}+(?P<excess>{_NEXT})?(?P<end>[ \t]*+[=\]])?"


def check_keys(text: str, source: str) -> None:
    """Refuse long keys before parsing: tomllib's cost grows with the square of their length."""
    lines = (line for line in text.split("\n") if line.count(".") > MOST_PARTS)
    if any(key["excess"] for line in lines for key in re.finditer(_KEY, line)):
        raise BadFile(source, TOO_DEEP)
    if text.count(".") > MOST_DOTS:
        if sum(key[0].count(".") for key in re.finditer(_KEY, text) if key["end"]) > MOST_DOTS:
            raise BadFile(source, f"the keys of a file have at most {MOST_DOTS:,} dots in all")


def check_tables(value: Any, source: str, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise BadFile(source, TOO_DEEP)
    if isinstance(value, dict) and len(value) > MOST_ENTRIES:
        raise BadFile(source, f"a table has at most {MOST_ENTRIES:,} entries")
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, dict | list):
            check_tables(part, source, depth + 1)
