"""Small pictures for tests, and ways to look at what the game makes of them."""

import io

import pygame

from shardkeep.engine.content.mods import Mod
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.media_checks import media_faults

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body, page='viewBox="0 0 100 100"', prologue=""):
    return f"{prologue}<svg {NAMESPACES} {page}>{body}</svg>"


def png(*rows):
    """A PNG from rows of colours."""
    picture, file = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA), io.BytesIO()
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            picture.set_at((x, y), colour)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def as_files(drawing):
    if isinstance(drawing, bytes):
        return {"sprites/slug.png": drawing}
    return {"sprites/slug.svg": drawing.encode()}


def sprite_faults(drawing, draws=True):
    """The place and the cause of each fault in an SVG's text or a PNG's bytes."""
    remarks = media_faults(as_files(drawing), draws=draws)
    return [(remark.place, remark.cause) for remark in remarks if remark.is_fault]


def sprites_with(*mods):
    sprites = Sprites()
    sprites.use_mods([Mod("mine", media=files) for files in mods])
    return sprites


def drawn(drawing):
    """The frame's 100 units, at a pixel each."""
    return sprites_with(as_files(drawing)).get("slug", 112).subsurface(6, 6, 100, 100)


def colour_at(picture, x, y):
    """None where nothing is drawn."""
    return colour.hex[:7] if (colour := picture.get_at((x, y))).a else None


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")
