"""Sets text in the game's two typefaces. Sizes here are in pixels."""

from functools import lru_cache
from typing import Literal

import fontpkg_lilita_one
import fontpkg_varela_round
import pygame

from shardkeep.ui.art.palette import INK

Face = Literal["heading", "body"]
FILES = {
    "heading": fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf",
    "body": fontpkg_varela_round.ROOT / "files" / "VarelaRound-Regular.ttf",
}


@lru_cache(maxsize=128)
def font(face: Face, size: int, outline: int = 0) -> pygame.Font:
    """Each outline width has a font of its own, as changing it discards the cached glyphs."""
    loaded = pygame.Font(FILES[face], size)
    loaded.outline = outline
    return loaded


def _printable(text: str) -> str:
    """Names come from other people's files, and may hold anything."""
    return "".join(c for c in text if c.isprintable() or c == "\n")


def line(text: str, face: Face, size: int, colour: str, outline: int) -> pygame.Surface:
    text = _printable(text)
    if not font(face, size).size(text)[0]:  # the font refuses to draw nothing
        return pygame.Surface((0, font(face, size).get_height()), pygame.SRCALPHA)
    letters = font(face, size).render(text, True, colour)
    if not outline:
        return letters
    ink = font(face, size, outline).render(text, True, INK)
    drop = (outline + 1) // 2
    picture = pygame.Surface((ink.width, ink.height + 2 * drop), pygame.SRCALPHA)
    picture.blit(ink, (0, 2 * drop))
    picture.blit(ink, (0, drop))
    picture.blit(letters, (outline, outline + drop))
    return picture


def fitted(
    text: str, face: Face, size: int, colour: str, outline: int, width: int, smallest: int
) -> pygame.Surface:
    """A line no wider than `width`: smaller if need be, and only then cut short."""
    text, room = _printable(text), width - 2 * outline
    while size > smallest and font(face, size).size(text)[0] > room:
        size -= 1
    while len(text) > 2 and font(face, size).size(text)[0] > room:
        text = text[:-2].rstrip() + "…"
    return line(text, face, size, colour, outline)


def paragraph(text: str, size: int, colour: str, width: int, is_centred: bool) -> pygame.Surface:
    body = font("body", size)
    body.align = pygame.FONT_CENTER if is_centred else pygame.FONT_LEFT
    return body.render(_printable(text) or " ", True, colour, wraplength=width)


def banded(text: str, size: int, outline: int, *bands: tuple[float, str]) -> pygame.Surface:
    """A heading in horizontal bands of colour, each starting that share of the way down."""
    picture = line(text, "heading", size, INK, outline)
    for start, colour in bands:
        letters = font("heading", size).render(text, True, colour)
        top = round(letters.height * start)
        area = (0, top, letters.width, letters.height)
        picture.blit(letters, (outline, outline + (outline + 1) // 2 + top), area)
    return picture
