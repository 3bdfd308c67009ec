"""A made-up language without one ASCII letter, in which any untranslated word stands out.

Its words are 35% longer than the English, which tries the layouts too.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from string import ascii_letters
from unittest.mock import patch

from babel.messages import Catalog

from shardkeep.engine.translation import ENGLISH, Catalogue, language, use_catalogue
from shardkeep.text.catalogues import ARGUMENT, compile_entries, forms_of, plural_forms
from shardkeep.text.languages import SHIPPED
from shardkeep.ui.menus import language_choice
from shardkeep.ui.toolkit.canvas import Canvas
from translating.extraction import template
from translating.po_files import entries

CODE = "qps"  # the usual code of a pseudo-language
LENGTH = 1.35
LETTERS = str.maketrans(ascii_letters, "áьçđéƒĝĥíĵķĺṃñóþǫŕšţúѵŵхýžÁßÇĐÉҒĜĤÍĴĶĹṂÑÓÞǪŔŠŢÚѴŴХÝŽ")
NOT_WORDS = re.compile(  # numerals, function keys, paths, and places or quotations in a file
    r"\b[IVX]+\b|\bF\d+\b|\S*[/\\]\S*[a-z]\S*|\S+\.[a-z]+\b|'[\w.-]+'"
)
OWN_WORDS = re.compile(  # the languages' names, and what the tours write as a player or a modder
    "|".join(SHIPPED.values())
    + "|Far round|Crooked Mile|The long road|A short road with .*|Light a fire .*"
    + "|(?i:beasts|a_swift|cull|lonely|tough|weak|wolves)|Swift Snails|No Slugs|The snails .*"
    + r"|Snail Club|Shell Works|(?<=: )slug(?=:)"
)


def disguised(english: str) -> str:
    parts = re.split(f"({ARGUMENT.pattern})", english)
    return "".join(it if index % 2 else _lengthened(it) for index, it in enumerate(parts))


def _lengthened(words: str) -> str:
    """Some letters are doubled."""
    made = ""
    for count, letter in enumerate(words, 1):
        made += letter.translate(LETTERS)
        if letter in ascii_letters and len(made) < int(count * LENGTH):
            made += letter.lower().translate(LETTERS)
    return made


@cache
def entries_of(code: str) -> Catalog:
    """Every message disguised, with as many plural forms as that language has."""
    made, form_count = Catalog(code), plural_forms(code)
    for message in entries(template()):
        one, *many = map(disguised, forms_of(message.id))
        words = (one, *many * (form_count - 1)) if many else one
        made.add(message.id, words, context=message.context)
    return made


@cache
def catalogue() -> Catalogue:
    return compile_entries(CODE, entries_of(ENGLISH)).catalogue()


def speaking() -> AbstractContextManager[object]:
    """Meanwhile, a window speaks it in place of any other language."""
    return patch.object(
        language_choice, "use_language", lambda *_: use_catalogue(catalogue()) or []
    )


@contextmanager
def noting_english(note: Callable[[str], object]) -> Iterator[None]:
    """Meanwhile, `note` is told of each text that is drawn with an untranslated word in it."""

    def spy(real: Callable[..., object]) -> Callable[..., object]:
        def noted(canvas: Canvas, text: str, *style: object, **named: object) -> object:
            if language() == CODE and english_in(text):
                note(f"{text!r} is untranslated")
            return real(canvas, text, *style, **named)

        return noted

    with patch.multiple(Canvas, lettering=spy(Canvas.lettering), wrapped=spy(Canvas.wrapped)):
        yield


@cache
def english_in(text: str) -> list[str]:
    return re.findall(r"[A-Za-z]{2,}", NOT_WORDS.sub("", OWN_WORDS.sub("", text)))
