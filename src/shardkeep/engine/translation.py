"""Looks messages up in the player's language. English is the source text, and needs no catalogue.

Only the window and the terminal game choose a language, so all else speaks English. The layers
above import these names from `shardkeep.text`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

ENGLISH = "en"
NAME = "name"  # the context of every name in content


class Plural(NamedTuple):
    """A message for later, which depends on its `count` argument."""

    one: str
    many: str


class InContext(str):
    """A message for later, in one of its several meanings."""

    context: str


class Catalogue(NamedTuple):
    """One language. No translation in it names an argument that its message lacks."""

    code: str
    messages: Mapping[tuple[str | None, str], str]  # by context and message
    plurals: Mapping[Plural, Sequence[str]]
    plural_form: Callable[[int], int]
    number: Callable[[float], str]


_chosen: Catalogue | None = None
_wants_english = ContextVar("wants_english", default=False)


def use_catalogue(catalogue: Catalogue | None) -> None:
    global _chosen
    _chosen = catalogue


def language() -> str:
    """The code of the language that `tr` speaks now. A cache of words has it in its key."""
    return ENGLISH if _chosen is None or _wants_english.get() else _chosen.code


def in_english(function: Callable[P, R]) -> Callable[P, R]:
    """Marks a function whose words are stored or published, and so must not be translated."""

    @wraps(function)
    def call(*arguments: P.args, **named: P.kwargs) -> R:
        if _chosen is None:
            return function(*arguments, **named)
        token = _wants_english.set(True)
        try:
            return function(*arguments, **named)
        finally:
            _wants_english.reset(token)

    return call


def translated(message: str, context: str | None = None) -> str:
    """The message as the catalogue has it, with its arguments still to be filled in."""
    if _chosen is None or _wants_english.get():
        return message
    found = _chosen.messages.get((context, message))
    if found is None and context == NAME:  # a mod's translator need not give this context
        found = _chosen.messages.get((None, message))
    return found or message


def tr(message: str | Plural, /, **values: Any) -> str:
    """Translate a message, and fill in its values. Numbers are written as by `number`."""
    if isinstance(message, Plural):
        template = _plural_form(message, values["count"])
    elif isinstance(message, InContext):
        template = translated(str(message), message.context)
    else:
        template = translated(message)
    return _filled(template, values) if values else template


def tr_count(one: str, many: str, count: float, /, **values: Any) -> str:
    return tr(Plural(one, many), count=count, **values)


def tr_later(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message


def in_context(context: str, message: str) -> InContext:
    """The same, for a message with several meanings. The context tells a translator which."""
    marked = InContext(message)
    marked.context = context
    return marked


def english_or(detail: str, summary: str) -> str:
    """A technical detail that exists only in English, or else a summary that is translated."""
    return detail if language() == ENGLISH else summary


def quoted_detail(detail: str) -> str:
    """A library's own words. Amid another language they stand in quotation marks."""
    return english_or(detail, tr("“{words}”", words=detail))


def fill(words: str, /, **values: Any) -> str:
    """Put values into content's own words, which were translated as they were read."""
    return _filled(words, values) if values else words


def number(value: float) -> str:
    """A number with its thousands separated, and only the decimals that it needs."""
    if _chosen is not None and not _wants_english.get():
        return _chosen.number(value)
    return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}".rstrip("0").removesuffix(".")


def _filled(template: str, values: dict[str, Any]) -> str:
    for name, value in values.items():
        if type(value) in (int, float):
            values[name] = number(value)
    return template.format_map(values)


def _plural_form(message: Plural, count: float) -> str:
    whole = int(count) if count == int(count) else 2  # gettext knows no fractions
    if _chosen is not None and not _wants_english.get() and (forms := _chosen.plurals.get(message)):
        return forms[_chosen.plural_form(abs(whole))]
    return message.one if whole == 1 else message.many
