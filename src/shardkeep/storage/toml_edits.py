"""Changes values in a TOML file that a person also edits, and leaves the rest as it is."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from shardkeep.engine.errors import BadFile
from shardkeep.text import english_or, tr

Values = Mapping[str, Any]


def apply_changes(text: str, before: Values, after: Values, source: str) -> str:
    """The text, with each difference between `before` and `after` made in it."""
    try:
        document = tomlkit.parse(text)
        _change_table(document, before, after)
        changed = tomlkit.dumps(document)
    except (TOMLKitError, ValueError) as error:
        cause = tr("the TOML cannot be edited")
        raise BadFile(source, english_or(f"{cause} ({error})", cause)) from None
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
        elif isinstance(new, list) and old is not None and key in table:
            stored = table[key].unwrap() if isinstance(table[key], list) else [table[key]]
            table[key] = _merged(old, new, [item for item in stored if isinstance(item, str)])
        else:
            table[key] = new


def _merged(old: list[Any], new: list[Any], stored: list[Any]) -> list[Any]:
    """Both sides' additions and removals. The file's order stands, unless `new` reorders `old`."""
    added = [item for item in new if item not in old and item not in stored]
    kept = [item for item in stored if item in new or item not in old]
    if new[: len(shared := [item for item in old if item in new])] == shared:
        return kept + added
    return [item for item in new if item in kept + added] + [it for it in kept if it not in new]


def _with_lost_comments(text: str, changed: str) -> str:
    """A comment whose value is gone moves, with its whole line, to the end."""
    lines = (line.strip() for line in text.split("\n") if "#" in line)
    lost = [line for line in lines if "#" + line.rpartition("#")[2] not in changed]
    if not lost:
        return changed
    comments = [line if line.startswith("#") else f"# {line}" for line in lost]
    return "\n".join([changed.rstrip("\n"), *comments, ""])
