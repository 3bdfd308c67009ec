"""Finds every message in the game's Python, TOML and worlds."""

import ast
import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages import Catalog

import shardkeep
from shardkeep.engine.translation import NAME
from shardkeep.text import WORLD

SOURCE = Path(shardkeep.__file__).parent
KEYWORDS = {  # how many of the first arguments make up the message
    "tr": 1,
    "tr_later": 1,
    "unknown": 1,
    "not_known": 1,
    "Refused": 1,
    "tr_count": 2,
    "Plural": 2,
    "in_context": 2,
}
CALL = re.compile(rf"\b({'|'.join(KEYWORDS)})\(")
WORDS = re.compile(r"[A-Z][a-z]|[a-z}] |\b[A-Z]{2,}$")  # which no id has
WORDLESS_FOLDERS = ("sprites", "ui/sound", "modding/starter")
WORDLESS_KEYS = {"tiles", "aliases", "subject"}

Found = tuple[str | None, str | tuple[str, ...], str]  # a context, a message and a note on it


@cache
def template() -> Catalog:
    """Each message with the files that hold it, in the order of those files."""
    catalogue = Catalog()
    for file in sorted(SOURCE.rglob("*"), key=Path.as_posix):
        name = file.relative_to(SOURCE).as_posix()
        if file.suffix in READERS and not name.startswith(WORDLESS_FOLDERS):
            for context, message, note in READERS[file.suffix](file):
                notes = [note] if note else []
                catalogue.add(message, None, [(name, None)], auto_comments=notes, context=context)
    return catalogue


def _in_python(file: Path) -> Iterator[Found]:
    """Babel's own extractor misses a call deep in another's arguments, or in an f-string."""
    source = file.read_text("utf-8")
    if not CALL.search(source):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func:
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in KEYWORDS:
                match [_literal(argument) for argument in call.args[: KEYWORDS[name]]]:
                    case [str(context), str(message)] if name == "in_context":
                        yield context, message, ""
                    case [str(one), str(many)]:
                        yield None, (one, many), ""
                    case [str(message)]:
                        yield None, message, ""


def _literal(node: ast.expr) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _in_toml(file: Path) -> Iterator[Found]:
    for keys, text in _texts(tomllib.loads(file.read_text("utf-8"))):
        if (keys[-1] == NAME or WORDS.search(text)) and WORDLESS_KEYS.isdisjoint(keys):
            yield (NAME if keys[-1] == NAME else None), text, ".".join(keys)


def _in_world(file: Path) -> Iterator[Found]:
    if file.parent.name == "worlds":
        world = json.loads(file.read_bytes())
        yield from ((WORLD, world[key], key) for key in ("name", "description"))


def _texts(value: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, (*keys, key))


READERS = {".py": _in_python, ".toml": _in_toml, ".json": _in_world}
