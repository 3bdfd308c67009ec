"""The card at home that tells how the last battle ended, and lists its spoils."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.state import Report
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.narration import Spoil
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.campaigns.story import story
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit.canvas import Canvas

MARGINS, ICON = 30, 24
Row = tuple[str | None, pygame.Surface]  # the words, after any icon


def draw_report(table: Table, sight: HomeSight, report: Report, room: FRect, most: float) -> FRect:
    """The spoils may take it past its `room`, to `most` in height. Returns what it covers.

    The Keeper adds a remark if there is room for one, and he is still there to make it.
    """
    canvas, width = table.ui.canvas, room.w - 36
    colour = palette.GOOD if report.end == "victory" else palette.BAD
    size, ending = 23 if room.w > 400 else 19, narration.ending(report.end, report.killer)
    title = [
        canvas.lettering(line, size, colour, "heading", fit=width)
        for line in canvas.split(ending, size, width)
    ]
    height = MARGINS + sum(canvas.measure(line)[1] + 1 for line in title)
    rows = _list(canvas, narration.spoils(report, sight), width - ICON, most - height)
    height += _height(canvas, rows)
    remark = story().remark("keeper", report.end, table.game.setup.seed + table.state.tally.battles)
    quote = canvas.wrapped(f"“{remark}”", room.w - 98, 15, palette.FAINT)
    quoted = max(60, canvas.measure(quote)[1] + 6)
    is_haunted = not table.game.outcome and height + quoted <= room.h
    box = room.move_to(h=height + quoted * is_haunted)
    canvas.box(chrome.parchment, box)
    y = box.top + 13
    for line in title:
        y = canvas.put(line, (box.left + 18, y), "topleft").bottom + 1
    for icon, words in rows:
        if icon:
            canvas.sprite(icon, (box.left + 27, y + 10), ICON - 2)
        y = canvas.put(words, (box.left + 18 + ICON, y), "topleft").bottom + 2
    if is_haunted:
        canvas.sprite("keeper", (box.left + 46, y + quoted / 2 + 2), 60)
        canvas.put(quote, (box.left + 82, y + quoted / 2 + 2), "midleft")
    return box


def _list(canvas: Canvas, spoils: list[Spoil], width: float, most: float) -> list[Row]:
    """As many as fit."""
    for kept in range(len(spoils), 0, -1):
        rows: list[Row] = []
        for icon, text, about in spoils[:kept]:
            rows.append((icon, canvas.wrapped(text, width, 15, palette.INK)))
            rows += [(None, canvas.wrapped(about, width, 14, palette.GOOD))] if about else []
        if left := len(spoils) - kept:
            rows.append((None, canvas.wrapped(f"And {left} more.", width, 15, palette.FAINT)))
        if _height(canvas, rows) <= most:
            return rows
    return []


def _height(canvas: Canvas, rows: list[Row]) -> float:
    return sum(canvas.measure(words)[1] + 2 for _, words in rows)
