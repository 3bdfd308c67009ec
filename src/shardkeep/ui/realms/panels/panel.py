"""What Realms' pop-ups have in common: the window, the purse and the row of keys."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Anchor, Canvas, Point
from shardkeep.ui.toolkit.screen import DOUBLE_CLICK, Screen

Hint = tuple[Sequence[int], str]  # keys, and what they do
CHOOSE: Hint = ((pygame.K_w, pygame.K_a, pygame.K_s, pygame.K_d), "or arrows to choose")
WIDE = (1268, 688)  # the window of the inventory and the shops
COLUMNS, GUTTER = (224, 720, 264), 10


class Panel(Screen):
    is_pop_up = True

    def __init__(self, table: Table) -> None:
        super().__init__(table.ui)
        self.table, self.run = table, table.run
        self._opened_at = self.ui.time
        self._spent: tuple[object, float] = (None, -math.inf)  # on what, and when

    @property
    def age(self) -> float:
        return self.ui.time - self._opened_at

    def close(self) -> None:
        self.ui.close(self)

    def is_stutter(self, purchase: object) -> bool:
        """Whether this is the second half of a double click, which must not pay again."""
        (last, when), self._spent = self._spent, (purchase, self.ui.time)
        return last == purchase and self.ui.time - when < DOUBLE_CLICK

    def window(self, canvas: Canvas, size: Point, title: str, colour: str) -> FRect:
        box = canvas.centred(*size).move(0, 12)
        widgets.pop_up(self.ui, box, title, colour)
        return box

    def close_button(self, window: FRect, *other_keys: int) -> None:
        box = FRect(window.right - 66, window.top - 14, 44, 44)
        widgets.button(self.ui, "close", box, "", self.close, palette.WINE, glyph=chrome.CROSS)
        self.ui.controls.shortcut("escape", self.close, pygame.K_ESCAPE, *other_keys)


def columns(window: FRect) -> list[FRect]:
    """Who, what and the details, side by side in a `WIDE` window, above its row of keys."""
    left, boxes = window.left + 20, []
    for width in COLUMNS:
        boxes.append(FRect(left, window.top + 38, width, window.h - 92))
        left += width + GUTTER
    return boxes


def side_by_side(row: FRect, count: int, gap: float = GUTTER) -> list[FRect]:
    pitch = (row.w + gap) / max(1, count)
    return [row.move_to(w=pitch - gap).move(index * pitch, 0) for index in range(count)]


def draw_hints(canvas: Canvas, window: FRect, hints: Sequence[Hint]) -> None:
    """Laid out from the right, as a keycap is placed by its right edge."""
    x, y = window.right - 24, window.bottom - 33
    for keys, meaning in reversed(hints):
        x = canvas.text(meaning, (x, y), 15, palette.MUTED, "midright").left - 7
        for key in reversed(keys):
            x = widgets.keycap(canvas, key, (x, y + 1)).left - 2
        x -= 22


def draw_purse(canvas: Canvas, box: FRect, gold: int) -> None:
    canvas.box(chrome.slot, box)
    canvas.sprite("coin", (box.left + 28, box.centery + 1), 34)
    canvas.heading(f"{gold:,}", (box.left + 50, box.centery), 26, anchor="midleft", fit=box.w - 60)


def draw_price(
    canvas: Canvas, price: str, left: Point, size: float, colour: str = palette.GOLD
) -> None:
    canvas.sprite("coin", (left[0] + size / 2, left[1]), size + 2)
    canvas.heading(price, (left[0] + size + 3, left[1]), size, colour, "midleft")


def draw_tag(canvas: Canvas, text: str, at: Point, colour: str, anchor: Anchor = "center") -> None:
    """A word or two on a small coloured plate."""
    label = canvas.lettering(text, 15, palette.WHITE, "heading")
    box = FRect(0, 0, canvas.measure(label)[0] + 16, 22).move_to(**{anchor: at})
    canvas.box(chrome.plate, box, colour, 1, 7)
    canvas.put(label, box.center)
