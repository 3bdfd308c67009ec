"""Words for the player: whole sentences with named arguments, in the form that gettext extracts.

    tr("{item} costs {price} gold.", item=name, price=price)
    tr_count("{count} enemy is near.", "{count} enemies are near.", len(enemies))
    tr(in_context("a stat", "Heal"))

The first arguments are always literals, or else constants that were marked with `tr_later`. Each
campaign's own `text` turns its ids into such sentences. Rules import none of this.
"""

from collections.abc import Iterable

from shardkeep.engine.translation import (
    Plural,
    english_or,
    fill,
    in_context,
    in_english,
    language,
    number,
    quoted_detail,
    tr,
    tr_count,
    tr_later,
)

__all__ = [
    "DOT",
    "Plural",
    "all_of",
    "decimal_mark",
    "english_or",
    "fill",
    "in_context",
    "in_english",
    "language",
    "listed",
    "number",
    "one_of",
    "percent",
    "quoted",
    "quoted_detail",
    "tr",
    "tr_count",
    "tr_later",
    "world_words",
]

DOT = "  ·  "  # between the parts of a line that is a list of facts
WORLD = "world"  # the context of what a world's file says


def decimal_mark() -> str:
    return number(0.5)[1]


def percent(share: float) -> str:
    """A share of 1, as in "25%"."""
    return tr("{number}%", number=round(share * 100))


def quoted(words: str) -> str:
    return tr("“{words}”", words=words)


def world_words(words: str) -> str:
    """A world's name or description. A player's own words have no translation, and stay."""
    return tr(in_context(WORLD, words))


def listed(names: Iterable[str]) -> str:
    """Join names with commas: "a, b, c"."""
    return tr(in_context("between the items of a list", ", ")).join(names)


def all_of(names: Iterable[str]) -> str:
    """Join names as in "a, b and c"."""
    return _ended([*names], tr_later("{others} and {last}"))


def one_of(names: Iterable[str]) -> str:
    """Join names as in "a, b or c"."""
    return _ended([*names], tr_later("{others} or {last}"))


def _ended(names: list[str], ending: str) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr(ending, others=listed(names[:-1]), last=names[-1])
