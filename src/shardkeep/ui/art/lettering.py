"""Sets text in the game's two typefaces. Sizes here are in pixels."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import Literal

import fontpkg_lilita_one
import fontpkg_varela_round
import pygame

from shardkeep.engine.user_text import clipped
from shardkeep.ui.art.palette import INK

Face = Literal["heading", "body"]
FILES = {
    "heading": fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf",
    "body": fontpkg_varela_round.ROOT / "files" / "VarelaRound-Regular.ttf",
}
MOST_LETTERS = 2000  # of any one text; no window has room for more
MOST_ROWS = 18  # of a paragraph, so that a dialog's buttons stay in the smallest window


@lru_cache(maxsize=128)
def font(face: Face, size: int, outline: int = 0) -> pygame.Font:
    """Each outline width has a font of its own, as changing it discards the cached glyphs."""
    loaded = pygame.Font(FILES[face], size)
    loaded.outline = outline
    return loaded


def printable(text: str) -> str:
    """Names come from other people's files, and may hold anything, at any length."""
    text = clipped(text, MOST_LETTERS)
    if text.isprintable():
        return text
    spaced = re.sub(r"[^\S\n]", " ", text)  # such as the no-break spaces of a web page
    return "".join(c for c in spaced if c.isprintable() or c == "\n")


def line(text: str, face: Face, size: int, colour: str, outline: int) -> pygame.Surface:
    text = printable(text)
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
    text, room = printable(text), width - 2 * outline
    while size > smallest and font(face, size).size(text)[0] > room:
        size -= 1
    measure = font(face, size).size
    if measure(text)[0] > room:
        lengths = range(3, len(text))
        fitting = bisect_right(lengths, room, key=lambda most: measure(clipped(text, most))[0])
        text = clipped(text, 2 + fitting)
    return line(text, face, size, colour, outline)


def paragraph(text: str, size: int, colour: str, width: int, is_centred: bool) -> pygame.Surface:
    body = font("body", size)
    body.align = pygame.FONT_CENTER if is_centred else pygame.FONT_LEFT
    picture = body.render(printable(text) or " ", True, colour, wraplength=width)
    row = body.get_linesize()
    if picture.height < (MOST_ROWS + 0.5) * row:
        return picture
    cut = pygame.Surface((picture.width, MOST_ROWS * row), pygame.SRCALPHA)
    cut.blit(picture, (0, 0), (0, 0, picture.width, (MOST_ROWS - 1) * row))
    cut.blit(body.render("…", True, colour), (0, (MOST_ROWS - 1) * row))
    return cut


def banded(text: str, size: int, outline: int, *bands: tuple[float, str]) -> pygame.Surface:
    """A heading in horizontal bands of colour, each starting that share of the way down."""
    picture = line(text, "heading", size, INK, outline)
    for start, colour in bands:
        letters = font("heading", size).render(text, True, colour)
        top = round(letters.height * start)
        area = (0, top, letters.width, letters.height)
        picture.blit(letters, (outline, outline + (outline + 1) // 2 + top), area)
    return picture
