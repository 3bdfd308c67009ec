"""Converts plain data to a type and reports every fault in it, where msgspec stops at the first.

Each bad value is replaced by a placeholder, so that later checks can go on with the rest.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import fields

from shardkeep.engine.content.files import LONGEST_QUOTE
from shardkeep.engine.errors import nearest, not_known, shown, suggesting, unknown
from shardkeep.engine.translation import english_or, tr, tr_later

UNREADABLE = "\0unreadable"  # stands for a value whose fault has been reported already
FIELD_LIKENESS = 0.7  # fields are short words, and any less takes `damage` for `name`
MOST_FAULTY = 100  # parts of one table or list; any more wait until these are mended
Report = Callable[[str, str], None]  # takes a place and a cause
LARGE_BOUND = 1_000_000  # a higher bound than this goes unsaid, unless the value is that high too
_NOUNS: dict[type[inspect.Type], str] = {
    inspect.BoolType: tr_later("true or false"),
    inspect.StrType: tr_later("text in quotes"),
    inspect.StructType: tr_later("a table"),
    inspect.DictType: tr_later("a table"),
}


def mismatch(value: object, kind: Any) -> str:
    """Why `value` is not a `kind`."""
    info = inspect.type_info(kind)
    if words := choices(kind):
        return unknown("value", value, words)
    return tr("expected {wanted}, not {given}", wanted=_wanted(info, value), given=_given(value))


def choices(kind: Any) -> list[str]:
    """The words that a field may hold, if it is limited to some."""
    info = inspect.type_info(kind)
    options = info.types if isinstance(info, inspect.UnionType) else (info,)
    literals = (option for option in options if isinstance(option, inspect.LiteralType))
    return [str(word) for literal in literals for word in literal.values]


def _wanted(info: inspect.Type, value: object) -> str:
    match info:
        case inspect.IntType() | inspect.FloatType():
            noun = tr("a whole number") if isinstance(info, inspect.IntType) else tr("a number")
            is_huge = isinstance(value, int | float) and value > LARGE_BOUND
            most = info.le if is_huge or (info.le or 0) < LARGE_BOUND else None
            return _bounded(noun, info.ge, most)
        case inspect.UnionType():
            return _either(_wanted(option, value) for option in info.types)
        case inspect.TupleType():
            return tr("a list of {length}", length=str(len(info.item_types)))
        case inspect.CollectionType(min_length=None, max_length=None):
            return tr("a list")
        case inspect.CollectionType():
            return _bounded(tr("a list with a length"), info.min_length, info.max_length)
    return tr(_NOUNS.get(type(info), tr_later("something else")))


def _bounded(kind: str, least: float | None, most: float | None) -> str:
    if least is None:
        return (
            kind if most is None else tr("{kind} of at most {most}", kind=kind, most=_bound(most))
        )
    if most is None:
        return tr("{kind} of at least {least}", kind=kind, least=_bound(least))
    if least == most:
        return tr("{kind} of {exactly}", kind=kind, exactly=_bound(most))
    return tr("{kind} from {least} to {most}", kind=kind, least=_bound(least), most=_bound(most))


def _bound(value: float) -> str:
    """A limit in words. Other languages get it as TOML has it, lest 1.000 be typed as one."""
    return english_or(f"{value:,.15g}", f"{value:.15g}")


def _either(options: Iterable[str]) -> str:
    return reduce(lambda others, last: tr("{others} or {last}", others=others, last=last), options)


def _given(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return tr("the text {text}", text=shown(value))
        case list():
            return tr("a list of {length}", length=str(len(value)))
        case dict():
            return tr("a table")
    return shown(value)


def convert_leniently(data: Any, kind: Any, place: str, report: Report, base: Any = None) -> Any:
    """Convert `data` to a `kind`, reporting each fault. Placeholders come from `base`, if given."""
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(data, kind, str_keys=True)
    required = _required(kind)
    if isinstance(data, list) and get_origin(required) in (Union, UnionType):
        required = next(filter(_is_list, get_args(required)), required)
    if isinstance(data, dict) and get_origin(required) in (Union, UnionType):
        required = next(filter(_is_struct, get_args(required)), required)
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
    return nearest(data, choices(kind)) or (_placeholder(kind) if base is None else base)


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
            values[name] = convert_leniently(data[spelling], field.type, inner, report, built_in)
        elif field.required:
            report(within(place, name), tr("this field is missing"))
            values[name] = _placeholder(field.type)
    try:
        return kind(**values)
    except ValueError as error:  # a struct's own rule, about several of its fields
        report(place, str(error))
        return base


def _nested_advice(key: str, kind: Any, data: dict[str, Any]) -> str | None:
    """Point to the deeper fields of this name, or just to those in parts that the entry has."""
    paths = [path for path in _paths(kind) if path[-1] == key]
    paths = [path for path in paths if path[0] in data] or paths
    meant = [repr(".".join(path)) for path in paths]
    return suggesting(not_known("field", key), _either(meant)) if meant else None


def _paths(kind: Any, outer: tuple[Any, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The steps to each field of a struct, and of the structs within it."""
    if _is_struct(kind) and kind not in outer:
        for field in fields(kind):
            yield (field.name,)
            inner = _paths(_required(field.type), (*outer, kind))
            yield from ((field.name, *path) for path in inner)


