"""The card of one saved game, and the `Progress` that its campaign supplies for it."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.daily import day_of
from shardkeep.storage.saves import Save
from shardkeep.text import DOT, tr, tr_later
from shardkeep.text.languages import day_and_month
from shardkeep.text.runs import describe, mode_name
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.sprites import FEET, PLAIN, Look, Sprites
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point

PICTURE_SHAPE = 1.5  # its width, for a height of 1
PIP = 30
IN_USE = tr_later("Open in another copy of Shardkeep")


class Bar(NamedTuple):
    share: float
    label: str
    colour: str = palette.LEAF


class Pip(NamedTuple):
    sprite: str
    is_held: bool


class Progress(NamedTuple):
    title: str
    words: str
    gauge: Bar | Sequence[Pip]
    paint: Callable[[Canvas], None]  # its picture, which fills the canvas


def pose(canvas: Canvas, sprite: str, foot: Point, size: float, look: Look) -> None:
    """Stand a figure on its shadow, in a picture."""
    shadow = FRect(0, 0, size * 0.66, size * 0.15).move_to(center=foot)
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.3)
    canvas.sprite(sprite, (foot[0], foot[1] - size * FEET), size, look)


def frame(canvas: Canvas, box: FRect) -> None:
    """Round the corners of a picture that has been drawn in `box`."""
    canvas.box(chrome.outline, box.inflate(6, 6), palette.INK, 0, 5)


class SaveCard:
    def __init__(self, save: Save, progress: Progress, *, is_in_use: bool) -> None:
        self._save, self._progress, self._is_in_use = save, progress, is_in_use
        self._day = day_of(save.setup, datetime.fromtimestamp(save.modified, UTC).date())
        self._picture: tuple[object, pygame.Surface] | None = None

    @property
    def _origin(self) -> str:
        setup = self._save.setup
        if self._day:
            day = tr("Daily, {day}", day=day_and_month(self._day))
            start = tr("{mode}, seed {seed}", mode=mode_name(setup.mode), seed=str(setup.seed))
            return DOT.join((day, start))
        return describe(setup)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        progress, view = self._progress, box.move_to(w=box.h * PICTURE_SHAPE)
        canvas.put(self._painted(canvas, view.size), view.topleft, "topleft")
        frame(canvas, view)
        left, width, line = view.right + 14, box.right - view.right - 14, box.h / 100
        canvas.heading(
            progress.title, (left - 2, box.top + 10 * line), 22, anchor="midleft", fit=width
        )
        canvas.text(progress.words, (left, box.top + 32 * line), 15, fit=width)
        self._draw_gauge(
            canvas, FRect(0, 0, width, 22).move_to(midleft=(left, box.top + 55 * line))
        )
        canvas.text(self._origin, (left, box.top + 78 * line), 14, palette.MUTED, fit=width)
        played = last_played(datetime.fromtimestamp(self._save.modified), date.today())
        status, colour = (tr(IN_USE), palette.WOUND) if self._is_in_use else (played, palette.MUTED)
        canvas.text(status, (left, box.top + 95 * line), 14, colour, fit=width)

    def _draw_gauge(self, canvas: Canvas, box: FRect) -> None:
        gauge = self._progress.gauge
        if isinstance(gauge, Bar):
            widgets.bar(canvas, box, gauge.share, gauge.colour, gauge.label)
            return
        for index, pip in enumerate(gauge):
            x = box.left + PIP / 2 + index * min(PIP + 2, (box.w - PIP) / len(gauge))
            socket = widgets.square((x, box.centery), PIP)
            canvas.shape(chrome.socket, socket, palette.GOLD if pip.is_held else palette.EDGE)
            look = PLAIN if pip.is_held else Look(tint="ghost")
            canvas.sprite(pip.sprite, socket.center, PIP * 0.75, look)

    def _painted(self, canvas: Canvas, size: Point) -> pygame.Surface:
        """The save's picture, drawn with its own mods' art, whichever mods are on now."""
        if self._picture is None or self._picture[0] != (canvas, size):
            sheet, sprites = canvas.sheet(size), Sprites()
            if sprites.use_mods(self._save.setup.mods):
                sheet.sprites, sheet.cache = sprites, PictureCache()
            self._progress.paint(sheet)
            self._picture = ((canvas, size), sheet.surface)
        return self._picture[1]


def last_played(when: datetime, today: date) -> str:
    time = f"{when:%H:%M}"
    if when.date() == today:
        return tr("Played today at {time}", time=time)
    if (today - when.date()).days == 1:
        return tr("Played yesterday at {time}", time=time)
    day, year = day_and_month(when), str(when.year)
    return tr("Played on {day} {year} at {time}", day=day, year=year, time=time)
