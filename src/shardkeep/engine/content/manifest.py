"""A mod's mod.toml: who made it, its version, and the mods that it needs."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from shardkeep.engine.content.files import convert, parse_toml, read_text
from shardkeep.engine.content.loading import Entry
from shardkeep.engine.content.mod_folders import ModFolder
from shardkeep.engine.content.mods import FORMAT, MANIFEST, name_of, storable
from shardkeep.engine.errors import BadFile, shown
from shardkeep.engine.translation import tr
from shardkeep.engine.user_text import clipped

LONGEST_NAME = 80  # letters that are shown
MOST_NEEDS = 100
_NEED = re.compile(r"(?P<name>[^<>=]{1,200})(?:>=\s*v?(?P<least>\d{1,9}(?:\.\d{1,9}){0,5})\s*)?")


class Manifest(Entry, frozen=True):
    format: int = FORMAT
    name: str = ""
    description: str = ""
    author: str | list[str] = ""
    version: str | int | float = ""
    needs: list[str] | str = []  # each a mod's name, or its folder's, and perhaps `>= VERSION`


class Need(NamedTuple):
    name: str
    least: str = ""  # version

    def __str__(self) -> str:
        return f"{self.name} >= {self.least}" if self.least else self.name


class ModIdentity(NamedTuple):
    """A mod's names, version and needs, which decide the order of loading."""

    path: Path
    name: str
    aliases: frozenset[str] = frozenset()  # by which others may need it
    version: str = ""
    needs: tuple[Need, ...] = ()
    title: str = ""  # the name in its manifest, if that gives one
    author: str = ""

    def is_called(self, name: str) -> bool:
        return _plain(name) in self.aliases

    def meets(self, need: Need) -> bool:
        return self.is_called(need.name) and _numbers(self.version) >= _numbers(need.least)

    def is_edition_of(self, other: "ModIdentity", folder: str) -> bool:
        """Whether two mods from folders of this name are versions of one, by title and author."""
        ours, theirs = ({*map(_plain, re.split("[,&]| and ", it.author))} for it in (self, other))
        is_same_author = not (self.author and other.author and ours.isdisjoint(theirs))
        return is_same_author and _plain(self.title or folder) == _plain(other.title or folder)


def identify_mod(mod: ModFolder) -> ModIdentity:
    """Read a mod's manifest leniently, as play does: a bad name or version is no error."""
    file = mod.folder / MANIFEST
    data = parse_toml(read_text(file), str(file)) if file.exists() else {}
    name = one_line(data.get("name"))
    names = (name, name_of(mod.folder), storable(mod.path.stem if mod.path.is_file() else ""))
    return ModIdentity(
        mod.path,
        clipped(name, LONGEST_NAME) or name_of(mod.folder),
        frozenset(filter(None, map(_plain, names))),
        clipped(one_line(data.get("version")), LONGEST_NAME),
        parse_needs(data.get("needs", []), file),
        name,
        one_line(data.get("author")),
    )


def parse_needs(written: object, file: Path) -> tuple[Need, ...]:
    texts = convert(
        [written] if isinstance(written, str) else written, list[str], str(file), "needs"
    )
    if len(texts) > MOST_NEEDS:
        raise BadFile(file, tr("a mod needs at most {limit} others", limit=MOST_NEEDS), "needs")
    needs = []
    for text in filter(str.strip, texts):
        if not (match := _NEED.fullmatch(text)):
            cause = tr("write 'wolves' or 'wolves >= 1.2', not {text}", text=shown(text))
            raise BadFile(file, cause, "needs")
        needs.append(Need(one_line(match["name"]), match["least"] or ""))
    return tuple(needs)


def one_line(value: object) -> str:
    """A text, a number or a list of texts as one line. Anything else is blank."""
    if isinstance(value, list):
        return ", ".join(one_line(part) for part in value if isinstance(part, str))
    if isinstance(value, int | float):
        return shown(value)
    return " ".join(value.split()) if isinstance(value, str) else ""


def _plain(name: str) -> str:
    """`the_pack`, `the-pack` and `The Pack` are one name."""
    return " ".join(re.split(r"[\s_-]+", unicodedata.normalize("NFC", name).casefold())).strip()


def _numbers(version: str) -> list[int]:
    """`v1.10.0-beta` is [1, 10], which is later than [1, 9]."""
    found = re.search(r"\d+(?:\.\d+)*", version)
    numbers = [int(part) for part in found[0].split(".")] if found else []
    while numbers and numbers[-1] == 0:
        numbers.pop()
    return numbers
