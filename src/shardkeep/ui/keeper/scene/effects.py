"""What flies between the fighters, and the sparks, dust and coins that fly from them."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.scene.appearance import Missile
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

Kind = Literal["hit", "parry", "rise", "dust", "coins", "blast"]
SECONDS: dict[Kind, float] = {
    "hit": 0.34,
    "parry": 0.4,
    "rise": 0.7,
    "dust": 0.5,
    "coins": 0.65,
    "blast": 1.7,
}
SCAR_SECONDS = 0.7  # for which reduced motion shows a wound as a steady mark
SHAKE_SECONDS, TILT_STEP = 0.3, 30
STAR = "M50 0 Q54 46 100 50 Q54 54 50 100 Q46 54 0 50 Q46 46 50 0Z"


class Burst(NamedTuple):
    kind: Kind
    on: int  # a fighter
    colour: str
    began: float


class Flight(NamedTuple):
    look: Missile | str  # or the colour of a spell
    source: int
    target: int
    began: float
    lands: float


class Effects:
    def __init__(self) -> None:
        self.bursts: list[Burst] = []
        self.flights: list[Flight] = []
        self.shaken_at = -math.inf

    def draw(
        self, canvas: Canvas, chest_of: Callable[[int], Point | None], clock: float, is_calm: bool
    ) -> None:
        self.bursts = [burst for burst in self.bursts if clock - burst.began < SECONDS["blast"]]
        self.flights = [flight for flight in self.flights if clock < flight.lands]
        for burst in self.bursts:
            if at := chest_of(burst.on):
                draw_burst(canvas, burst.kind, at, burst.colour, clock - burst.began, is_calm)
        for flight in () if is_calm else self.flights:
            start, end = chest_of(flight.source), chest_of(flight.target)
            if start and end and clock >= flight.began:
                _draw_flight(canvas, flight, Vector2(start), Vector2(end), clock)


def shake(canvas: Canvas, area: FRect, age: float) -> None:
    """Jolt what has been drawn so far. Reduced motion must not call it."""
    if 0 <= age < SHAKE_SECONDS:
        reach = canvas.pixels(9) * (1 - age / SHAKE_SECONDS)
        jolt = (round(reach * math.sin(age * 70)), round(reach * 0.6 * math.cos(age * 55)))
        canvas.surface.subsurface(canvas.pixel_box(area).clip(canvas.surface.get_rect())).scroll(
            *jolt
        )


def draw_burst(
    canvas: Canvas, kind: Kind, at: Point, colour: str, age: float, is_calm: bool
) -> None:
    if is_calm:
        if kind in ("hit", "parry") and 0 <= age < SCAR_SECONDS:
            mark = (chrome.SLASH, palette.RED) if kind == "hit" else (STAR, palette.SKY)
            canvas.shape(chrome.glyph, square(at, 84), *mark, 6)
    elif 0 <= (share := age / SECONDS[kind]) < 1:
        _PAINTERS[kind](canvas, Vector2(at), colour, share)


def _ring(centre: Vector2, count: int, reach: float, turn: float = 0) -> list[Point]:
    """Uneven points round a centre."""
    rays = (
        Vector2(reach * (0.7 + index * 0.618 % 0.5), 0).rotate(turn + index * 360 / count)
        for index in range(count)
    )
    return [(centre.x + ray.x, centre.y + ray.y) for ray in rays]


def _hit(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    if share < 0.45:
        star = square((at.x, at.y), 104 if share < 0.2 else 76)
        canvas.shape(chrome.glyph, star, chrome.SPARK, "#ffe28a", 0)
    for point in _ring(at, 8, 30 + 80 * math.sqrt(share), 20):
        canvas.shape(chrome.glyph, square(point, 24), STAR, colour, 0, opacity=2 - 2 * share)


def _parry(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    ring = square((at.x, at.y), 70 + 40 * int(share * 4))
    canvas.shape(chrome.ring, ring, palette.SKY, 5, 0.1, opacity=1 - share)
    _hit(canvas, at, colour, share)


def _rise(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    for index in range(7):
        point = (at.x + index * 37 % 100 - 50, at.y + index * 23 % 60 - 90 * share)
        star = square(point, 18 + index % 3 * 6)
        canvas.shape(chrome.glyph, star, STAR, colour, 0, opacity=2 * math.sin(math.pi * share))


def _dust(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    for index, point in enumerate(_ring(at, 8, 24 + 60 * math.sqrt(share))):
        puff = square(point, 22 + index % 3 * 9)
        canvas.shape(chrome.disc, puff, colour, 0.8, opacity=1 - share)


def _coins(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    for index in range(-2, 3):
        lift = (420 - 50 * abs(index)) * share * (1 - share) - 50 * share
        canvas.sprite("coin", (at.x + index * 36 * share, at.y - lift), 27, opacity=4 - 4 * share)


def _blast(canvas: Canvas, at: Vector2, colour: str, share: float) -> None:
    """A string of small bursts over the body, and then one that throws it apart."""
    for index, point in enumerate(_ring(at, 5, 80, 50)):
        if 0 <= (own := (share - index * 2 % 5 * 0.11) / 0.2) < 1:
            _hit(canvas, Vector2(point), colour, own)
    if (last := (share - 0.6) / 0.4) > 0:
        _dust(canvas, at, palette.WHITE, last)
        for point in _ring(at, 18, 60 + 300 * math.sqrt(last)):
            canvas.shape(chrome.glyph, square(point, 40), STAR, colour, 0, opacity=2 - 2 * last)


_PAINTERS = {
    "hit": _hit,
    "parry": _parry,
    "rise": _rise,
    "dust": _dust,
    "coins": _coins,
    "blast": _blast,
}


def _draw_flight(
    canvas: Canvas, flight: Flight, start: Vector2, end: Vector2, clock: float
) -> None:
    share, look = (clock - flight.began) / (flight.lands - flight.began), flight.look

    def place(share: float, lob: float) -> Point:
        x, y = start.lerp(end, max(0, share))
        return x, y - lob * max(0, share) * (1 - share)

    if isinstance(look, str):
        for lag in (3, 2, 1):
            spark = square(place(share - 0.07 * lag, 260), 36 - 6 * lag)
            canvas.shape(chrome.glyph, spark, STAR, look, 0)
        canvas.shape(chrome.glow, square(place(share, 260), 64), look, 0.45)
        canvas.shape(chrome.glyph, square(place(share, 260), 36), STAR, palette.WHITE, 0)
        return
    tilt = round(look.spin * clock / TILT_STEP) * TILT_STEP % 360
    pose = Look(flipped=(end.x < start.x) != look.faces_left, tilt=tilt)
    canvas.sprite(look.sprite, place(share, 90), look.size, pose)
