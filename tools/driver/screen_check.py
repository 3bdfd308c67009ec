"""Finds text that is clipped or cut short, and words that cover something, in the next frame."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial, partialmethod
from itertools import combinations
from typing import Literal, NamedTuple
from unittest.mock import patch

import pygame
from pygame import FRect

from driver.base import Driver
from shardkeep.ui.art import chrome, lettering
from shardkeep.ui.art.typefaces import Face
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.draw_cache import Memo, OverlayMemo
from shardkeep.ui.toolkit.notices import TALLEST_CONTROL, Notices, scaled
from shardkeep.ui.toolkit.screen import Ui

COVERS = {chrome.panel, chrome.parchment, chrome.button, chrome.slot, chrome.keycap}  # opaque
FRAMES = {chrome.panel, chrome.parchment, chrome.button}  # text that is on one must stay on it
SLACK = 2.5  # units by which the outlines of letters may touch
SPIED = {
    Canvas: ("lettering", "wrapped", "put", "box"),
    Notices: ("keep_fighters_clear", "show", "draw"),
}


class Mark(NamedTuple):
    box: FRect
    text: str = ""
    piece: object = None
    # "scene" words move with the world; a "notice" is a banner's box, or a floating text.
    layer: Literal["still", "scene", "notice", "on_notice", "kept_clear"] = "still"


def misprints(driver: Driver) -> list[str]:
    """Clipped or overlapping text on `ui.canvas`. A scrolling scene's own canvas is ignored."""
    marks = [mark for mark in _marks(driver) if mark.layer in ("still", "on_notice")]
    area = driver.ui.canvas.window.inflate(SLACK, SLACK)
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
        if _overlap(one, other):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    return found


def collisions(driver: Driver) -> list[str]:
    """Words that move or come and go, where they cover words, a control, a fighter or a tooltip."""
    marks, area = _marks(driver), driver.ui.canvas.area.inflate(SLACK, SLACK)
    notices = [mark for mark in marks if mark.layer == "notice"]
    boxes = [(i, mark) for i, mark in enumerate(marks) if mark.piece and mark.layer != "on_notice"]
    words = [
        mark
        for index, mark in enumerate(marks)
        if mark.text and mark.layer in ("still", "scene")
        if not any(later > index and _covers(box, mark) for later, box in boxes)
    ]
    found = [f"{mark.text} leaves the window" for mark in notices if not area.contains(mark.box)]
    kept_clear = [mark for mark in marks if mark.layer == "kept_clear"]
    for index, notice in enumerate(notices):
        for other in (*notices[:index], *kept_clear, *words):
            if _overlap(notice, other):
                name = repr(other.text) if other in words else other.text
                found.append(f"{notice.text} covers {name}")
    for one, other in combinations(words, 2):
        if "scene" in (one.layer, other.layer) and _overlap(one, other):
            found.append(f"{one.text!r} crosses {other.text!r}")
    return found


@contextmanager
def noting_cuts_on_sheets(driver: Driver, note: Callable[[str], object]) -> Iterator[None]:
    """Note text cut short on a sheet, such as a card, which no later frame would show."""
    real = Canvas.lettering

    def noted(canvas, text, size, colour, face="body", **style):
        picture = real(canvas, text, size, colour, face, **style)
        is_on_sheet = canvas.surface is not driver.ui.canvas.surface
        if is_on_sheet and style.get("fit") and _is_cut(canvas, picture, text, size, face):
            note(f"{text!r} is cut short")
        return picture

    with patch.object(Canvas, "lettering", noted):
        yield


def _is_cut(canvas: Canvas, picture: pygame.Surface, text: str, size: float, face: Face) -> bool:
    least = lettering.width_of(lettering.printable(text), face, canvas.pixels(min(size, 14)))
    return least * lettering.NARROWEST > picture.width + 1


def _overlap(one: Mark, other: Mark) -> bool:
    return min(one.box.clip(other.box).size) > SLACK


def _covers(later: Mark, mark: Mark) -> bool:
    return later.piece in COVERS and later.box.colliderect(mark.box)


def _marks(driver: Driver) -> list[Mark]:
    """The words and boxes of the top screen, back to front, in layout units."""
    driver.app.frame(0)  # so that a pop-up's backdrop is drawn already
    recorder = Recorder(driver.ui)
    with ExitStack() as stack:
        for kind, names in SPIED.items():
            for name in names:
                spy = partialmethod(partial(getattr(recorder, name), getattr(kind, name)))
                stack.enter_context(patch.object(kind, name, spy))
        stack.enter_context(patch.object(OverlayMemo, "draw", lambda _, key, paint: paint()))
        stack.enter_context(patch.object(Memo, "draw", lambda _, box, key, paint: paint()))
        driver.app.frame(0)
    return [*recorder.marks, Mark(driver.ui.notices.tooltip, "the tooltip", layer="kept_clear")]


class Recorder:
    """Each method stands in for the one of its name in `SPIED`, which it is given as `real`."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self._words, self._layer = ui, {}, "still"
        self.marks: list[Mark] = []

    def lettering(self, real, canvas, text, size, colour, face="body", **style):
        picture = real(canvas, text, size, colour, face, **style)
        is_cut = style.get("fit") and _is_cut(canvas, picture, text, size, face)
        self._words[id(picture)] = (picture, text + "\0" if is_cut else text)
        return picture

    def wrapped(self, real, canvas, text, *style, **named):
        picture = real(canvas, text, *style, **named)
        self._words[id(picture)] = (picture, text)
        return picture

    def put(self, real, canvas, picture, *place, **details):
        covered, main = real(canvas, picture, *place, **details), self._ui.canvas
        if canvas.surface is main.surface and id(picture) in self._words:
            ink = picture.get_bounding_rect(128).move([at * canvas.scale for at in covered.topleft])
            if ink := ink.clip(clip) if (clip := _clip(canvas)) else ink:
                text, layer = self._words[id(picture)][1], self._layer
                if layer == "notice":
                    text = f"the floating {text!r}"
                elif canvas is not main and layer == "still":
                    layer = "scene"
                self.marks.append(Mark(scaled(FRect(ink), 1 / main.scale), text, layer=layer))
        return covered

    def box(self, real, canvas, piece, place, *details, **style):
        real(canvas, piece, place, *details, **style)
        if canvas is self._ui.canvas and piece in COVERS:
            self.marks.append(Mark(place.copy(), piece=piece, layer=self._layer))

    def keep_fighters_clear(self, real, notices, canvas, boxes):
        real(notices, canvas, boxes := list(boxes))
        ratio = canvas.scale / self._ui.canvas.scale
        self.marks += [Mark(scaled(box, ratio), "a fighter", layer="kept_clear") for box in boxes]

    def show(self, real, notices, name, wish, paint, *rank, **details):
        def record(box):
            self.marks.append(Mark(box.copy(), f"the {name}", layer="notice"))
            self._layer = "on_notice"
            paint(box)
            self._layer = "notice"

        real(notices, name, wish, record, *rank, **details)

    def draw(self, real, notices, canvas, now):
        for control in map(self._ui.controls.find, self._ui.controls.names()):
            if control.box.h <= TALLEST_CONTROL:
                name = f"the control {control.name!r}"
                self.marks.append(Mark(control.box, name, layer="kept_clear"))
        self._layer = "notice"
        real(notices, canvas, now)
        self._layer = "still"


def _clip(canvas: Canvas) -> pygame.Rect | None:
    clip = canvas.surface.get_clip()
    return None if clip == canvas.surface.get_rect() else clip
