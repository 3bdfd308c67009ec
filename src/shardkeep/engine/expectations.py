"""Says what a field should have held, in a modder's words."""

from typing import Any

from msgspec import inspect

from shardkeep.engine.errors import shown, unknown

VAST = 1_000_000  # a higher bound than this goes unsaid, unless the value is that high too
_NOUNS: dict[type[inspect.Type], str] = {
    inspect.BoolType: "true or false",
    inspect.StrType: "text in quotes",
    inspect.StructType: "a table",
    inspect.DictType: "a table",
}


def mismatch(value: object, kind: Any) -> str:
    """Why `value` is not a `kind`."""
    info = inspect.type_info(kind)
    if words := choices(kind):
        return unknown("value", value, words)
    return f"expected {_wanted(info, value)}, not {_given(value)}"


def choices(kind: Any) -> list[str]:
    """The words that a field may hold, if it is limited to some."""
    info = inspect.type_info(kind)
    options = info.types if isinstance(info, inspect.UnionType) else (info,)
    literals = (option for option in options if isinstance(option, inspect.LiteralType))
    return [str(word) for literal in literals for word in literal.values]


def _wanted(info: inspect.Type, value: object) -> str:
    match info:
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(info, inspect.IntType) else "a number"
            is_huge = isinstance(value, int | float) and value > VAST
            return noun + _span(info.ge, info.le if is_huge or (info.le or 0) < VAST else None)
        case inspect.TupleType():
            return f"a list of {len(info.item_types)}"
        case inspect.CollectionType():
            span = _span(info.min_length, info.max_length)
            return f"a list with a length{span}" if span else "a list"
    return _NOUNS.get(type(info), "something else")


def _span(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" of at most {most:,.15g}"
    if most is None:
        return f" of at least {least:,.15g}"
    return f" of {most:,.15g}" if least == most else f" from {least:,.15g} to {most:,.15g}"


def _given(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"the text {shown(value)}"
        case list():
            return f"a list of {len(value)}"
        case dict():
            return "a table"
    return shown(value)