def _mapping(data: dict[str, Any], kind: Any, place: str, report: Report, base: Any) -> Any:
    keys, values = get_args(kind)
    converted, faulty = {}, 0
    for key, value in data.items():
        if not _fits({key: value}, kind) and (faulty := faulty + 1) > MOST_FAULTY:
            if key not in base:
                continue
        inner = within(place, key)
        name = convert_leniently(key, keys, inner, report)
        converted[name] = convert_leniently(value, values, inner, report, base.get(key))
    return converted


def _items(data: list[Any], kind: Any, place: str, report: Report) -> list[Any]:
    kinds = [item for item in get_args(kind) if item is not ...]
    converted, faulty = [], 0
    for index, item in enumerate(data):
        its_kind = kinds[min(index, len(kinds) - 1)]
        if _fits(item, its_kind) or (faulty := faulty + 1) <= MOST_FAULTY:
            converted.append(convert_leniently(item, its_kind, f"{place}[{index}]", report))
    return converted


def _fits(data: Any, kind: Any) -> bool:
    with suppress(msgspec.ValidationError, UnicodeError):
        msgspec.convert(data, kind, str_keys=True)
        return True
    return False


def _placeholder(kind: Any) -> Any:
    return msgspec.convert(_simplest(inspect.type_info(kind)), kind)


def _simplest(info: inspect.Type) -> Any:
    """The plainest data that a type accepts."""
    match info:
        case inspect.StructType():
            return {field.name: _simplest(field.type) for field in info.fields if field.required}
        case inspect.UnionType() if not info.includes_none:
            return _simplest(info.types[0])
        case inspect.IntType() | inspect.FloatType():
            return info.ge or 0
        case inspect.LiteralType():
            return info.values[0]
        case inspect.TupleType():
            return [_simplest(item) for item in info.item_types]
        case inspect.CollectionType():
            return [_simplest(info.item_type)] * (info.min_length or 0)
    plain = {inspect.StrType: UNREADABLE, inspect.BoolType: False, inspect.DictType: {}}
    return plain.get(type(info))


def _required(kind: Any) -> Any:
    """An optional type without its `None`, which TOML cannot write."""
    if get_origin(kind) in (Union, UnionType):
        options = [option for option in get_args(kind) if option is not NoneType]
        return options[0] if len(options) == 1 else kind
    return kind


def _is_list(kind: Any) -> bool:
    return isinstance(inspect.type_info(kind), inspect.CollectionType)


def _is_struct(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, msgspec.Struct)
