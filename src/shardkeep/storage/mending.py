"""Reads TOML so that a broken line costs only itself."""

from typing import Any, NamedTuple

from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import parse_toml

MOST_LINES = 200  # mending parses the text once for each line


class Mended(NamedTuple):
    text: str  # with each broken line made a comment
    values: dict[str, Any]
    notes: list[str]  # one for each broken line


def mend_toml(text: str, source: str) -> Mended:
    lines = text.split("\n")
    try:
        return Mended(text, parse_toml(text, source), [])
    except BadFile:
        if len(lines) > MOST_LINES:
            raise
    good, notes = "", []
    for index, line in enumerate(lines):
        try:
            parse_toml(f"{good}{line}\n", source)
        except BadFile as fault:
            notes.append(f"{source}: line {index + 1}: {fault.cause}. The line is skipped.")
            lines[index] = f"# {line}"
        else:
            good += f"{line}\n"
    return Mended("\n".join(lines), parse_toml(good, source), notes)
