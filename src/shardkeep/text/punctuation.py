"""Joins pieces that are translated already, with the language's own punctuation."""

from collections.abc import Iterable
from functools import reduce

from shardkeep.text import in_context, tr

COMMA = in_context("between phrases", ", ")
SEMICOLON = in_context("between phrases", "; ")
STOP = in_context("between sentences", ". ")


def joined(mark: str, pieces: Iterable[str | None]) -> str:
    """Join the pieces that are not empty with one of the marks above."""
    return tr(mark).join(filter(None, pieces))


def with_stop(*pieces: str | None) -> str:
    """Each as a sentence, as in "a. b."."""
    return tr(in_context("a sentence", "{words}."), words=joined(STOP, pieces))


def paragraph(sentences: Iterable[str | None]) -> str:
    """Whole sentences, one after another. Chinese puts no space between them."""
    return reduce(_followed, said) if (said := [*filter(None, sentences)]) else ""


def labelled(label: str, words: str) -> str:
    return tr("{label}: {words}", label=label, words=words)


def _followed(first: str, second: str) -> str:
    return tr(in_context("two sentences", "{first} {second}"), first=first, second=second)
