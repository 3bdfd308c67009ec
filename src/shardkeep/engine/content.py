"""Loads a campaign's TOML tables into typed structs, with mods laid over them."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec

from shardkeep.engine.errors import BadFile, unknown
from shardkeep.engine.files import convert, parse_toml, read_text
from shardkeep.engine.mods import Mod

LARGEST = 1_000_000_000
Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]
Amount = Annotated[float, msgspec.Meta(ge=0, le=LARGEST)]
PositiveAmount = Annotated[float, msgspec.Meta(ge=0.01, le=LARGEST)]
Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]
PositiveCount = Annotated[int, msgspec.Meta(ge=1, le=LARGEST)]


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The base of everything read from content, where an unknown field is a typo."""


C = TypeVar("C", bound=Entry)
# A mention of an id: the table and the place it stands in, the id, and the ids it may name.
Reference = tuple[str, str, str | None, Collection[str]]


def load_content(schema: type[C], folder: Path, campaign: str, mods: Sequence[Mod] = ()) -> C:
    """Fill each field of `schema` from the TOML file of the same name."""
    fields = {field.name: field.type for field in msgspec.structs.fields(schema)}
    for mod in mods:
        for table in mod.tables:
            if table not in fields:
                raise BadFile(table_source([mod], campaign, table), unknown("table", table, fields))
    tables = {}
    for table, kind in fields.items():
        data = _built_in(folder / f"{table}.toml")
        for mod in mods:
            data = overlay(data, mod.tables.get(table, {}))
        tables[table] = _convert_table(data, kind, table_source(mods, campaign, table))
    return schema(**tables)


def check_references(references: Iterable[Reference], campaign: str, mods: Sequence[Mod]) -> None:
    for table, place, name, known in references:
        if name is not None and name not in known:
            raise BadFile(table_source(mods, campaign, table), unknown("id", name, known), place)


def table_source(mods: Sequence[Mod], campaign: str, table: str) -> str:
    """The files to blame for a fault in a table."""
    file = f"{campaign}/{table}.toml"
    return " or ".join(f"{mod.name}/{file}" for mod in mods if table in mod.tables) or file


def overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merge tables by key at every depth, so that a mod lists only what it changes."""
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = overlay(base[key], value) if both_tables else value
    return merged


@cache
def _built_in(file: Path) -> dict[str, Any]:
    return parse_toml(read_text(file), str(file))


def _convert_table(data: dict[str, Any], kind: Any, source: str) -> Any:
    if get_origin(kind) is not dict:
        return convert(data, kind, source)
    # One entry at a time, because msgspec's errors leave out dictionary keys.
    return {name: convert(entry, get_args(kind)[1], source, name) for name, entry in data.items()}
