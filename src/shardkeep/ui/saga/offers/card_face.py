"""Paints a caption as a card, in the colours of its family."""

import math
import re
from collections.abc import Collection
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.saga.text.captions import BECOMES, WORSENS, Caption, Note
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.palette import INK, mix
from shardkeep.ui.toolkit.canvas import SMALLEST_TEXT, Canvas, Point

MARGIN, NOTE_ICON, KEY_ROOM = 16, 26, 24
TITLE = {True: 52, False: 4}  # its room beneath the picture, by whether the card is upright
ARTS = {True: (0.48, 0.41, 0.34, 0.28), False: (0.46, 0.4, 0.34, 0.27)}  # shares of its height
ART_TO_A_POINT = 24  # units of picture that are worth as much as one size of text
TEXT_SIZES = (18, 17, 16, 15, SMALLEST_TEXT)
GOOD = "#a8e878"
TONES = {"plain": palette.TEXT, "good": GOOD, "bad": palette.PINK}
CHANGES = {BECOMES: GOOD, WORSENS: palette.PINK}
TRIMS = {"common": "#8f7bb0", "rare": palette.GOLD, "cursed": palette.RED, "duo": palette.TEAL}
ARROW = "M16 38 H48 V10 L88 50 L48 90 V62 H16 Z"
NUMBER = re.compile(rf"(\d+(?:[,.]\d+)*(?:%|{BECOMES}|{WORSENS})?)")


def frame(w: float, h: float, left: str, right: str, trim: str, x: float, y: float) -> str:
    """A wash and rays in a family's colour spread from (x, y). A duo has a colour on each side."""
    reach = min(y, x) - 12
    rays = "".join(
        f'<path d="M{x} {y} L{_polar(x, y, reach, turn - 7)} L{_polar(x, y, reach, turn + 7)} Z" '
        f'fill="{right if turn < 180 else left}" opacity=".3"/>'
        for turn in range(15, 360, 30)
    )
    body = f'x="3" y="3" width="{w - 6}" height="{h - 6}" rx="14"'
    gems = "".join(
        f'<path d="M{at} 1 l9 9 l-9 9 l-9 -9 Z" fill="{colour}" stroke="{INK}" stroke-width="2"/>'
        for at, colour in ((11, left), (w - 11, right))
    )
    return (
        f'<defs><linearGradient id="a" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{w}" '
        f'y2="0"><stop offset=".3" stop-color="{mix(left, palette.PIT, 0.45)}"/>'
        f'<stop offset=".7" stop-color="{mix(right, palette.PIT, 0.45)}"/></linearGradient>'
        f'<linearGradient id="b" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{2.3 * y}"><stop offset="0" stop-color="{palette.WELL}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{palette.WELL}"/></linearGradient></defs>'
        f'<rect {body} fill="url(#a)"/><rect {body} fill="url(#b)"/>{rays}'
        f'<rect {body} fill="none" stroke="{INK}" stroke-width="6"/>'
        f'<rect x="6" y="6" width="{w - 12}" height="{h - 12}" rx="11" fill="none" '
        f'stroke="{trim}" stroke-width="3"/>{gems}'
    )


def _polar(x: float, y: float, reach: float, degrees: float) -> str:
    angle = math.radians(degrees)
    return f"{x + reach * math.sin(angle):.1f} {y - reach * math.cos(angle):.1f}"


class Fit(NamedTuple):
    art: float  # the height of the picture's part
    text_size: int


def fit_cards(canvas: Canvas, captions: Collection[Caption], size: Point) -> Fit:
    """The largest picture and words at which all the cards of a row fit, or else the smallest."""
    arts = [size[1] * share for share in ARTS[size[1] > size[0]]]
    fits = [Fit(art, text_size) for text_size in TEXT_SIZES for art in arts]
    fits.sort(key=lambda fit: -fit.text_size - fit.art / ART_TO_A_POINT)
    fitting = (fit for fit in fits if all(has_room(canvas, it, size, fit) for it in captions))
    return next(fitting, fits[-1])


def has_room(canvas: Canvas, caption: Caption, size: Point, fit: Fit) -> bool:
    width, height = size
    room = height - fit.art - TITLE[height > width] - MARGIN + 4
    return _height(canvas, caption, width - 2 * MARGIN, fit.text_size) <= room


def fitting_notes(canvas: Canvas, caption: Caption, size: Point, fit: Fit) -> tuple[Note, ...]:
    """The first of them, as far as there is room."""
    while caption.notes and not has_room(canvas, caption, size, fit):
        caption = caption._replace(notes=caption.notes[:-1])
    return caption.notes


