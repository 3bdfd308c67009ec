"""The battle log: its last lines under the field, and the whole of it in a window."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.scene.director import Entry
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LOG_ICON = 24
LINE, PAGE_LINES = 23, 16


def draw_log(context: KeeperContext, box: FRect) -> None:
    ui, log = context.ui, context.director.log
    tip = widgets.plain_tip("", tr("Read the whole log."))
    control = Control("log", box, lambda: ui.open(LogScreen(ui, [*log])), ("keeper.log",), tip=tip)
    is_hovered = bool(log) and ui.controls.add(control)
    ui.canvas.box(chrome.slot, box, palette.TRIM if is_hovered else palette.EDGE)
    if log:
        _draw_entries(ui.canvas, reversed(log), box.inflate(-16, -10).move_to(w=box.w - 44))
        widgets.prompt(ui, "keeper.log", (box.right - 7, box.top + 21))
    else:
        words = tr("What happens in battle is written here.")
        ui.canvas.text(words, box.center, 15, palette.MUTED, "center", fit=box.w - 16)


def _draw_entries(canvas: Canvas, newest_first: Iterable[Entry], box: FRect) -> None:
    """Draw as many of the newest entries as fit, the oldest at the top."""
    rows, room = [], box.h
    for entry in newest_first:
        words = canvas.wrapped(entry.text, box.w - 30, 15, entry.colour)
        height = max(LINE, canvas.measure(words)[1] + 2)
        if (room := room - height) < 0:
            break
        rows.append((entry.sprite, words, height))
    y = box.top + 1
    for sprite, words, height in reversed(rows):
        if sprite:
            canvas.sprite(sprite, (box.left + 13, y + LINE / 2), LOG_ICON)
        canvas.put(words, (box.left + 30, y + height / 2), "midleft")
        y += height


class LogScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, ui: Ui, entries: list[Entry]) -> None:
        super().__init__(ui)
        self._entries, self._end = entries, len(entries)

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(800, 520).move(0, 8)
        widgets.pop_up(ui, box, tr("Battle log"))
        sheet = FRect(box.left + 30, box.top + 42, box.w - 60, LINE * (PAGE_LINES + 1))
        ui.controls.add(Control("lines", sheet, scroll=lambda notches: self._turn(-3 * notches)))
        page = self._entries[max(0, self._end - PAGE_LINES) : self._end]
        _draw_entries(canvas, reversed(page), sheet)
        at_start = tr("This is the start.") if self._end <= PAGE_LINES else None
        at_end = tr("This is the end.") if self._end >= len(self._entries) else None
        for name, label, way, key, refusal in (
            ("earlier", tr("Earlier"), -1, pygame.K_PAGEUP, at_start),
            ("later", tr("Later"), 1, pygame.K_PAGEDOWN, at_end),
        ):
            place = FRect(box.centerx - 100 + 220 * way, box.bottom - 80, 200, 52)
            turn = partial(self._turn, way * PAGE_LINES)
            widgets.button(ui, name, place, label, turn, key=key, refusal=refusal)
        widgets.done(ui, box, partial(ui.close, self))

    def _turn(self, lines: float) -> None:
        self._end = min(len(self._entries), max(PAGE_LINES, self._end + round(lines)))
