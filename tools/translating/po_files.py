"""Reads, refreshes, checks and writes the shipped catalogues."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from shardkeep.engine.translation import ENGLISH
from shardkeep.text.catalogues import (
    broken_entries,
    forms_of,
    is_translated,
    parse_po,
    plural_forms,
)
from shardkeep.text.languages import LOCALES, SHIPPED
from translating.extraction import template

CODES = [code for code in SHIPPED if code != ENGLISH]
HEADER = """\
# Shardkeep, machine-made translation. tools/translations.py keeps this file; see docs/languages.md.
msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plurals}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""


def path_of(code: str) -> Path:
    return LOCALES / f"{code}.po"


def read(code: str) -> Catalog:
    path = path_of(code)
    return parse_po(path.read_text("utf-8"), str(path)) if path.exists() else Catalog(code)


def entries(catalogue: Catalog) -> list[Message]:
    """A catalogue's messages, without the header."""
    return [message for message in catalogue if message.id]


def key_of(message: Message) -> tuple[str | None, ...]:
    return message.context, *forms_of(message.id)


def refreshed(catalogue: Catalog, code: str) -> Catalog:
    """The source's messages, with the translation of each that has not changed."""
    known, fresh = {key_of(old): old.string for old in entries(catalogue)}, Catalog(code)
    for message in entries(template()):
        entry = fresh[message.id] = message.clone()
        entry.string = known.get(key_of(message), "")
    return fresh


def write(catalogue: Catalog, code: str, path: Path) -> None:
    """Write with no dates, line numbers or wrapping, so that only words make a difference."""
    for message in entries(catalogue):
        message.flags.clear()  # Babel takes "5% damage" for a format
        if message.pluralizable and not is_translated(message):
            message.string = ("",) * plural_forms(code)
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    header = HEADER.format(code=code, plurals=get_plural(code).plural_forms)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def staleness(catalogue: Catalog) -> Iterator[str]:
    held = {key_of(message): message for message in entries(catalogue)}
    wanted = dict.fromkeys(map(key_of, entries(template())))
    yield from (f"{key[1]!r} is no longer in the game" for key in held if key not in wanted)
    for key in wanted:
        if key not in held or not is_translated(held[key]):
            yield f"{key[1]!r} has no translation"


def mismatches(catalogue: Catalog, code: str) -> Iterator[str]:
    return (f"{message!r}: {fault}" for message, fault in broken_entries(catalogue, code))
