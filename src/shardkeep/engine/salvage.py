"""Converts plain data to a type and reports every fault in it, where msgspec stops at the first.

Each bad value gives way to a stand-in, so that later checks can go on with the rest.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import fields

from shardkeep.engine.errors import nearest, unknown
from shardkeep.engine.expectations import choices, mismatch
from shardkeep.engine.files import LONGEST_QUOTE

UNREADABLE = "\0unreadable"  # stands for a value whose fault has been reported already
FIELD_LIKENESS = 0.7  # fields are short words, and any less takes `damage` for `name`
MOST_FAULTY = 100  # parts of one table or list; any more wait until these are mended
Report = Callable[[str, str], None]  # takes a place and a cause


def salvage(data: Any, kind: Any, place: str, report: Report, base: Any = None) -> Any:
    """`data` as a `kind`. `base` is the built-in value, which makes the best stand-in."""
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(data, kind, str_keys=True)
    required = _required(kind)
    bare = get_args(required)[0] if get_origin(required) is Annotated else required
    if isinstance(data, dict) and _is_struct(bare):
        return _struct(data, bare, place, report, base)
    if isinstance(data, dict) and get_origin(bare) is dict:
        return _mapping(data, bare, place, report, base or {})
    if isinstance(data, list) and get_origin(bare) in (list, tuple):
        items = _items(data, bare, place, report)
        with suppress(msgspec.ValidationError):
            return msgspec.convert(items, required)
    if data != UNREADABLE:
        report(place, mismatch(data, required))
    return nearest(data, choices(kind)) or (_stand_in(kind) if base is None else base)


def within(place: str, key: str) -> str:
    return f"{place}.{key[:LONGEST_QUOTE]}" if place else key[:LONGEST_QUOTE]


def _struct(data: dict[str, Any], kind: Any, place: str, report: Report, base: Any) -> Any:
    specs = {field.name: field for field in fields(kind)}
    written = {name: name for name in specs if name in data}  # each field's key, perhaps misspelt
    for key in islice((key for key in data if key not in specs), MOST_FAULTY):
        nested = _nested_advice(key, kind, data)
        if data[key] != UNREADABLE:
            report(within(place, key), nested or unknown("field", key, specs, FIELD_LIKENESS))
        if not nested and (meant := nearest(key, specs, FIELD_LIKENESS)):
            written.setdefault(meant, key)
    values = {}
    for name, field in specs.items():
        if (spelling := written.get(name)) is not None:
            inner, built_in = within(place, spelling), getattr(base, name, None)
            values[name] = salvage(data[spelling], field.type, inner, report, built_in)
        elif field.required:
            report(within(place, name), "this field is missing")
            values[name] = _stand_in(field.type)
    try:
        return kind(**values)
    except ValueError as error:  # a struct's own rule, about several of its fields
        report(place, str(error))
        return base


def _nested_advice(key: str, kind: Any, data: dict[str, Any]) -> str | None:
    """Point to the deeper fields of this name, or just to those in parts that the entry has."""
    paths = [path for path in _paths(kind) if path[-1] == key]
    paths = [path for path in paths if path[0] in data] or paths
    meant = " or ".join(repr(".".join(path)) for path in paths)
    return f"unknown field {key!r}; did you mean {meant}?" if paths else None


def _paths(kind: Any, outer: tuple[Any, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The steps to each field of a struct, and of the structs within it."""
    if _is_struct(kind) and kind not in outer:
        for field in fields(kind):
            yield (field.name,)
            inner = _paths(_required(field.type), (*outer, kind))
            yield from ((field.name, *path) for path in inner)


def _mapping(data: dict[str, Any], kind: Any, place: str, report: Report, base: Any) -> Any:
    keys, values = get_args(kind)
    salvaged, faulty = {}, 0
    for key, value in data.items():
        if not _fits({key: value}, kind) and (faulty := faulty + 1) > MOST_FAULTY:
            if key not in base:
                continue
        inner = within(place, key)
        name = salvage(key, keys, inner, report)
        salvaged[name] = salvage(value, values, inner, report, base.get(key))
    return salvaged


def _items(data: list[Any], kind: Any, place: str, report: Report) -> list[Any]:
    kinds = [item for item in get_args(kind) if item is not ...]
    salvaged, faulty = [], 0
    for index, item in enumerate(data):
        its_kind = kinds[min(index, len(kinds) - 1)]
        if _fits(item, its_kind) or (faulty := faulty + 1) <= MOST_FAULTY:
            salvaged.append(salvage(item, its_kind, f"{place}[{index}]", report))
    return salvaged


def _fits(data: Any, kind: Any) -> bool:
    with suppress(msgspec.ValidationError, UnicodeError):
        msgspec.convert(data, kind, str_keys=True)
        return True
    return False


def _stand_in(kind: Any) -> Any:
    return msgspec.convert(_least(inspect.type_info(kind)), kind)


def _least(info: inspect.Type) -> Any:
    """The plainest data that a type accepts."""
    match info:
        case inspect.StructType():
            return {field.name: _least(field.type) for field in info.fields if field.required}
        case inspect.UnionType() if not info.includes_none:
            return _least(info.types[0])
        case inspect.IntType() | inspect.FloatType():
            return info.ge or 0
        case inspect.LiteralType():
            return info.values[0]
        case inspect.TupleType():
            return [_least(item) for item in info.item_types]
        case inspect.CollectionType():
            return [_least(info.item_type)] * (info.min_length or 0)
    plain = {inspect.StrType: UNREADABLE, inspect.BoolType: False, inspect.DictType: {}}
    return plain.get(type(info))


def _required(kind: Any) -> Any:
    """An optional type without its `None`, which TOML cannot write."""
    if get_origin(kind) in (Union, UnionType):
        options = [option for option in get_args(kind) if option is not NoneType]
        return options[0] if len(options) == 1 else kind
    return kind


def _is_struct(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, msgspec.Struct)
