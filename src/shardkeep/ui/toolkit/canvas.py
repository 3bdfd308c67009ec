"""Draws in layout units, at whatever size the window has, so that text and edges stay sharp."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect

from shardkeep.ui.art import lettering, palette
from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.scenes import load_scene
from shardkeep.ui.art.sprites import PLAIN, Look, Sprites
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.art.svg import bands, rasterise, stretch
from shardkeep.ui.art.typefaces import Face
from shardkeep.ui.toolkit.frame_load import FrameLoad
from shardkeep.ui.toolkit.shading_limit import ShadingLimit

LAYOUT = (1280, 720)  # at the usual UI scale, the canvas is at least this many units each way
COMPACT = (1024, 576)  # and at the largest
SMALLEST_TEXT = 14
CORNERS = 64  # a box piece is drawn no larger than this, then stretched
TALL_BOX = 3 * CORNERS  # a taller one repeats a band, which is quicker than one large picture

Point = tuple[float, float]
Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom"
]
_ANCHORS: dict[Anchor, Point] = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
}
Piece = Callable[..., str]  # SVG markup from a width, a height and any further details


class Canvas:
    def __init__(self, blank: tuple[int, int] | pygame.Surface, sprites: Sprites) -> None:
        self.surface = blank if isinstance(blank, pygame.Surface) else pygame.Surface(blank)
        self.sprites, self.size = sprites, (pixels := self.surface.size)
        self._fit = self.scale = min(pixels[0] / LAYOUT[0], pixels[1] / LAYOUT[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self._views = {(1.0, False, 0.0): self}  # of the same pixels, by zoom, `for_scene` and foot
        self._zoom, self._foot = 1.0, 0.0
        self.cache = PictureCache()
        self.load = FrameLoad(self.cache)
        self.shading = ShadingLimit(sprites, self.load)
        self.recording: list[tuple[pygame.Surface, Point]] | None = None  # records what is `put`

    @property
    def window(self) -> FRect:
        """Its `area`, and any foot below that."""
        return self.area.move_to(h=self.area.h + self._foot)

    def zoomed(self, zoom: float, least: Point = (1, 1), foot: float = 0) -> "Canvas":
        """The same pixels in units `zoom` times the usual, or less if `least` would not fit.

        Its `area` leaves out a strip at the bottom, `foot` units high.
        """
        width, height = (side / self._fit for side in self.size)
        zoom = round(min(zoom, width / least[0], height / (least[1] + foot)), 6)
        return self._view(zoom, foot, is_for_scene=False)

    def for_scene(self) -> "Canvas":
        """This canvas, for words that move with a scene and so may overlap or leave the window."""
        return self._view(self._zoom, self._foot, is_for_scene=True)

    def _view(self, zoom: float, foot: float, *, is_for_scene: bool) -> "Canvas":
        if (view := self._views.get((zoom, is_for_scene, foot))) is None:
            view = self._views[zoom, is_for_scene, foot] = copy(self)
            view._zoom, view._foot, view.scale = zoom, foot, self._fit * zoom
            view.area = FRect(0, 0, self.size[0] / view.scale, self.size[1] / view.scale - foot)
        return view

    def keep_size(self) -> None:
        """Move to pixels of its own, if it was drawing on a window that has been resized."""
        if self.surface.size != self.size:
            surface = pygame.Surface(self.size)
            for view in self._views.values():
                view.surface = surface

    def sheet(self, size: Point, *, is_transparent: bool = False) -> "Canvas":
        """A blank canvas of `size` units at the same scale, for something drawn once and kept."""
        sheet = copy(self)
        pixels = (self.pixels(size[0]), self.pixels(size[1]))
        sheet.surface = (
            pygame.Surface(pixels, pygame.SRCALPHA) if is_transparent else opaque_surface(pixels)
        )
        sheet.area, sheet.load = FRect((0, 0), size), FrameLoad(self.cache)
        sheet.shading = ShadingLimit(self.sprites, sheet.load)
        return sheet

    def pixels(self, length: float) -> int:
        return int(length * self.scale + 0.5) or 1

    def pixel_box(self, box: FRect) -> pygame.Rect:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        return pygame.Rect(left, top, right - left, bottom - top)

    def centred(self, width: float, height: float) -> FRect:
        return FRect(0, 0, width, height).move_to(center=self.area.center)

    def put(
        self, picture: pygame.Surface, at: Point, anchor: Anchor = "center", opacity: float = 1
    ) -> FRect:
        """Draw a finished picture, and return the box it covers."""
        scale, (width, height), (across, down) = self.scale, picture.size, _ANCHORS[anchor]
        x = (at[0] * scale - width * across + 0.5) // 1
        y = (at[1] * scale - height * down + 0.5) // 1
        if opacity >= 1:
            self.surface.blit(picture, (x, y))
            if self.recording is not None:
                self.recording.append((picture, (x, y)))
        else:
            picture.set_alpha(max(0, round(opacity * 255)))
            self.surface.blit(picture, (x, y))
            picture.set_alpha(255)
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def fill(self, box: FRect, colour: str) -> None:
        self.surface.fill(colour, self.pixel_box(box))

    def sprite(
        self, name: str, centre: Point, size: float, look: Look = PLAIN, opacity: float = 1
    ) -> None:
        if self.shading.allows(name, pixels := self.pixels(size), look):
            self.put(self.sprites.get(name, pixels, look), centre, opacity=opacity)

    def scene(self, name: str, size: Point) -> pygame.Surface:
        pixels = (self.pixels(size[0]), self.pixels(size[1]))
        return self.cache.get(load_scene, self.sprites, name, pixels)

    def shape(self, piece: Piece, box: FRect, *details: Hashable, opacity: float = 1) -> None:
        """Draw a piece at its full size."""
        self.put(self.picture(piece, box.size, *details), box.topleft, "topleft", opacity)

    def picture(self, piece: Piece, size: Point, *details: Hashable) -> pygame.Surface:
        scale = self.scale  # `pixels` is written out here and below, for speed
        pixels = (int(size[0] * scale + 0.5) or 1, int(size[1] * scale + 0.5) or 1)
        return self.cache.get(_draw_piece, piece, scale, pixels, details)

    def can_afford(self, piece: Piece, size: Point, *details: Hashable) -> bool:
        """Whether its `picture` is ready, or this frame has time to make it."""
        pixels = (self.pixels(size[0]), self.pixels(size[1]))
        key = (piece, self.scale, pixels, details)
        return self.cache.has(_draw_piece, *key) or self.load.allows_picture(key)

    def box(self, piece: Piece, box: FRect, *details: Hashable, opacity: float = 1) -> None:
        """Draw a piece whose middle is plain, which is quick at any size."""
        scale = self.scale
        pixels = (int(box.w * scale + 0.5) or 1, int(box.h * scale + 0.5) or 1)
        if box.h <= TALL_BOX:
            picture = self.cache.get(_draw_box, piece, scale, pixels, details)
            self.put(picture, box.topleft, "topleft", opacity)
            return
        corners, top = self.pixels(CORNERS), (box.top * scale + 0.5) // 1
        picture = self.cache.get(_draw_box, piece, scale, (pixels[0], 2 * corners), details)
        for band in bands(picture, pixels[1]):
            self.put(band, (box.left, top / scale), "topleft", opacity)
            top += band.height

    def lettering(
        self,
        text: str,
        size: float,
        colour: str,
        face: Face = "body",
        *,
        is_outlined: bool = False,
        fit: float = 0,
    ) -> pygame.Surface:
        scale = self.scale
        pixels = int(size * scale + 0.5) or 1
        outline = int((1 + size / 14) * scale + 0.5) or 1 if is_outlined else 0
        if not fit:
            return self.cache.get(lettering.line, text, face, pixels, colour, outline)
        room, smallest = self.pixels(fit), self.pixels(SMALLEST_TEXT)
        return self.cache.get(lettering.fitted, text, face, pixels, colour, outline, room, smallest)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 16,
        colour: str = palette.TEXT,
        anchor: Anchor = "midleft",
        fit: float = 0,
    ) -> FRect:
        """One line in the sentence face, no wider than `fit`."""
        return self.put(self.lettering(text, size, colour, fit=fit), at, anchor)

    def heading(
        self,
        text: str,
        at: Point,
        size: float = 20,
        colour: str = palette.GOLD,
        anchor: Anchor = "center",
        fit: float = 0,
        opacity: float = 1,
    ) -> FRect:
        """One ink-outlined line, for headings and numbers."""
        picture = self.lettering(text, size, colour, "heading", is_outlined=True, fit=fit)
        return self.put(picture, at, anchor, opacity)

    def wrapped(
        self,
        text: str,
        width: float,
        size: float,
        colour: str,
        is_centred: bool = False,
        height: float = 0,
    ) -> pygame.Surface:
        """With a `height`, it shrinks to fit in that."""
        if height:
            room, smallest = (self.pixels(width), self.pixels(height)), self.pixels(SMALLEST_TEXT)
            fit = (text, self.pixels(size), colour, room, is_centred, smallest)
            return self.cache.get(lettering.fitted_paragraph, *fit)
        style = (text, self.pixels(size), colour, self.pixels(width), is_centred)
        return self.cache.get(lettering.paragraph, *style)

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        size: float = 16,
        colour: str = palette.TEXT,
        anchor: Anchor = "topleft",
        height: float = 0,
    ) -> FRect:
        is_centred = anchor in ("midtop", "center")
        return self.put(self.wrapped(text, width, size, colour, is_centred, height), at, anchor)

    def split(self, text: str, size: float, width: float, face: Face = "body") -> list[str]:
        """Break text into lines, for a caller that places each line itself."""
        return list(lettering.wrap(text, face, self.pixels(size), self.pixels(width)))

    def measure(self, picture: pygame.Surface) -> Point:
        return picture.width / self.scale, picture.height / self.scale


def _draw_box(
    piece: Piece, scale: float, size: tuple[int, int], details: tuple[Hashable]
) -> pygame.Surface:
    most = int(CORNERS * scale + 0.5)
    return stretch(_corners(piece, scale, (min(size[0], most), min(size[1], most)), details), size)


def _draw_piece(
    piece: Piece, scale: float, size: tuple[int, int], details: tuple[Hashable]
) -> pygame.Surface:
    return rasterise(piece(size[0] / scale, size[1] / scale, *details), size, f"scale({scale})")


_corners = lru_cache(maxsize=256)(_draw_piece)  # which a bar has in common at all its lengths
