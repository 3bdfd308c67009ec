"""Reads TOML past its syntax errors, so that one of them does not hide the other faults."""

import re
from itertools import islice
from typing import Any

import msgspec

from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import parse_toml
from shardkeep.engine.salvage import UNREADABLE

MOST_ERRORS, MOST_RETRIES, LONGEST_TEXT = 30, 30, 200_000  # each try parses the text again
_KEY = r"""[\w"'][\w"'.-]*"""
_START = re.compile(rf"{_KEY}\s*=|\[+{_KEY}\]")
_ASSIGNMENT = re.compile(rf"\s*({_KEY})(\s*[=:]|\s+[-\d\"'\[{{]|\s*$)")
_HINTS = {
    r"[“”‘’]": "use straight quotes, not curly ones",  # noqa: RUF001
    r"^\s*(//|;|/\*)": "a comment starts with #",
    r"^\s*```": "remove the ``` lines",
    r"^\s*[\w.]+\s*:": "write = after a field's name",
    r"=\s*(True|False|TRUE|FALSE)\b": "write true and false in lower case",
    r"^[^{\[]*=\s*\d+,\d": "write 1.5 or 1000, without a comma",
    r"=\s*\.\d": "write 0.5, not .5",
    r"=\s*[\d.]+\s*%": "leave out the %",
    r"=\s*\{[^}]*$": "a { } table must fit on one line",
    r",\s*\}?\s*$": "remove the last comma",
    r"=\s*(?!true|false)[A-Za-z]": "put text in quotes",
}


def parse_past_errors(text: str, source: str) -> tuple[dict[str, Any] | None, list[BadFile]]:
    """The tables, in which each broken value is `UNREADABLE`, or `None` if they are past saving."""
    lines, faults = text.split("\n"), dict[int, BadFile]()
    for attempt in range(MOST_ERRORS):
        try:
            tables = parse_toml("\n".join(lines), source)
        except BadFile as fault:
            start = _statement_at(lines, fault) if len(text) <= LONGEST_TEXT else None
            if start is None:
                return None, [*faults.values(), fault]
            spare = f"{UNREADABLE}{attempt}"
            is_repeat = start in faults
            faults.setdefault(start, _explained(fault, start, lines[start]))
            _mend(lines, start, spare, is_repeat)
        else:
            kept = {name: entry for name, entry in tables.items() if UNREADABLE not in name}
            return kept, list(faults.values())
    return None, [*faults.values(), BadFile(source, "the rest is not read until these are mended")]


def is_mended(value: object) -> bool:
    """Whether any part of a value is `UNREADABLE`."""
    waiting = [value]
    while waiting:
        if isinstance(part := waiting.pop(), dict | list):
            waiting += part.values() if isinstance(part, dict) else part
        elif part == UNREADABLE:
            return True
    return False


def _statement_at(lines: list[str], fault: BadFile) -> int | None:
    """Where the broken statement begins. An open bracket is noticed only on a later line."""
    found = re.match(r"line (\d+)", fault.place)
    last = min(int(found[1]), len(lines)) - 1 if found else len(lines) - 1
    starts = (at for at in range(last, -1, -1) if at == last or _START.match(lines[at].lstrip()))
    return next((at for at in islice(starts, MOST_RETRIES) if _parses(lines[:at])), None)


def _parses(lines: list[str]) -> bool:
    try:
        parse_toml("\n".join(lines), "")
    except BadFile:
        return False
    return True


def _explained(fault: BadFile, start: int, line: str) -> BadFile:
    place = fault.place if fault.place.startswith(f"line {start + 1},") else f"line {start + 1}"
    hints = (f"; {hint}" for pattern, hint in _HINTS.items() if re.search(pattern, line))
    return BadFile(fault.source, f"{fault.cause} in `{line.strip():.60}`{next(hints, '')}", place)


def _mend(lines: list[str], start: int, spare: str, is_repeat: bool) -> None:
    """Keep what a statement names. One that fails even so is a duplicate, and goes."""
    line = lines[start]
    if line.lstrip().startswith("["):
        name, depth = "_".join(re.findall(r"[\w.-]+", line.partition("]")[0])), line.count("[[") + 1
        lines[start] = f"[{_quoted(spare)}]" if is_repeat else "[" * depth + name + "]" * depth
        return
    assignment = None if is_repeat else _ASSIGNMENT.match(line)
    lines[start] = f"{assignment[1]} = {_quoted(UNREADABLE)}" if assignment else ""
    is_open = sum(map(line.count, "[{")) > sum(map(line.count, "]}"))
    if is_open or '"""' in line or "'''" in line:
        for at in range(start + 1, len(lines)):
            if _START.match(lines[at]):
                break
            lines[at] = ""


def _quoted(text: str) -> str:
    return msgspec.json.encode(text).decode()
