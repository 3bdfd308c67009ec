"""Renders, fits and wraps text in any alphabet. Sizes here are in pixels."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from unicodedata import normalize

import pygame

from shardkeep.engine.user_text import clipped
from shardkeep.ui.art import mixed_lettering
from shardkeep.ui.art.line_breaks import last_break, may_break
from shardkeep.ui.art.palette import INK
from shardkeep.ui.art.typefaces import OWN, Face, is_own

MOST_LETTERS = 2000  # of any one text; no window has room for more
NARROWEST_LETTER = 2  # pixels; it limits how much text is measured for one line
NARROWEST = 0.7  # of its own width, to which a line may be squeezed
MOST_ROWS = 18  # of a paragraph, so that a dialog's buttons stay in the smallest window


@lru_cache(maxsize=128)
def font(face: Face, size: int, outline: int = 0) -> pygame.Font:
    """Each outline width has a font of its own, as changing it discards the cached glyphs."""
    loaded = pygame.Font(OWN[face].path, size)
    loaded.outline = outline
    return loaded


def width_of(text: str, face: Face, size: int) -> int:
    if is_own(text, face):
        return font(face, size).size(text)[0]
    return mixed_lettering.width(text, face, size)


def _letters(text: str, face: Face, size: int, colour: str, outline: int = 0) -> pygame.Surface:
    if is_own(text, face):
        drawing = font(face, size, outline) if outline else font(face, size)
        return drawing.render(text, True, colour)
    letters = mixed_lettering.render(text, face, size, colour, like=font(face, size))
    return mixed_lettering.thickened(letters, outline) if outline else letters


def printable(text: str) -> str:
    """Names come from other people's files, and may hold anything, at any length."""
    return _cleaned(clipped(text, MOST_LETTERS))


def _cleaned(text: str) -> str:
    text = normalize("NFC", text)  # macOS stores accents apart from their letters
    if text.isprintable():
        return text
    spaced = re.sub(r"[^\S\n]", " ", text)  # such as the no-break spaces of a web page
    return "".join(c for c in spaced if c.isprintable() or c == "\n")


def line(text: str, face: Face, size: int, colour: str, outline: int) -> pygame.Surface:
    text = printable(text)
    # The font refuses to draw nothing. Measuring is slow, so the first letter is tried first.
    if not (width_of(text[:1], face, size) or width_of(text, face, size)):
        return pygame.Surface((0, font(face, size).get_height()), pygame.SRCALPHA)
    letters = _letters(text, face, size, colour)
    if not outline:
        return letters
    ink = _letters(text, face, size, INK, outline)
    drop = (outline + 1) // 2
    picture = pygame.Surface((ink.width, ink.height + 2 * drop), pygame.SRCALPHA)
    picture.blit(ink, (0, 2 * drop))
    picture.blit(ink, (0, drop))
    picture.blit(letters, (outline, outline + drop))
    return picture


def fitted(
    text: str, face: Face, size: int, colour: str, outline: int, width: int, smallest: int
) -> pygame.Surface:
    """A line no wider than `width`: smaller if need be, then narrower, and only then cut short."""
    text, room = printable(text), width - 2 * outline
    while (needed := width_of(text, face, size)) > room and size > smallest:
        size -= 1
    if needed * NARROWEST <= room < needed:
        picture = line(text, face, size, colour, outline)
        return pygame.transform.smoothscale(picture, (width, picture.height))
    if needed > room:
        measure = partial(width_of, face=face, size=size)
        lengths = range(3, len(text))
        fitting = bisect_right(lengths, room, key=lambda most: measure(clipped(text, most)))
        text = clipped(text, 2 + fitting)
    return line(text, face, size, colour, outline)


@lru_cache(maxsize=256)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Break text into lines no wider than `width`, at newlines and between words.

    A word wider than that is divided, except in a heading, which is shrunk to fit instead.
    """
    measure, lines = partial(width_of, face=face, size=size), []
    for rest in _cleaned(text).split("\n"):
        while (end := _fitting(rest, measure, width)) < len(rest):
            if place := last_break(rest, end):
                end = place
            elif face == "heading":
                end = next((at for at in range(end, len(rest)) if may_break(rest, at)), len(rest))
            line, rest = rest[:end], rest[end:].lstrip(" ")
            lines.append(line.rstrip(" "))
            if not rest:
                break
        else:
            lines.append(rest)
    return tuple(lines)


def _fitting(text: str, measure: Callable[[str], int], width: int) -> int:
    """How many of its first letters fit in `width`: at least one."""
    most = min(len(text), max(1, width // NARROWEST_LETTER))
    if measure(text[:most]) <= width:
        return most
    return max(1, bisect_right(range(1, most), width, key=lambda n: measure(text[:n])))


def paragraph(text: str, size: int, colour: str, width: int, is_centred: bool) -> pygame.Surface:
    """A block of text as one picture. The game's own font breaks its lines as it draws them."""
    body, text = font("body", size), printable(text) or " "
    if is_own(text, "body"):
        body.align = pygame.FONT_CENTER if is_centred else pygame.FONT_LEFT
        picture = body.render(text, True, colour, wraplength=width)
    else:
        rows = wrap(text, "body", size, width)[: MOST_ROWS + 1]
        picture = _stacked(
            [line(row, "body", size, colour, 0) for row in rows], body.get_linesize(), is_centred
        )
    row = body.get_linesize()
    if picture.height < (MOST_ROWS + 0.5) * row:
        return picture
    cut = pygame.Surface((picture.width, MOST_ROWS * row), pygame.SRCALPHA)
    cut.blit(picture, (0, 0), (0, 0, picture.width, (MOST_ROWS - 1) * row))
    cut.blit(body.render("…", True, colour), (0, (MOST_ROWS - 1) * row))
    return cut


def fitted_paragraph(
    text: str, size: int, colour: str, room: tuple[int, int], is_centred: bool, smallest: int
) -> pygame.Surface:
    """No higher than `room` if it can be: smaller if need be, and then narrower."""
    (width, height), picture = room, paragraph(text, size, colour, room[0], is_centred)
    while picture.height > height and size > smallest:
        picture = paragraph(text, size := size - 1, colour, width, is_centred)
    for share in ((1 + NARROWEST) / 2, NARROWEST):
        if picture.height > height:
            wide = paragraph(text, size, colour, int(width / share), is_centred)
            picture = pygame.transform.smoothscale_by(wide, (share, 1))
    return picture


def _stacked(rows: list[pygame.Surface], pitch: int, is_centred: bool) -> pygame.Surface:
    picture = pygame.Surface((max(row.width for row in rows), pitch * len(rows)), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        left = (picture.width - row.width) // 2 if is_centred else 0
        picture.blit(row, (left, index * pitch + (pitch - row.height) // 2))
    return picture


def banded(text: str, size: int, outline: int, *bands: tuple[float, str]) -> pygame.Surface:
    """A heading in horizontal bands of colour, each starting that share of the way down."""
    picture = line(text, "heading", size, INK, outline)
    for start, colour in bands:
        letters = _letters(text, "heading", size, colour)
        top = round(letters.height * start)
        area = (0, top, letters.width, letters.height)
        picture.blit(letters, (outline, outline + (outline + 1) // 2 + top), area)
    return picture
