"""Measures and draws a line that the game's own font lacks some letter of. Sizes are in pixels."""

import math
from functools import lru_cache
from itertools import groupby

import pygame

from shardkeep.ui.art.typefaces import Face, Typeface, bundled, has_letter, opened, typeface_for

NO_LETTER = "\uffff"  # a font draws a box for it
missing: set[str] = set()  # the letters that have been drawn as boxes


def width(text: str, face: Face, size: int) -> int:
    return math.ceil(sum(_advance(typeface, it, size) for typeface, it in _letters(text, face)))


def render(text: str, face: Face, size: int, colour: str, like: pygame.Font) -> pygame.Surface:
    """Draw a line with the baseline and height of `like`, or taller if an accent needs it."""
    runs = [
        (typeface, "".join(letter for _, letter in run))
        for typeface, run in groupby(_letters(text, face), key=lambda pair: pair[0])
    ]
    missing.update(letter for letter in text if not typeface_for(letter, face))
    top = max(opened(it).get_rect(run, size=size * it.scale).top for it, run in runs)
    margin, x = max(0, top - like.get_ascent()), 0.0
    area = (width(text, face, size) + 1, like.get_height() + 2 * margin)
    picture, baseline = pygame.Surface(area, pygame.SRCALPHA), margin + like.get_ascent()
    picture.fill((*pygame.Color(colour)[:3], 0))  # or scaling it would darken its edges
    for typeface, run in runs:
        font = opened(typeface)
        font.render_to(picture, (round(x), baseline), run, colour, size=size * typeface.scale)
        x += sum(_advance(typeface, letter, size) for letter in run)
    return picture


def thickened(letters: pygame.Surface, radius: int) -> pygame.Surface:
    """The letters grown by `radius` on every side, for their outline."""
    picture = pygame.Surface(
        (letters.width + 2 * radius, letters.height + 2 * radius), letters.get_flags()
    )
    steps = range(-radius, radius + 1)
    for ring in (radius, radius / 2):
        offsets = [(x, y) for x in steps for y in steps if abs(math.hypot(x, y) - ring) <= 0.5]
        picture.fblits([(letters, (radius + x, radius + y)) for x, y in offsets])
    return picture


def _letters(text: str, face: Face) -> list[tuple[Typeface, str]]:
    """Each letter's typeface. The one that has most of them is preferred, for an even style."""
    distinct = set(text)
    lead = max(bundled(face), key=lambda it: sum(has_letter(it, letter) for letter in distinct))
    found = {it: lead if has_letter(lead, it) else typeface_for(it, face) for it in distinct}
    box = (bundled(face)[1], NO_LETTER)
    return [(typeface, it) if (typeface := found[it]) else box for it in text]


@lru_cache(maxsize=20_000)
def _advance(typeface: Typeface, letter: str, size: int) -> float:
    font, points = opened(typeface), size * typeface.scale
    metrics = font.get_metrics(letter, size=points)[0]
    return font.get_rect(letter, size=points).right + 1 if metrics is None else metrics[4]
