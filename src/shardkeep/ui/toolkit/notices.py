"""The one queue that places every toast, banner, hint and floating number.

As a screen draws, it says what must stay clear and offers its notices. When it has finished, each
notice in order of rank gets the free place nearest to the one that it asked for, or else waits.
"""

import math
from collections.abc import Callable, Iterable
from enum import IntEnum

import msgspec
from pygame import FRect

from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Controls
from shardkeep.ui.toolkit.free_room import nearest_free

TALLEST_CONTROL = 200  # a taller one is a map, a list or a background, and may be covered
TRIES = 150  # places that are looked at for one notice
THRONG, THRONG_TRIES = 30, 24  # among more fighters than this, there is no gap worth seeking
ELBOW_ROOM = 40  # that a notice looks for beside a fighter, so that one step does not dislodge it
SINKING, SINKING_TRIES = 120, 4  # how far a banner moves down, rather than off its centre
RETRY_SECONDS = 0.4  # that a notice waits when it has no room
STAY_SECONDS = 2.0  # that it stays where it has moved to, before it may go back

Paint = Callable[[FRect], object]  # draws a notice in the box that it has been given
Floating = Callable[[list[FRect]], None]  # draws words clear of these boxes, and adds its own


class Rank(IntEnum):
    """Who chooses a place first. Floating text comes after all of these."""

    TOAST = 0  # it answers the player, so it never waits
    BANNER = 1
    HINT = 2
    ACHIEVEMENT = 3


class Offer(msgspec.Struct):
    rank: Rank
    wish: FRect
    paint: Paint


class Place(msgspec.Struct):
    wish: FRect
    box: FRect | None  # None while the notice waits
    since: float


class Notices:
    """Boxes are in the units of the top screen's canvas, unless a call names another canvas."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.tooltip = FRect()  # as last drawn
        self._fixed: list[tuple[Canvas, Iterable[FRect]]] = []
        self._fighters: list[tuple[Canvas, Iterable[FRect]]] = []
        self._crowds: list[tuple[Canvas, Iterable[FRect]]] = []
        self._offers: dict[str, Offer] = {}
        self._floating: list[Floating] = []
        self._places: dict[str, Place] = {}

    def begin_frame(self) -> None:
        self._fixed, self._fighters, self._offers, self._floating = [], [], {}, []
        self._crowds = []

    def keep_clear(self, canvas: Canvas, *boxes: FRect) -> None:
        """Keep notices off these panels, bars or words in this frame. Controls need no call."""
        self._fixed.append((canvas, boxes))

    def keep_fighters_clear(self, canvas: Canvas, boxes: Iterable[FRect]) -> None:
        """The same for figures. A generator is run only in a frame that has a notice to place."""
        self._fighters.append((canvas, boxes))

    def keep_crowd_clear(self, canvas: Canvas, boxes: Iterable[FRect]) -> None:
        """A part of the scene that banners and hints keep off, and floating text may cross."""
        self._crowds.append((canvas, boxes))

    def show(self, name: str, wish: FRect, paint: Paint, rank: Rank = Rank.BANNER) -> None:
        """Offer a notice for this frame. `paint` is called after the screen draws, if at all."""
        self._offers[name] = Offer(rank, wish, paint)

    def show_floating(self, draw: Floating) -> None:
        self._floating.append(draw)

    def box_of(self, name: str) -> FRect | None:
        """Where it was last drawn, or None if it waits: then its time should stand still."""
        place = self._places.get(name)
        return place.box if place else None

    def draw(self, canvas: Canvas, now: float) -> None:
        earlier, self._places = self._places, {}
        tooltip, self.tooltip = self.tooltip, FRect()
        if not (self._offers or self._floating):
            return
        controls = self._controls.boxes(TALLEST_CONTROL)
        taken = _converted(self._fixed, canvas) + controls
        if tooltip:
            taken.append(tooltip)
        fighters = _converted(self._fighters, canvas)
        everyone = fighters + _converted(self._crowds, canvas) if self._offers else fighters
        for name, offer in sorted(self._offers.items(), key=lambda named: named[1].rank):
            place = _place(offer, earlier.get(name), taken, everyone, canvas, now)
            if offer.rank == Rank.TOAST and not place.box:
                at_top = offer.wish.move_to(top=0)  # where a crowded screen has only its title
                place.box = _first_free(at_top, [taken, controls], canvas.area, TRIES) or at_top
            self._places[name] = place
            if place.box:
                offer.paint(place.box.copy())
                taken.append(place.box)
        taken += fighters
        for draw in self._floating:
            draw(taken)


def _place(
    offer: Offer,
    last: Place | None,
    fixed: list[FRect],
    fighters: list[FRect],
    canvas: Canvas,
    now: float,
) -> Place:
    """A notice keeps its place for as long as it can, since words that move are hard to read."""
    wish, is_urgent, area = offer.wish, offer.rank == Rank.TOAST, canvas.area
    if last and last.wish == wish:
        if last.box is None:
            if now - last.since < RETRY_SECONDS:
                return last
        elif last.box.collidelist(fighters) >= 0 and not is_urgent:
            return Place(wish, None, now)
        elif last.box.collidelist(fixed + fighters) < 0 and area.contains(last.box):
            if last.box == wish or now - last.since < STAY_SECONDS:
                return last
            is_home_free = wish.collidelist(fixed + _widened(fighters)) < 0 and area.contains(wish)
            return Place(wish, wish if is_home_free else last.box, now)
        elif is_urgent and now - last.since < RETRY_SECONDS and area.contains(last.box):
            return last
        elif offer.rank == Rank.ACHIEVEMENT:  # it can wait for whatever pushed it to settle
            return Place(wish, None, now)
    if offer.rank >= Rank.HINT and canvas.load.is_heavy:
        return Place(wish, None, now - RETRY_SECONDS)
    is_banner = offer.rank == Rank.BANNER and area.contains(wish)
    choices = [fixed + _widened(fighters), fixed + fighters] if fighters else [fixed]
    tries = THRONG_TRIES if len(fighters) > THRONG else TRIES
    column = area.clip(wish.left - 1, wish.top - 1, wish.w + 2, wish.h + SINKING)
    below = nearest_free(wish, choices[0], column, SINKING_TRIES, SINKING) if is_banner else None
    return Place(wish, below or _first_free(wish, choices, area, tries), now)


def _first_free(wish: FRect, choices: list[list[FRect]], area: FRect, tries: int) -> FRect | None:
    """A place clear of the first choice of boxes, or failing that of the next."""
    found = (nearest_free(wish, taken, area, tries, math.inf) for taken in choices)
    return next(filter(None, found), None)


def _widened(fighters: list[FRect]) -> list[FRect]:
    return [box.inflate(2 * ELBOW_ROOM, ELBOW_ROOM) for box in fighters]


def _converted(declared: list[tuple[Canvas, Iterable[FRect]]], to: Canvas) -> list[FRect]:
    found: list[FRect] = []
    for canvas, boxes in declared:
        ratio = canvas.scale / to.scale
        found += boxes if ratio == 1 else [scaled(box, ratio) for box in boxes]
    return found


def scaled(box: FRect, ratio: float) -> FRect:
    """The same part of the window, in the units of another canvas."""
    return FRect(box.x * ratio, box.y * ratio, box.w * ratio, box.h * ratio)
