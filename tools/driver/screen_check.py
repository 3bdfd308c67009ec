"""Finds text that is clipped, cut short or printed over other text, in the next frame."""

from contextlib import ExitStack
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import FRect

from driver.base import Driver
from shardkeep.ui.art import chrome, lettering
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.draw_cache import Memo, OverlayMemo

COVERS = {chrome.panel, chrome.parchment, chrome.button, chrome.slot, chrome.keycap}  # opaque
FRAMES = {chrome.panel, chrome.parchment, chrome.button}  # text that is on one must stay on it
SLACK = 2.5  # units by which the outlines of letters may touch


class Mark(NamedTuple):
    box: FRect
    text: str = ""
    piece: object = None


def misprints(driver: Driver) -> list[str]:
    """Only what is drawn on `ui.canvas` counts: a scene that scrolls has a canvas of its own."""
    marks, area = _marks(driver), driver.ui.canvas.area.inflate(SLACK, SLACK)
    found, seen = [], []
    for index, mark in enumerate(marks):
        if mark.piece in FRAMES and not area.contains(mark.box):
            found.append(f"a {mark.piece.__name__} at {pygame.Rect(mark.box)} leaves the window")
        if not mark.text or any(_covers(later, mark) for later in marks[index + 1 :]):
            continue
        seen.append(mark)
        beneath = [m for m in marks[:index] if m.piece and m.box.collidepoint(mark.box.center)]
        if mark.text.endswith("\0"):
            found.append(f"{mark.text[:-1]!r} is cut short")
        elif not area.contains(mark.box):
            found.append(f"{mark.text!r} leaves the window")
        elif beneath and beneath[-1].piece in FRAMES:
            if not beneath[-1].box.inflate(SLACK, SLACK).contains(mark.box):
                found.append(f"{mark.text!r} runs off its {beneath[-1].piece.__name__}")
    for one, other in combinations(seen, 2):
        if min(one.box.clip(other.box).size) > SLACK:
            found.append(f"{one.text!r} overlaps {other.text!r}")
    return found


def _covers(later: Mark, mark: Mark) -> bool:
    return later.piece in COVERS and later.box.colliderect(mark.box)


def _marks(driver: Driver) -> list[Mark]:
    """The words and boxes of the top screen, back to front, in layout units."""
    ui, marks, words = driver.ui, [], {}
    real = {name: getattr(Canvas, name) for name in ("lettering", "wrapped", "put", "box")}

    def letter(canvas, text, size, colour, face="body", **style):
        picture = real["lettering"](canvas, text, size, colour, face, **style)
        least = lettering.font(face, canvas.pixels(min(size, 14))).size(text.replace("\0", ""))[0]
        is_cut = style.get("fit") and least > picture.width + 1
        words[id(picture)] = (picture, text + "\0" if is_cut else text)
        return picture

    def wrap(canvas, text, *style):
        picture = real["wrapped"](canvas, text, *style)
        words[id(picture)] = (picture, text)
        return picture

    def put(canvas, picture, *place, **details):
        covered = real["put"](canvas, picture, *place, **details)
        if canvas is ui.canvas and id(picture) in words:
            ink = picture.get_bounding_rect(128).move([at * canvas.scale for at in covered.topleft])
            if ink := ink.clip(clip) if (clip := _clip(canvas)) else ink:
                marks.append(Mark(FRect([at / canvas.scale for at in ink]), words[id(picture)][1]))
        return covered

    def box(canvas, piece, place, *details, **style):
        real["box"](canvas, piece, place, *details, **style)
        if canvas is ui.canvas and piece in COVERS:
            marks.append(Mark(place.copy(), piece=piece))

    driver.app.frame(0)  # so that a pop-up's backdrop is drawn already
    with ExitStack() as stack:
        for name, spy in {"lettering": letter, "wrapped": wrap, "put": put, "box": box}.items():
            stack.enter_context(patch.object(Canvas, name, spy))
        stack.enter_context(patch.object(OverlayMemo, "draw", lambda _, key, paint: paint()))
        stack.enter_context(patch.object(Memo, "draw", lambda _, box, key, paint: paint()))
        driver.app.frame(0)
    return marks


def _clip(canvas: Canvas) -> pygame.Rect | None:
    clip = canvas.surface.get_clip()
    return None if clip == canvas.surface.get_rect() else clip
