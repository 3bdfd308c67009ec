"""Which languages there are, which one the system asks for, and switching to one."""

import os
import sys
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT, read_bytes
from shardkeep.engine.errors import BadFile
from shardkeep.engine.translation import ENGLISH, language, use_catalogue

if TYPE_CHECKING:
    from babel.messages import Message

    from shardkeep.text.compiled import Compiled

LOCALES = Path(__file__).with_name("locales")
SHIPPED = {  # each by its own name, so that a player can find it from any other
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


class PoFile(NamedTuple):
    """A translation that a mod brings."""

    code: str
    source: str  # names the file, for errors
    text: str


class Asked(NamedTuple):
    """The language and mods that the command line gives, for this launch only."""

    language: str = ""
    mods: Sequence[Path] = ()  # which may bring translations


def offered(brought: Iterable[PoFile] = ()) -> list[str]:
    return list(dict.fromkeys([*SHIPPED, *(file.code for file in brought)]))


def own_name(code: str) -> str:
    if code in SHIPPED:
        return SHIPPED[code]
    from shardkeep.text.catalogues import locale_of

    locale = locale_of(code)
    name = (locale and locale.get_display_name()) or code
    return name[0].upper() + name[1:]


def system_languages() -> list[str]:
    """The languages that the player has set in the system, the most wanted first."""
    if wanted := next(filter(None, map(os.environ.get, VARIABLES)), ""):
        return wanted.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def best_match(wanted: Iterable[str], codes: Sequence[str]) -> str | None:
    """The first that is on offer, for its own country or else another: `es_MX.UTF-8` finds `es`."""
    for wish in map(_parts, wanted):
        alike = [code for code in codes if _parts(code)[0] == wish[0]]
        if alike:
            return next((code for code in alike if _parts(code) == wish), alike[0])
    return None


def choose(wishes: Iterable[str], brought: Iterable[PoFile], desktop: Sequence[str] = ()) -> str:
    """The first of `wishes` that is on offer, or else the system's language, or else English."""
    return best_match([*wishes, *(system_languages() or desktop)], offered(brought)) or ENGLISH


def day_and_month(day: date) -> str:
    if language() == ENGLISH:
        return f"{day.day} {day:%b}"
    from babel.dates import format_skeleton

    from shardkeep.text.catalogues import locale_of

    locale = locale_of(language())
    return format_skeleton("MMMd", day, locale=locale) if locale else f"{day:%m-%d}"


def use_language(
    code: str, brought: Iterable[PoFile] = (), cache: Path | None = None
) -> list[BadFile]:
    """Switch to a language. Returns the faults of any files that had to be left out.

    With a `cache` folder, files that have not changed are parsed only once.
    """
    files = [file for file in brought if file.code == code]
    use_catalogue(None)
    if code == ENGLISH and not files:
        return []
    from shardkeep.text.compiled import CacheFile

    faults: list[BadFile] = []
    if code in SHIPPED.keys() - {ENGLISH}:
        try:
            files.insert(0, _shipped(code))
        except BadFile as fault:
            faults.append(fault)
    kept = cache and CacheFile(cache, code, (file.text.encode() for file in files))
    if not (compiled := kept and kept.read()):
        compiled = _compile(code, files, faults)
        if kept and not faults:
            kept.write(compiled)
    use_catalogue(compiled.catalogue())
    return faults


def _shipped(code: str) -> PoFile:
    path = LOCALES / f"{code}.po"
    text = read_bytes(path, AUTHORED_FILE_LIMIT).decode(errors="replace")
    return PoFile(code, str(path), text)


def _compile(code: str, files: Iterable[PoFile], faults: list[BadFile]) -> "Compiled":
    from shardkeep.text.catalogues import compile_entries, parse_po

    entries: list[Message] = []
    for file in files:
        try:
            entries += parse_po(file.text, file.source)
        except BadFile as fault:
            faults.append(fault)
    return compile_entries(code, entries)


def _parts(code: str) -> list[str]:
    return code.partition(".")[0].partition("@")[0].casefold().replace("-", "_").split("_")
