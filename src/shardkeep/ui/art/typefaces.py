"""Which font draws each letter: the game's own two, then wider ones, then the system's."""

from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import fontpkg_lilita_one
import fontpkg_varela_round
import pygame

if TYPE_CHECKING:  # it is kept off the start-up path, as are the wider fonts
    from pygame import freetype

Face = Literal["heading", "body"]


class Typeface(NamedTuple):
    path: Path
    number: int = 0  # of a face in its file, as FreeType counts them
    scale: float = 1  # to match the size of the game's own letters


def _packaged(root: Path, file: str, weight: int = 0, scale: float = 1) -> Typeface:
    """`weight` counts a variable font's named instances, from the thinnest."""
    return Typeface(root / "files" / file, weight << 16, scale)


OWN: dict[Face, Typeface] = {
    "heading": _packaged(fontpkg_lilita_one.ROOT, "LilitaOne-Regular.ttf"),
    "body": _packaged(fontpkg_varela_round.ROOT, "VarelaRound-Regular.ttf"),
}
SYSTEM_NAMES = (  # as pygame spells them; Chinese, Japanese, Korean, and then any other letter
    *("notosanscjksc", "notosanssc", "sourcehansanssc", "microsoftyahei", "pingfang"),
    *("hiraginosansgb", "stheitimedium", "wenquanyimicrohei", "wenquanyizenhei", "simsun"),
    *("yugothic", "meiryo", "msgothic", "hiraginosans", "notosanscjkjp", "ipagothic"),
    *("malgungothic", "applesdgothicneo", "nanumgothic", "droidsansfallback"),
    *("segoeui", "segoeuisymbol", "arialunicode", "notosans", "dejavusans"),
)
MOST_FACES = 16  # looked at in one collection


@cache
def opened(typeface: Typeface) -> "freetype.Font":
    from pygame import freetype

    freetype.init()
    font = freetype.Font(typeface.path, font_index=typeface.number)
    font.origin = True
    return font


@cache
def has_letter(typeface: Typeface, letter: str) -> bool:
    return opened(typeface).get_metrics(letter, size=16)[0] is not None


def is_own(text: str, face: Face) -> bool:
    """Whether the game's own font draws all of it."""
    return text.isascii() or all(has_letter(OWN[face], it) for it in set(text) - {"\n"})


@cache
def bundled(face: Face) -> tuple[Typeface, ...]:
    """Nunito has extended Latin, Vietnamese and Cyrillic, and Comfortaa has Greek."""
    import fontpkg_comfortaa
    import fontpkg_nunito

    is_heading = face == "heading"
    return (
        OWN[face],
        _packaged(fontpkg_nunito.ROOT, "Nunito[wght].ttf", *((8, 0.9) if is_heading else (5, 1))),
        _packaged(fontpkg_comfortaa.ROOT, "Comfortaa[wght].ttf", 5, 0.9),
        OWN["body"],
    )


@cache
def typeface_for(letter: str, face: Face) -> Typeface | None:
    """The system's fonts are looked for only when no bundled one has the letter."""
    for found in (bundled(face), _installed(face)):
        if typeface := next((it for it in found if has_letter(it, letter)), None):
            return typeface
    return None


def can_draw(text: str) -> bool:
    return text.isascii() or all(typeface_for(letter, "body") for letter in text)


def _installed(face: Face) -> Iterator[Typeface]:
    for name in SYSTEM_NAMES:
        if typeface := _system_typeface(name, is_bold=face == "heading"):
            yield typeface


@cache
def _system_typeface(name: str, *, is_bold: bool) -> Typeface | None:
    """A system font by name. From a collection, the Simplified Chinese face is preferred."""
    if name not in pygame.font.get_fonts() or not (path := pygame.font.match_font(name, is_bold)):
        return None
    faces = list(takewhile(_opens, (Typeface(Path(path), at, 0.95) for at in count())))
    return next((it for it in faces if opened(it).name.endswith(" SC")), next(iter(faces), None))


def _opens(typeface: Typeface) -> bool:
    try:
        return typeface.number < MOST_FACES and opened(typeface).scalable
    except (OSError, pygame.error):
        return False
