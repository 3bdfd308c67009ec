"""Carries the eye from one scene to the next, with a picture of each.

Between the map and an arena the camera dives or rises, and keeps their cells in line. Between the
map and the Gate it closes on the Castle, or draws back. Anything else is a fade.
"""

from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from shardkeep.ui.art import palette

DIVE_SECONDS, GATE_SECONDS, FADE_SECONDS = 1.25, 1.7, 0.35
GATE_ZOOM = 3.5  # of the map, by the time that the Gate has taken its place
GATE_AT = (0.22, 0.42)  # in its scene, as shares of the width and height
SMOOTH_UP_TO = 1920 * 1200  # pixels; a larger picture is scaled the quick way
HALF_SEEN = 0.5  # and so is the fainter of two that are fading into each other
SPARE = 64  # pixels by which a scaled picture may be larger than the screen
NIGHT = pygame.Color(110, 104, 210)
SURROUNDINGS = pygame.Color(96, 86, 124)  # of an arena, as the camera dives


class Shot(NamedTuple):
    """A scene as it was drawn, with the cell on which the camera turns, in pixels."""

    field: str
    picture: pygame.Surface
    cell: FRect | None


def _eased(share: float, start: float = 0, end: float = 1) -> float:
    return pygame.math.smoothstep(0, 1, (share - start) / (end - start))


class HandOff:
    def __init__(self, old: Shot, new: Shot, reach: int, *, is_plain: bool) -> None:
        """An arena reaches `reach` cells from its middle."""
        self._old, self._new, self._reach, self._age = old, new, reach, 0.0
        self._spare = pygame.Surface(old.picture.get_rect().inflate(SPARE, SPARE).size)
        self._is_inward = old.field == "road"
        self._far, self._near = (old, new) if self._is_inward else (new, old)
        self.kind, self._seconds = "fade", FADE_SECONDS
        if self._far.field == "road" and self._far.cell and not is_plain:
            if self._near.field == "gate":
                self.kind, self._seconds = "gate", GATE_SECONDS
            elif self._near.field == "raid" and self._near.cell:
                self.kind, self._seconds = "dive", DIVE_SECONDS

    @property
    def is_over(self) -> bool:
        return self._age >= self._seconds

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, screen: pygame.Surface) -> None:
        share = min(1, self._age / self._seconds)
        depth = share if self._is_inward else 1 - share
        if self.kind == "dive":
            self._draw_dive(screen, depth)
        elif self.kind == "gate":
            self._draw_gate(screen, depth)
        else:
            screen.blit(self._old.picture)
            _blit(screen, self._new.picture, (0, 0), _eased(share))

    def _draw_dive(self, screen: pygame.Surface, depth: float) -> None:
        far, near = self._far, self._near
        assert far.cell
        assert near.cell
        cell = _between(far.cell, near.cell, _eased(depth))
        room = cell.inflate(2 * self._reach * cell.w, 2 * self._reach * cell.h)
        screen.fill(palette.SHADOW)
        opacity = _eased(depth, 0.4, 0.85)
        _draw_scaled(screen, self._spare, far.picture, far.cell, cell, is_rough=opacity > HALF_SEEN)
        _darken_round(screen, room, pygame.Color("white").lerp(SURROUNDINGS, _eased(depth, 0, 0.3)))
        margin = 2 * cell.w * _eased(depth, 0.6, 1)  # the arena's walls, and what lies beyond
        screen.set_clip(room.inflate(margin, margin) if depth < 1 else None)
        _draw_scaled(
            screen,
            self._spare,
            near.picture,
            near.cell,
            cell,
            opacity,
            is_rough=opacity <= HALF_SEEN,
        )
        screen.set_clip(None)

    def _draw_gate(self, screen: pygame.Surface, depth: float) -> None:
        far, whole = self._far, FRect(screen.get_rect())
        gate = FRect(whole.w * GATE_AT[0], whole.h * GATE_AT[1], 1, 1)
        assert far.cell
        if (opacity := _eased(depth, 0.5, 0.8)) < 1:
            castle = far.cell.scale_by(GATE_ZOOM).move_to(center=gate.center)
            screen.fill(palette.SHADOW)
            cell = _between(far.cell, castle, _eased(depth))
            _draw_scaled(
                screen, self._spare, far.picture, far.cell, cell, is_rough=opacity > HALF_SEEN
            )
            dark = pygame.Color("white").lerp(NIGHT, _eased(depth, 0, 0.6))
            screen.fill(dark, special_flags=pygame.BLEND_RGB_MULT)
        closer = gate.scale_by(1 + 0.25 * (1 - _eased(depth, 0.3, 1)))
        _draw_scaled(
            screen,
            self._spare,
            self._near.picture,
            gate,
            closer,
            opacity,
            is_rough=opacity <= HALF_SEEN,
        )


def _between(far: FRect, near: FRect, share: float) -> FRect:
    """The zoom is even to the eye, and turns on one fixed point."""
    side = far.w * (near.w / far.w) ** share
    way = (side - far.w) / (near.w - far.w) if near.w != far.w else share
    centre = Vector2(far.center).lerp(near.center, min(1, max(0, way)))
    return FRect(0, 0, side, side).move_to(center=centre)


def _darken_round(screen: pygame.Surface, room: FRect, colour: pygame.Color) -> None:
    (width, height), lit = screen.size, pygame.Rect(room).clip(screen.get_rect())
    for box in (
        (0, 0, width, lit.top),
        (0, lit.bottom, width, height - lit.bottom),
        (0, lit.top, lit.left, lit.h),
        (lit.right, lit.top, width - lit.right, lit.h),
    ):
        screen.fill(colour, box, pygame.BLEND_RGB_MULT)


def _draw_scaled(
    screen: pygame.Surface,
    spare: pygame.Surface,
    picture: pygame.Surface,
    part: FRect,
    onto: FRect,
    opacity: float = 1,
    *,
    is_rough: bool,
) -> None:
    """So that `part` of the picture falls `onto` the screen. Only what is seen is scaled.

    It is scaled on `spare`, as a new surface of this size takes as long as the scaling.
    """
    zoom = onto.w / part.w
    corner = Vector2(onto.center) - Vector2(part.center) * zoom
    seen = FRect(-corner / zoom, Vector2(screen.size) / zoom)
    source = pygame.Rect(seen.inflate(4, 4)).clip(picture.get_rect())
    if opacity <= 0 or not source:
        return
    is_smooth = not is_rough and screen.width * screen.height <= SMOOTH_UP_TO
    scale = pygame.transform.smoothscale if is_smooth else pygame.transform.scale
    size = (round(source.w * zoom), round(source.h * zoom))
    if size[0] > spare.width or size[1] > spare.height:
        spare = pygame.Surface(size)
    scaled = scale(picture.subsurface(source), size, spare.subsurface((0, 0), size))
    at = corner + Vector2(source.topleft) * zoom
    _blit(screen, scaled, (round(at.x), round(at.y)), opacity)


def _blit(
    screen: pygame.Surface, picture: pygame.Surface, at: tuple[int, int], opacity: float
) -> None:
    alpha = round(255 * opacity)
    picture.set_alpha(alpha if alpha < 255 else None)  # SDL blends at 255 ten times as slowly
    screen.blit(picture, at)
