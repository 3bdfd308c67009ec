"""The ground on which a mini-game is played, and what every staging of one has in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.toolkit.canvas import SMALLEST_TEXT, Canvas, Piece, Point

P = TypeVar("P", bound=Puzzle)
Spot = Vector2  # across a stage 1280 wide, and up from its floor, to at most 350

FLOOR = 70  # from the feet to the bottom of the field
BOSS = Spot(1090, 0)
HAND = Spot(980, 170)  # where the boss's blows come from
CHEST = Spot(40, 90)  # from the hero's feet
REBOUND_SECONDS, TILT_STEP = 0.45, 30


class Blow(NamedTuple):
    """A blow that is on its way to the hero, or has arrived."""

    stopped: float  # the share of it that he answered well
    flown: float  # the share of the way that it has come
    since: float  # seconds since it arrived, which are negative until then


class Stage:
    def __init__(
        self, canvas: Canvas, layout: Layout, time: float, swaps: Mapping[str, str] | None = None
    ) -> None:
        """`time` is 0 under reduced motion, which stops all that is only decoration."""
        self.canvas, self.zoom, self.time = canvas, layout.zoom, time
        self._swaps = swaps or {}
        self._origin = (layout.field.centerx, layout.field.bottom - FLOOR * layout.zoom)

    def at(self, spot: Spot) -> Point:
        return self._origin[0] + (spot.x - 640) * self.zoom, self._origin[1] - spot.y * self.zoom

    def box(self, spot: Spot, width: float, height: float = 0) -> FRect:
        size = (width * self.zoom, (height or width) * self.zoom)
        return FRect((0, 0), size).move_to(center=self.at(spot))

    def hover(self, spot: Spot, index: int = 0, reach: float = 5) -> Spot:
        return spot + Spot(0, reach * math.sin(3 * self.time + 1.7 * index) if self.time else 0)

    def trail(
        self, count: int, speed: float, start: Callable[[int], Spot]
    ) -> Iterator[tuple[int, Spot]]:
        """Particles that stream to the boss's hand, each from its own start, with their numbers."""
        for index in range(count if self.time else 0):
            yield index, start(index).lerp(HAND, (index * 0.618 + self.time * speed) % 1)

    def sprite(self, name: str, spot: Spot, size: float, tilt: float = 0, fade: float = 0) -> None:
        look = Look(tilt=round(tilt / TILT_STEP) * TILT_STEP % 360 if self.time else 0)
        name = self._swaps.get(name, name)
        self.canvas.sprite(name, self.at(spot), size * self.zoom, look, 1 - fade)

    def shape(self, piece: Piece, spot: Spot, size: float, *details: Hashable) -> None:
        self.canvas.shape(piece, self.box(spot, size), *details)

    def glow(self, spot: Spot, size: float, colour: str) -> None:
        self.shape(chrome.glow, spot, size, colour, 0.16)

    def label(self, text: str, spot: Spot, size: float, colour: str = palette.WHITE) -> None:
        self.canvas.heading(text, self.at(spot), max(SMALLEST_TEXT, size * self.zoom), colour)

    def flight(self, blow: Blow, start: Spot, end: Spot) -> tuple[Spot, float] | None:
        """Where a blow is and how far it has faded, until it has gone.

        Parried, it flies back at the boss. Half parried, it glances off over the hero's head.
        Under reduced motion it waits at its start, and then stands where it struck.
        """
        if blow.since < 0:
            return (start.lerp(end, blow.flown**2) if self.time else start), 0
        if (gone := blow.since / REBOUND_SECONDS) >= 1 or (self.time and not blow.stopped):
            return None
        if not self.time:
            return end, gone
        away = Spot(520, 150) if blow.stopped == 1 else Spot(-170, 230)
        return end + away * (1 - (1 - gone) ** 2), gone**2

    def throw(
        self, name: str, size: float, blow: Blow, start: Spot, end: Spot, spin: float = 0
    ) -> Spot | None:
        """Draw a blow in flight. Returns where it is until it strikes, for what it carries."""
        if (flight := self.flight(blow, start, end)) is None:
            return None
        spot, fade = flight
        if self.time and blow.since < 0:
            for lag in (0.8, 0.9):
                behind = start.lerp(end, (blow.flown * lag) ** 2)
                self.sprite(name, behind, size, spin * self.time, fade=1.55 - lag)
        self.sprite(name, spot, size, spin * self.time + 900 * max(0, blow.since), fade)
        return spot if blow.since < 0 else None


class Staging(ABC, Generic[P]):
    how: ClassVar[str]  # what to do, to be passed to `tr`
    props: ClassVar[dict[str, int]]  # the size of each sprite that it draws
    swaps: ClassVar[dict[str, str]] = {}  # the sprites that are drawn in place of some of those
    colour: ClassVar[str]  # of the sparks that its blows strike
    sound: ClassVar[str]  # of a blow setting out
    clip: ClassVar[str] = "cast"  # in which the boss sends it
    rush: ClassVar[float] = 0.32  # seconds that a blow takes to arrive
    hero_scale: ClassVar[float] = 1
    tells_answer: ClassVar[bool] = False  # in its prompt, once it has a score
    is_dodged: ClassVar[bool] = False  # or else its blows are parried

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle

    @classmethod
    def sprites(cls) -> dict[str, int]:
        return {cls.swaps.get(name, name): size for name, size in cls.props.items()}

    @property
    def hero(self) -> Spot:
        return Spot(220, 0)

    def prompt(self) -> str:
        return self.puzzle.scene().prompt

    def outcomes(self) -> list[float]:
        """How much of each blow so far the hero has stopped. Most games have only one."""
        return [] if self.puzzle.score is None else [self.puzzle.score]

    def beat(self) -> object:
        """A value whose every change is heard as a tick, by which the player can keep time."""
        return None

    def impact(self, stopped: float) -> Spot:
        """Where a blow ends."""
        return self.hero + CHEST + Spot(50 if stopped else 0, 0)

    def draw_back(self, stage: Stage) -> None:
        """What stands behind the onlookers."""

    def draw_set(self, stage: Stage) -> None:
        """What stands behind the fighters. It is seen during a pause, so it gives nothing away."""

    @abstractmethod
    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        """Draw the puzzle. Returns where the things that can be pointed at are, by their keys."""


def fan(count: int, left: float, right: float, height: float, rise: float) -> list[Spot]:
    """Spots along an arch, no further apart than looks like a row."""
    pitch = min(130, (right - left) / max(1, count - 1))
    offsets = [index - (count - 1) / 2 for index in range(count)]
    return [
        Spot((left + right) / 2 + n * pitch, height - rise * (2 * n / max(1, count - 1)) ** 2)
        for n in offsets
    ]
