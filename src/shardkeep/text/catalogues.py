"""Reads gettext's PO files. Babel is slow to import, so English never imports this module."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from shardkeep.engine.errors import BadFile, place_in_file
from shardkeep.engine.translation import ENGLISH, Plural, tr
from shardkeep.engine.user_text import printable_lines
from shardkeep.text import all_of, one_of
from shardkeep.text.compiled import Compiled

ARGUMENT = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")  # or any other use of a brace
CHARSET = re.compile(r"charset=[\w-]*", re.IGNORECASE)


def parse_po(text: str, source: str) -> Catalog:
    """Parse a PO file's decoded text, ignoring the charset that its header names."""
    try:
        return read_po(io.StringIO(CHARSET.sub("charset=UTF-8", text, 1)), abort_invalid=True)
    except PoFileError as error:
        place = place_in_file(error.lineno + 1)
        raise BadFile(source, tr("it is not a valid PO file"), place) from None
    except (ValueError, LookupError):  # in its header, or in the number of a plural form
        raise BadFile(source, tr("it is not a valid PO file")) from None


def forms_of(words: str | Sequence[str] | None) -> list[str]:
    """A message or its translation, which has several forms if it is a plural."""
    return [words] if isinstance(words, str) else list(words or ())


def faults_in(message: Message, form_count: int) -> Iterator[str]:
    """Why its translation cannot be used. It may name only what the message names, as spelt."""
    sources = [set(ARGUMENT.findall(form)) for form in forms_of(message.id)]
    allowed, needed = set.union(*sources), set.intersection(*sources)
    forms = forms_of(message.string)
    if message.pluralizable:
        needed.discard("{count}")
        if len(forms) != form_count or not all(forms):
            yield tr("it needs {number} plural forms", number=form_count)
    for form in filter(None, forms):
        named = set(ARGUMENT.findall(form))
        if extra := named - allowed:
            yield tr("the message has no {arguments}", arguments=one_of(sorted(extra)))
        if lacking := needed - named:
            yield tr("it leaves out {arguments}", arguments=all_of(sorted(lacking)))


def broken_entries(entries: Iterable[Message], code: str) -> Iterator[tuple[str, str]]:
    """The English of each translated entry that cannot be used, and why."""
    form_count = plural_forms(code)
    for entry in filter(is_translated, entries):
        for fault in faults_in(entry, form_count):
            yield forms_of(entry.id)[0], fault


def is_translated(entry: Message) -> bool:
    return bool(entry.id) and any(forms_of(entry.string)) and not entry.fuzzy


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None


def plural_forms(code: str) -> int:
    """How many plural forms the language has, whatever a file's header claims."""
    return get_plural(locale_of(code) or ENGLISH).num_plurals


def compile_entries(code: str, entries: Iterable[Message]) -> Compiled:
    """A later entry replaces an earlier one. One that is empty, fuzzy or broken is left out."""
    locale = locale_of(code) or Locale(ENGLISH)
    rule = get_plural(locale)
    messages: dict[tuple[str | None, str], str] = {}
    plurals: dict[Plural, list[str]] = {}
    for entry in filter(is_translated, entries):
        if any(faults_in(entry, rule.num_plurals)):
            continue
        sources, forms = forms_of(entry.id), [*map(printable_lines, forms_of(entry.string))]
        if entry.pluralizable:
            plurals[Plural(*sources[:2])] = forms
        else:
            messages[entry.context, sources[0]] = forms[0]
    return Compiled(code, str(locale), rule.plural_expr, messages, plurals)
