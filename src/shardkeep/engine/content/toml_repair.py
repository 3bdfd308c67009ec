"""Reads TOML past its syntax errors, so that one of them does not hide the rest of a file."""

import re
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from shardkeep.engine.content.files import parse_toml
from shardkeep.engine.content.validation import UNREADABLE
from shardkeep.engine.errors import BadFile, place_in_file, with_advice
from shardkeep.engine.translation import tr, tr_later

MOST_ERRORS, MOST_RETRIES, LONGEST_TEXT = 30, 30, 200_000  # each try parses the text again
MOST_LINES = 200  # of a file whose broken lines are skipped
# These are compiled only if a file is broken, as that would slow every launch.
_KEY = r"""[\w"'][\w"'.-]*"""
_START = rf"{_KEY}\s*=|\[+{_KEY}\]"
_MAY_START = rf"""[\w"'][^=,]*=|\[+{_KEY}\]"""  # a quoted key may hold spaces
_ASSIGNMENT = rf"\s*({_KEY})(\s*[=:]|\s+[-\d\"'\[{{]|\s*$)"
_HINTS = {
    r"[“”‘’]": tr_later("use straight quotes, not curly ones"),  # noqa: RUF001
    r"^\s*(//|;|/\*)": tr_later("a comment starts with #"),
    r"^\s*```": tr_later("remove the ``` lines"),
    r"^\s*[\w.]+\s*:": tr_later("write = after a field's name"),
    r"=\s*(True|False|TRUE|FALSE)\b": tr_later("write true and false in lower case"),
    r"^[^{\[]*=\s*\d+,\d": tr_later("write 1.5 or 1000, without a comma"),
    r"=\s*\.\d": tr_later("write 0.5, not .5"),
    r"=\s*[\d.]+\s*%": tr_later("leave out the %"),
    r"=\s*\{[^}]*$": tr_later("a { } table must fit on one line"),
    r",\s*\}?\s*$": tr_later("remove the last comma"),
    r"=\s*(?!true|false)[A-Za-z]": tr_later("put text in quotes"),
}


class RepairedToml(NamedTuple):
    text: str  # with each broken line made a comment
    values: dict[str, Any]
    faults: list[BadFile]  # one for each broken line


class _Repair(NamedTuple):
    tables: dict[str, Any] | BadFile  # or the fault that ended the repair
    faults: dict[int, BadFile]  # by the index of the line on which each broken statement begins


def skip_broken_lines(text: str, source: str) -> RepairedToml:
    """Read settings without their broken lines. Raises `BadFile` if the file is beyond repair."""
    lines = text.split("\n")
    most_errors = MOST_LINES if len(lines) <= MOST_LINES else 0
    tables, faults = _repair(text, source, _drop_line, most_errors)
    if isinstance(tables, BadFile):
        raise tables
    skipped = []
    for index, fault in faults.items():
        skipped.append(BadFile(source, fault.cause, place_in_file(index + 1)))
        lines[index] = f"# {lines[index]}"
    return RepairedToml("\n".join(lines), tables, skipped)


def parse_past_errors(text: str, source: str) -> tuple[dict[str, Any] | None, list[BadFile]]:
    """Read a mod's file, with each broken value as `UNREADABLE`, and list its syntax errors.

    The tables are `None` if the file is beyond repair.
    """
    lines = text.split("\n")
    tables, faults = _repair(text, source, _mark_unreadable, MOST_ERRORS)
    explained = [_explained(fault, start, lines[start]) for start, fault in faults.items()]
    if isinstance(tables, BadFile):
        return None, [*explained, tables]
    return {name: entry for name, entry in tables.items() if UNREADABLE not in name}, explained


def _repair(
    text: str, source: str, replace: Callable[[list[str], int, bool], None], most_errors: int
) -> _Repair:
    """Replace one broken statement after another, until the text parses."""
    lines, faults, repairs = text.split("\n"), dict[int, BadFile](), 0
    while True:
        try:
            return _Repair(parse_toml("\n".join(lines), source), faults)
        except BadFile as fault:
            if repairs == most_errors:
                rest = BadFile(source, tr("the rest is not read until these are mended"))
                return _Repair(rest if faults else fault, faults)
            start = _statement_at(lines, fault) if len(text) <= LONGEST_TEXT else None
            if start is None:
                return _Repair(fault, faults)
            replace(lines, start, start in faults)
            faults.setdefault(start, fault)
            repairs += 1


def has_unreadable(value: object) -> bool:
    """Whether any part of a value is `UNREADABLE`."""
    waiting = [value]
    while waiting:
        if isinstance(part := waiting.pop(), dict | list):
            waiting += part.values() if isinstance(part, dict) else part
        elif part == UNREADABLE:
            return True
    return False


def _statement_at(lines: list[str], fault: BadFile) -> int | None:
    """The line on which the broken statement begins. An open bracket fails on a later line."""
    last = min(_line_of(fault) or len(lines), len(lines)) - 1
    starts = (
        at for at in range(last, -1, -1) if at == last or re.match(_MAY_START, lines[at].lstrip())
    )
    return next((at for at in islice(starts, MOST_RETRIES) if _parses(lines[:at])), None)


def _parses(lines: list[str]) -> bool:
    try:
        parse_toml("\n".join(lines), "")
    except BadFile:
        return False
    return True


def _line_of(fault: BadFile) -> int | None:
    found = re.search(r"[0-9]+", fault.place)
    return int(found[0]) if found else None


def _explained(fault: BadFile, start: int, line: str) -> BadFile:
    place = fault.place if _line_of(fault) == start + 1 else place_in_file(start + 1)
    cause = tr("{fault} in `{line}`", fault=fault.cause, line=line.strip()[:60])
    hint = next((hint for pattern, hint in _HINTS.items() if re.search(pattern, line)), None)
    return BadFile(fault.source, with_advice(cause, tr(hint)) if hint else cause, place)


def _drop_line(lines: list[str], start: int, is_repeat: bool) -> None:
    lines[start] = ""


def _mark_unreadable(lines: list[str], start: int, is_repeat: bool) -> None:
    """Keep a statement's key or table name. If it fails again, it is a duplicate and is dropped."""
    line, spare = lines[start], f"{UNREADABLE}{start}"
    if line.lstrip().startswith("["):
        name, depth = "_".join(re.findall(r"[\w.-]+", line.partition("]")[0])), line.count("[[") + 1
        lines[start] = f"[{_quoted(spare)}]" if is_repeat else "[" * depth + name + "]" * depth
        return
    assignment = None if is_repeat else re.match(_ASSIGNMENT, line)
    lines[start] = f"{assignment[1]} = {_quoted(UNREADABLE)}" if assignment else ""
    is_open = sum(map(line.count, "[{")) > sum(map(line.count, "]}"))
    if is_open or '"""' in line or "'''" in line:
        for at in range(start + 1, len(lines)):
            if re.match(_START, lines[at]):
                break
            lines[at] = ""


def _quoted(text: str) -> str:
    return msgspec.json.encode(text).decode()
