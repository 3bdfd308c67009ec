"""Changes values in a TOML file that a person also edits, and leaves the rest as it is."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from shardkeep.engine.errors import BadFile

Values = Mapping[str, Any]


def apply_changes(text: str, before: Values, after: Values, source: str) -> str:
    """The text, with each difference between `before` and `after` made in it."""
    try:
        document = tomlkit.parse(text)
        _change_table(document, before, after)
        changed = tomlkit.dumps(document)
    except (TOMLKitError, ValueError) as error:
        raise BadFile(source, f"the TOML cannot be edited ({error})") from None
    return _with_lost_comments(text, changed)


def _change_table(table: MutableMapping[str, Any], before: Values, after: Values) -> None:
    for key in {**after, **before}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if isinstance(old, dict) or isinstance(new, dict):
            if isinstance(table.get(key), dict):
                _change_table(table[key], old or {}, new or {})
            elif new:
                table[key] = new
        elif new is None:
            table.pop(key, None)
        elif isinstance(old, list) and isinstance(table.get(key), list):
            table[key] = _merged(old, new, table[key].unwrap())
        else:
            table[key] = new


def _merged(old: list[Any], new: list[Any], stored: list[Any]) -> list[Any]:
    """`new`, without what was taken out of the file meanwhile, and with what was added."""
    kept = [item for item in new if item in stored or item not in old]
    return kept + [item for item in stored if item not in old and item not in new]


def _with_lost_comments(text: str, changed: str) -> str:
    """A comment whose value is gone moves, with its whole line, to the end."""
    lines = (line.strip() for line in text.split("\n") if "#" in line)
    lost = [line for line in lines if "#" + line.rpartition("#")[2] not in changed]
    if not lost:
        return changed
    comments = [line if line.startswith("#") else f"# {line}" for line in lost]
    return "\n".join([changed.rstrip("\n"), *comments, ""])
