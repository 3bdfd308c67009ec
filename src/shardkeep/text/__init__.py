"""Words for the player: whole sentences with named arguments, in the form that gettext extracts.

    tr("{item} costs {price} gold.", item=name, price=price)
    tr_count("{count} enemy is near.", "{count} enemies are near.", len(enemies))

The first arguments are always literals, or else constants that were marked with `tr_later`. Each
campaign's own `text` turns its ids into such sentences. Rules import none of this.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Any, NamedTuple

DOT = "  ·  "  # between the parts of a line that is a list of facts

catalogue = NullTranslations()  # English is the source text


class Plural(NamedTuple):
    """A message for later, which depends on its `count` argument."""

    one: str
    many: str


def tr(message: str | Plural, /, **values: Any) -> str:
    """Numbers among the values are written as `number` writes them."""
    if isinstance(message, Plural):
        template = catalogue.ngettext(message.one, message.many, _plural_count(values["count"]))
    else:
        template = catalogue.gettext(message)
    if not values:
        return template
    for name, value in values.items():
        if type(value) in (int, float):
            values[name] = number(value)
    return template.format_map(values)


def tr_count(one: str, many: str, count: float, /, **values: Any) -> str:
    return tr(Plural(one, many), count=count, **values)


def tr_later(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message


def number(value: float) -> str:
    """With thousands separated, and only the decimals it needs."""
    return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}".rstrip("0").removesuffix(".")


def all_of(names: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return _listed([*names], tr_later("{others} and {last}"))


def one_of(names: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return _listed([*names], tr_later("{others} or {last}"))


def _listed(names: list[str], ending: str) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr(ending, others=", ".join(names[:-1]), last=names[-1])


def _plural_count(count: float) -> int:
    """Catalogues choose by whole numbers. A fraction takes the form of 2."""
    return int(count) if count == int(count) else 2
