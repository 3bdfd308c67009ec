"""JSON Schemas of a mod's files, from the structs that load them, so that editors complete."""

import inspect
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from shardkeep.campaigns import CAMPAIGNS, folder_of, package_of
from shardkeep.engine.content.files import parse_toml
from shardkeep.engine.content.manifest import Manifest
from shardkeep.engine.content.mods import MANIFEST
from shardkeep.modding.mod_check import find_inspector
from shardkeep.storage.disk import writing

Schema = dict[str, Any]
DRAFT = "http://json-schema.org/draft-07/schema#"  # the latest that all TOML editors know
FOLDER = ".schemas"  # hidden, like the editors' settings, so it is neither read nor packed
REMOVE = {"const": True, "description": "Removes this entry, or this table within one."}


def all_schemas() -> dict[str, Schema]:
    """Each schema, by the path of the file in a mod that it describes."""
    return {path: {"$schema": DRAFT, **it, "title": path} for path, it in _schemas()}


def write_schemas(folder: Path) -> list[Path]:
    """Write them into a mod, with the settings that point editors to them.

    Returns the settings files that the mod had already, which are left as they are.
    """
    places, kept = {}, []
    with writing(folder / FOLDER):
        for path, schema in all_schemas().items():
            places[path] = f"{FOLDER}/{path.removesuffix('.toml')}.json"
            (folder / places[path]).parent.mkdir(parents=True, exist_ok=True)
            (folder / places[path]).write_text(json.dumps(schema, indent=1), "utf-8")
        for name, settings in _editor_settings(places).items():
            text = tomlkit.dumps(settings).encode()
            with suppress(FileExistsError), (folder / name).open("xb") as file:
                file.write(text)
            if (folder / name).read_bytes() != text:
                kept.append(folder / name)
    return kept


def _editor_settings(places: Mapping[str, str]) -> dict[str, dict[str, Any]]:
    pairs = places.items()
    return {
        ".taplo.toml": {"rule": [{"include": [it], "schema": {"path": to}} for it, to in pairs]},
        ".tombi.toml": {"schemas": [{"include": [it], "path": to} for it, to in pairs]},
    }


def _schemas() -> Iterator[tuple[str, Schema]]:
    whole = msgspec.json.schema(Manifest)
    yield MANIFEST, _for_toml(whole, whole["$defs"], is_merged=False)
    for campaign in CAMPAIGNS:
        tables = import_module(f"{package_of(campaign)}.content.schema").Tables
        for table in msgspec.structs.fields(tables):
            yield f"{campaign}/{table.name}.toml", _table_schema(campaign, table.name, table.type)


def _table_schema(campaign: str, table: str, kind: Any) -> Schema:
    behaviours = find_inspector(campaign).behaviours.get(table, {})
    (root, *uses), structs = msgspec.json.schema_components([kind, *behaviours.values()])
    if behaviours:
        fields = structs[_name(root["additionalProperties"])]["properties"]
        _add_behaviours(fields, behaviours, uses)
    schema = _for_toml(root, structs, is_merged=True)
    del schema["properties"]["remove"]
    if entry := schema["additionalProperties"]:
        file = folder_of(campaign) / "content" / f"{table}.toml"
        ids = parse_toml(file.read_text("utf-8"), str(file))
        schema["definitions"] = {"entry": entry}
        schema["additionalProperties"] = {"$ref": "#/definitions/entry"}
        schema["properties"] = dict.fromkeys(ids, schema["additionalProperties"])
    return schema


def _add_behaviours(fields: Schema, behaviours: Mapping[str, type], uses: list[Schema]) -> None:
    """List them in an entry's `does`, or else describe the fields that switch them on."""
    if "does" in fields:
        options = ({"anyOf": [use, {"type": "array", "items": use}]} for use in uses)
        named = dict(zip(behaviours, options, strict=True))
        fields["does"] = {"type": "object", "properties": named, "additionalProperties": False}
    else:
        for name, behaviour in behaviours.items():
            fields[name]["description"] = inspect.getdoc(behaviour)


def _for_toml(schema: Schema, structs: Mapping[str, Schema], *, is_merged: bool) -> Schema:
    """Rewrite msgspec's schema for TOML, which has no null, and with its structs in place.

    A table that `is_merged` with an earlier one needs no field, and may be removed. A list is
    replaced whole, so nothing within it is merged.
    """

    def inner(part: Schema, is_merged: bool = is_merged) -> Schema:
        return _for_toml(part, structs, is_merged=is_merged)

    if "$ref" in schema:
        schema = structs[_name(schema)] | schema
    skipped = ("$ref", "$defs", "title", "required" if is_merged else "")
    result = {key: it for key, it in schema.items() if key not in skipped and it is not None}
    if "anyOf" in result:
        options = [inner(it) for it in result.pop("anyOf") if it != {"type": "null"}]
        return (options[0] if len(options) == 1 else {"anyOf": options}) | result
    if "prefixItems" in result:
        result["items"] = [inner(it, False) for it in result.pop("prefixItems")]
    elif "items" in result:
        result["items"] = inner(result["items"], False)
    if result.get("type") == "object":
        fields = {name: inner(it) for name, it in result.get("properties", {}).items()}
        if values := result.get("additionalProperties"):
            result["additionalProperties"] = inner(values)
        if keys := result.get("propertyNames", {}).get("enum"):  # editors complete only properties
            fields = dict.fromkeys(keys, result["additionalProperties"])
            result = {"type": "object", "additionalProperties": False}
        result["properties"] = fields | ({"remove": REMOVE} if is_merged else {})
    return result


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix("#/$defs/")
