"""The numbers and words that rise from a fighter and fade, wherever the notices leave room."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.free_room import nearest_free
from shardkeep.ui.toolkit.notices import scaled
from shardkeep.ui.toolkit.screen import Ui

T = TypeVar("T")  # an anchor: where a text starts, in the campaign's own coordinates

MOST = 24  # texts at once; the oldest gives way
MERGE_SECONDS = 0.35  # for which a text that is up takes in its repeats
PATIENCE = 1.0  # seconds that a text waits for room before it is too late to mean anything
RETRY_SECONDS = 0.1
TRIES, SEARCHES = 12, 2  # places looked at for one text, and texts that look in one frame
NEW_MS = 0.1  # for lettering a text and finding its place
NUDGE, NUDGE_TRIES = 20, 4  # how far a text that is up may be pushed in one frame
READ_SECONDS = 0.3  # after these, a text that is crowded out has been seen, and goes
CROWD_STAY = 1.6  # times the usual, for a text with a count, which also seeks its place further off
SPACE = 8  # so that two numbers side by side are not read as one
INK_SHARE = 0.8  # of a line's height; the rest is blank


@dataclass(slots=True, eq=False)
class Label(Generic[T]):
    template: str
    amount: float | None
    anchor: T
    owner: object
    colour: str
    size: int
    seconds: float
    text: str = ""
    count: int = 1  # of the owners that it stands for
    age: float = 0  # seconds for which it has been seen
    waited: float = 0
    next_try: float = 0
    shift: Point = (0, 0)  # from its anchor, to where there was room
    lettered: tuple[str, int] = ("", 0)  # the text and size that were last drawn
    is_overdue: bool = False  # a frame had no time to letter it
    box: FRect | None = None  # as last drawn; None while it waits

    @property
    def words(self) -> str:
        return self.text if self.count == 1 else f"{self.text} ×{self.count}"


def whole(amount: float) -> int:
    """An amount's size, rounded to a whole number that is 0 only for 0."""
    return max(1, math.floor(abs(amount) + 0.5)) if amount else 0


class FloatingText(Generic[T]):
    """One screen's floating text. It runs on real time, to be legible at any game speed."""

    def __init__(
        self, ui: Ui, seconds: float = 0.9, rise: float = 18, reach: float = 220, crowd: int = MOST
    ) -> None:
        """A text lasts `seconds`, and stands no further than `reach` from its anchor.

        When `crowd` or more owners get the same text at once, it is shown once, with a count.
        """
        self._crowd = crowd
        self._ui, self._seconds, self._rise, self._reach = ui, seconds, rise, reach
        self._labels: deque[Label[T]] = deque(maxlen=MOST)
        self._drawn_at = ui.time

    def add(
        self,
        text: str,
        anchor: T,
        colour: str,
        size: int,
        *,
        amount: float | None = None,
        owner: object = None,
        seconds: float | None = None,
    ) -> None:
        """With an `amount`, the text is an untranslated template such as "+{amount} gold".

        Repeats for one `owner` (or else, at one anchor) merge, and their amounts add up.
        """
        if not self._labels:
            self._drawn_at = self._ui.time
        owner = anchor if owner is None else owner
        for label in self._labels:
            is_repeat = (label.template, label.colour, label.owner) == (text, colour, owner)
            if is_repeat and (label.age < MERGE_SECONDS or amount is None):
                label.size, label.waited = max(size, label.size), 0
                if amount is None:
                    label.age = min(label.age, label.seconds / 2)
                else:
                    label.amount = amount + (label.amount or 0)
                break
        else:
            label = Label(text, amount, anchor, owner, colour, size, seconds or self._seconds)
            self._labels.append(label)
        label.text = text if label.amount is None else tr(text, amount=whole(label.amount))
        self._gather(label)

    def _gather(self, label: Label[T]) -> None:
        look = (label.text, label.colour)
        alike = [it for it in self._labels if not it.age and (it.text, it.colour) == look]
        if not label.age and (count := sum(it.count for it in alike)) >= self._crowd:
            alike[0].count, alike[0].owner = count, object()
            alike[0].seconds = max(label.seconds, self._seconds * CROWD_STAY)
            for other in alike[1:]:
                self._labels.remove(other)

    def clear(self) -> None:
        self._labels.clear()

    def showing(self) -> list[tuple[str, FRect]]:
        """Each text as last drawn, and the part of the screen that it had."""
        return [(label.words, label.box) for label in self._labels if label.box]

    def draw(
        self, canvas: Canvas, locate: Callable[[T], Point], within: FRect | None = None
    ) -> None:
        """`locate` gives the point of the canvas that an anchor's text would like to stand on."""
        if self._labels:
            self._ui.notices.show_floating(partial(self._paint, canvas, locate, within))

    def _paint(
        self, canvas: Canvas, locate: Callable[[T], Point], within: FRect | None, taken: list[FRect]
    ) -> None:
        ui, ratio = self._ui, canvas.scale / self._ui.canvas.scale
        passed, self._drawn_at = ui.time - self._drawn_at, ui.time
        area, searches = scaled(within or canvas.area, ratio), SEARCHES
        spare = True  # however busy the frame is, one text that has waited is lettered
        rise = 0 if ui.settings.reduced_motion else self._rise * ratio
        for label in list(self._labels):
            if label.age + passed >= label.seconds or label.waited + passed > PATIENCE + label.age:
                self._labels.remove(label)
                continue
            if label.lettered != (label.words, label.size) and (
                canvas.load.allows(NEW_MS) or (spare and label.is_overdue)
            ):
                label.lettered, spare = (label.words, label.size), False
            label.is_overdue = label.lettered != (label.words, label.size)
            if label.box is None and (ui.time < label.next_try or not label.lettered[0]):
                label.waited += passed
                continue
            words = canvas.lettering(*label.lettered, label.colour, "heading", is_outlined=True)
            (x, y), (width, height) = locate(label.anchor), ui.canvas.measure(words)
            width, height, share = width + SPACE, height * INK_SHARE, label.age / label.seconds
            # Its box holds the rest of its way up too, so that it rises into nothing.
            home = FRect(x * ratio - width / 2, y * ratio - height - rise, width, height)
            home.h += rise * (1 - math.sqrt(share))
            box: FRect | None = home.move(label.shift)
            if box and (box.collidelist(taken) >= 0 or not area.contains(box)):
                box = label.box and nearest_free(box, taken, area, NUDGE_TRIES, NUDGE)
                if box is None and label.age >= READ_SECONDS:  # a leap would look like a new hit
                    self._labels.remove(label)
                    continue
                if box is None and searches and ui.time >= label.next_try:
                    searches, label.next_try = searches - 1, ui.time + RETRY_SECONDS
                    effort = max(1, label.seconds / self._seconds)  # news is worth a longer search
                    tries, reach = round(TRIES * effort**2), self._reach * ratio * effort
                    box = nearest_free(home, taken, area, tries, reach)
                label.shift = (box.x - home.x, box.y - home.y) if box else (0, 0)
            label.box = box
            if box is None:
                label.waited += passed
                continue
            label.age += passed
            taken.append(box)
            at = (box.centerx / ratio, (box.bottom - height / 2) / ratio)
            canvas.put(words, at, opacity=min(1, 4 * (1 - share)))
