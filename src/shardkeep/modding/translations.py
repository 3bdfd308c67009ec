"""Reads the translations that mods bring, as locales/CODE.po. They never enter a save."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from shardkeep.campaigns import open_mod
from shardkeep.engine.content.files import (
    LONGEST_QUOTE,
    WRONG_KIND,
    is_litter,
    read_text,
    visible_files,
)
from shardkeep.engine.content.mod_folders import LOCALES
from shardkeep.engine.content.mods import LEADS_OUTSIDE, leads_outside
from shardkeep.engine.errors import BadFile, nearest, suggesting
from shardkeep.engine.user_text import clipped
from shardkeep.modding.changes import listed
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.installed import folder_of
from shardkeep.text import tr
from shardkeep.text.languages import LOCALES as SHIPPED_LOCALES
from shardkeep.text.languages import PoFile, own_name

if TYPE_CHECKING:
    from babel.messages import Catalog

CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE)
MOST_FILES = 60  # in one mod
MOST_NOTES = 20  # on one file
MESSAGE_LIKENESS = 0.8


def brought_by(keys: Sequence[str], paths: Sequence[Path]) -> tuple[list[PoFile], list[BadFile]]:
    """The files of installed mods and of others, in order, and the faults of any left out."""
    files, faults = [], []
    for path in (*map(folder_of, keys), *paths):
        with suppress(BadFile), open_mod(path) as mod:  # a broken mod is reported as a game starts
            for found in read_translations(mod.folder):
                if isinstance(found, BadFile):
                    faults.append(mod.shown_fault(found))
                else:
                    files.append(found._replace(source=mod.shown(found.source)))
    return files, faults


def read_translations(folder: Path) -> Iterator[PoFile | BadFile]:
    for count, file in enumerate(visible_files(folder, f"{LOCALES}/*.po")):
        if count == MOST_FILES:
            yield BadFile(file, tr("a mod brings at most {limit} languages", limit=MOST_FILES))
            return
        if leads_outside(folder, file) or leads_outside(folder, file.parent):
            yield BadFile(file, tr(LEADS_OUTSIDE))
        elif not (parts := CODE.fullmatch(file.stem)):
            yield BadFile(file, tr("name the file after its language's code, as in pt_BR.po"))
        else:
            language, script, country = parts.groups("")
            code = "_".join(filter(None, (language.lower(), script.title(), country.upper())))
            try:
                yield PoFile(code, str(file), read_text(file))
            except BadFile as fault:
                yield fault


def check_translations(
    folder: Path, findings: ModFindings, is_in_mods: Callable[[str], bool]
) -> None:
    """Check a mod's PO files. One that cannot be read, or translates nothing, is a fault.

    A broken entry is a note, as English stands in. `is_in_mods` knows the words that mods add.
    """
    for file in visible_files(folder, f"{LOCALES}/*"):
        if file.suffix != ".po" and not is_litter(file.name):
            findings.note(file, tr(WRONG_KIND, kind=".po"))
    languages = []
    for found in read_translations(folder):
        if isinstance(found, BadFile):
            findings.faults.append(found)
            continue
        try:
            for message, cause in islice(_broken_entries(found), MOST_NOTES):
                remark = tr("{fault}, so it is skipped", fault=cause)
                findings.note(found.source, remark, _quote(message))
            _check_messages(found, findings, is_in_mods)
        except BadFile as fault:
            findings.faults.append(fault)
        else:
            languages.append(own_name(found.code))
    if languages:
        findings.changes.append(tr("Translations: {names}", names=listed(languages)))


def _check_messages(file: PoFile, findings: ModFindings, is_in_mods: Callable[[str], bool]) -> None:
    """Note the entries whose English is nowhere in the game, as when it is misspelt."""
    from shardkeep.text.catalogues import forms_of, is_translated

    messages = [forms_of(entry.id)[0] for entry in _entries(file) if is_translated(entry)]
    strays = [it for it in messages if it not in _game_messages() and not is_in_mods(it)]
    for message in strays[:MOST_NOTES]:
        meant = nearest(message, _game_messages(), MESSAGE_LIKENESS)
        remark = suggesting(tr("the game has no such message"), meant and _quote(meant))
        findings.note(file.source, remark, _quote(message))
    if len(strays) == len(messages) > 0:
        cause = tr(
            "it translates no message of the game's; correct each msgid, or name the mod that it "
            "translates in needs"
        )
        raise BadFile(file.source, cause)


def _quote(message: str) -> str:
    return repr(clipped(message, LONGEST_QUOTE))


@cache
def _game_messages() -> frozenset[str]:
    """The English of all the game's messages, read from one shipped catalogue."""
    from shardkeep.text.catalogues import forms_of, parse_po

    file = min(SHIPPED_LOCALES.glob("*.po"))
    return frozenset(forms_of(entry.id)[0] for entry in parse_po(read_text(file), str(file)))


def _broken_entries(file: PoFile) -> Iterator[tuple[str, str]]:
    from shardkeep.text.catalogues import broken_entries

    return broken_entries(_entries(file), file.code)


@lru_cache(1)
def _entries(file: PoFile) -> "Catalog":
    from shardkeep.text.catalogues import parse_po  # Babel is slow to import

    return parse_po(file.text, file.source)