def paint_card(
    canvas: Canvas, caption: Caption, size: Point, fit: Fit, colours: tuple[str, str]
) -> pygame.Surface:
    """An upright card has its picture above its title."""
    sheet, (width, height) = canvas.sheet(size, is_transparent=True), size
    is_upright, inner = height > width, width - 2 * MARGIN
    (art, text_size), heading = fit, TITLE[is_upright]
    centre = (width / 2 if is_upright else art / 2 + 10, art / 2 + 6)
    sheet.shape(frame, sheet.area, *colours, TRIMS[caption.mark], *map(round, centre))
    sheet.sprite(caption.icon.lower(), centre, (art - 20) // 8 * 8)
    tag = palette.WOUND if caption.mark == "cursed" else mix(colours[0], palette.WHITE, 0.45)
    if is_upright:
        sheet.heading(caption.title, (width / 2, art + 10), 25, palette.WHITE, fit=inner)
        sheet.text(caption.tag, (width / 2, art + 35), 14, tag, "center", inner)
    else:
        left, room = art + 14, width - art - 14 - MARGIN - KEY_ROOM
        at = (left - 2, centre[1] - 11)
        sheet.heading(caption.title, at, 18 + art / 12, palette.WHITE, "midleft", room)
        sheet.text(caption.tag, (left, centre[1] + 13 + art / 30), 14, tag, fit=room)
    words = FRect(MARGIN, art + heading, inner, height - art - heading - MARGIN + 4)
    _paint_words(sheet, caption, words, text_size, is_centred=is_upright)
    return sheet.surface


def _lines(sheet: Canvas, text: str, size: int, width: float) -> list[str]:
    return sheet.split(text, size, width) if text else []


def _pitch(size: int) -> float:
    return size * 1.22


def _note_rows(sheet: Canvas, text: str, size: int, width: float) -> tuple[list[str], float]:
    lines = _lines(sheet, text, size, width - NOTE_ICON - 4)
    return lines, max(NOTE_ICON - 2, len(lines) * _pitch(size) + 4)


def _note_size(size: int) -> int:
    return max(SMALLEST_TEXT, size - 2)


def _height(sheet: Canvas, caption: Caption, width: float, size: int) -> float:
    notes = (_note_rows(sheet, it.text, _note_size(size), width)[1] for it in caption.notes)
    return len(_lines(sheet, caption.text, size, width)) * _pitch(size) + 4 + sum(notes)


def _paint_words(
    sheet: Canvas, caption: Caption, box: FRect, size: int, *, is_centred: bool
) -> None:
    """Paint a card's text. On an upright card the notes stand at the foot."""
    y = box.top
    for line in _lines(sheet, caption.text, size, box.w):
        spare = box.w - sheet.measure(sheet.lettering(line, size, palette.TEXT))[0]
        _paint_line(sheet, line, (box.left + (spare / 2 if is_centred else 0), y), size)
        y += _pitch(size)
    size, y = _note_size(size), y + 4
    rows = [_note_rows(sheet, note.text, size, box.w) for note in caption.notes]
    if is_centred and rows:
        y = max(y, box.bottom - sum(height for _, height in rows))
        sheet.box(chrome.plate, FRect(9, y - 2, sheet.area.w - 18, sheet.area.h - y - 7), INK, 0.8)
    for note, (lines, height) in zip(caption.notes, rows, strict=True):
        sheet.sprite(note.icon, (box.left + NOTE_ICON / 2 - 2, y + height / 2), NOTE_ICON)
        top = y + (height - len(lines) * _pitch(size)) / 2
        for index, line in enumerate(lines):
            at = (box.left + NOTE_ICON + 2, top + index * _pitch(size))
            _paint_line(sheet, line, at, size, TONES[note.tone])
        y += height


def _paint_line(sheet: Canvas, line: str, at: Point, size: int, ink: str = palette.TEXT) -> None:
    """Numbers stand out. From one that would be replaced, an arrow leads to its successor."""
    x, next_ink = at[0], palette.GOLD
    for index, part in enumerate(NUMBER.split(line)):
        colour, arrow = ink, next((it for it in CHANGES if part.endswith(it)), "")
        if index % 2:
            colour = palette.MUTED if arrow else next_ink
            next_ink = CHANGES.get(arrow, palette.GOLD)
        x = sheet.text(part.removesuffix(arrow), (x, at[1]), size, colour, "topleft").right
        if arrow:
            width = sheet.measure(sheet.lettering(arrow, size, colour))[0]
            box = FRect(x, at[1] + size * 0.25, width, size * 0.7)
            sheet.shape(chrome.glyph, box, ARROW, next_ink, 0)
            x += width
