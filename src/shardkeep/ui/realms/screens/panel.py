"""What Realms' pop-ups share: the window, the selection, the purse and the row of keys."""

import math
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from shardkeep.text import number
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.player_input import ARROWS
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Anchor, Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Key
from shardkeep.ui.toolkit.screen import DOUBLE_CLICK, Screen, Ui

Hint = tuple[Sequence[Key], str]  # keys, and what they do
TAB_KEYS = ("realms.previous_tab", "realms.next_tab")
WIDE = (1268, 688)  # the window of the inventory and the shops, where there is room
LEFT, RIGHT, GUTTER, MARGIN = 220, 256, 8, 16
T = TypeVar("T", bound=Hashable)


class Selection(Generic[T]):
    """What a panel's card is about: the thing last clicked, or the one that the focus is on."""

    def __init__(self, ui: Ui, at: T) -> None:
        self._ui, self.at = ui, at
        self._things: dict[str, T] = {}  # by the name of its control
        self._focused: str | None = None
        self._shown: T | None = None  # the selection as the focus last knew it
        ui.focus.turn_on()  # so that the very first arrow moves; the mouse turns it off again

    def begin(self) -> None:
        """Start a frame, in which every thing is declared anew."""
        name = self._ui.focus.at.name if self._ui.focus.at else None
        if name != self._focused and name in self._things:
            self.at = self._shown = self._things[name]
        self._focused, self._things = name, {}

    def add(self, thing: T, control: Control) -> bool:
        """Declare it, and return whether the mouse is on it.

        The focus selects by arriving, which leaves Enter and its fellows to the card's buttons.
        """
        focus = self._ui.focus
        self._things[control.name], control.stops = thing, lambda: [control.box]
        if focus.at or (focus.is_on and self._shown is None):
            control.click = control.right_click = control.tip = None
        return self._ui.controls.add(control)

    def select(self, thing: T) -> None:
        if thing != self.at:
            self.at = thing
            self._ui.speaker.play("click")

    def finish(self, canvas: Canvas) -> None:
        """Bring the focus to a selection that has jumped, and outline one that it is not on.

        It stays on a tab that has just been pressed, or a second press might buy or sell.
        """
        focus = self._ui.focus
        name = next((name for name, thing in self._things.items() if thing == self.at), None)
        is_on_a_button = self._focused not in self._things and self._ui.controls.find(self._focused)
        has_jumped = self._shown is None or (self.at != self._shown and not is_on_a_button)
        if name and focus.is_on and has_jumped:
            focus.move_to(name)
            self._focused = name
        elif (control := self._ui.controls.find(name)) and not focus.is_at(control.name):
            canvas.box(chrome.outline, control.box.inflate(4, 4), palette.WHITE, 0, 3)
        self._shown = self.at if focus.is_on else None


class Panel(Screen):
    is_pop_up, least, arrow_verbs = True, COMPACT, ARROWS

    def __init__(self, context: RealmsContext) -> None:
        super().__init__(context.ui)
        self.context, self.run = context, context.run
        self._opened_at = self.ui.time
        self._spent: tuple[object, float] = (None, -math.inf)  # on what, and when

    @property
    def age(self) -> float:
        return self.ui.time - self._opened_at

    def close(self) -> None:
        self.ui.close(self)

    def is_double_click(self, purchase: object) -> bool:
        """Whether this is the second half of a double click, which must not pay again."""
        (last, when), self._spent = self._spent, (purchase, self.ui.time)
        return last == purchase and self.ui.time - when < DOUBLE_CLICK

    def window(self, canvas: Canvas, size: Point, title: str, colour: str) -> FRect:
        """Draw the pop-up's window, smaller than `size` if it must be."""
        width, height = min(size[0], canvas.area.w - 8), min(size[1], canvas.area.h - 32)
        box = canvas.centred(width, height).move(0, 12)
        widgets.pop_up(self.ui, box, title, colour)
        return box

    def close_button(self, window: FRect, *other_keys: Key) -> None:
        box = FRect(window.right - 66, window.top - 14, 44, 44)
        widgets.button(self.ui, "close", box, "", self.close, palette.WINE, glyph=chrome.CROSS)
        self.ui.controls.shortcut("escape", self.close, pygame.K_ESCAPE, *other_keys)

    def offer_tab_keys(self) -> None:
        """Give the tabs their keys. Call it after `widgets.tabs`."""
        for name, verb in zip(("previous_tab", "next_tab"), TAB_KEYS, strict=True):
            if control := self.ui.controls.find(name):
                control.keys += (verb,)

    def draw_hints(self, row: FRect, left: float, hints: Sequence[Hint]) -> None:
        """Draw key hints from the right, except any that the device lacks or that pass `left`."""
        ui, x, y = self.ui, row.right - 4, row.centery - 2
        for keys, meaning in reversed(hints):
            if names := [*filter(None, map(ui.prompts.name, keys))]:
                words = ui.canvas.lettering(meaning, 15, palette.MUTED)
                caps = sum(widgets.keycap_width(ui.canvas, name) + 2 for name in names)
                if x - ui.canvas.measure(words)[0] - 7 - caps < left:
                    return
                x = ui.canvas.text(meaning, (x, y), 15, palette.MUTED, "midright").left - 7
                for key in reversed(keys):
                    x = widgets.prompt(ui, key, (x, y + 1)).left - 2
                x -= 16


def columns(window: FRect) -> tuple[FRect, FRect, FRect]:
    """The portrait, the items and the card. The first two stand above the row of keys."""
    left = FRect(window.left + MARGIN, window.top + 36, LEFT, window.h - 86)
    right = FRect(window.right - MARGIN - RIGHT, left.top, RIGHT, window.h - 54)
    middle = FRect(left.right + GUTTER, left.top, right.left - left.right - 2 * GUTTER, left.h)
    return left, middle, right


def side_by_side(row: FRect, count: int, gap: float = GUTTER) -> list[FRect]:
    pitch = (row.w + gap) / max(1, count)
    return [row.move_to(w=pitch - gap).move(index * pitch, 0) for index in range(count)]


def draw_purse(canvas: Canvas, box: FRect, gold: int) -> None:
    canvas.box(chrome.slot, box)
    canvas.sprite("coin", (box.left + 28, box.centery + 1), 34)
    canvas.heading(number(gold), (box.left + 50, box.centery), 26, anchor="midleft", fit=box.w - 60)


def draw_price(
    canvas: Canvas, price: str, left: Point, size: float, is_too_dear: bool = False
) -> None:
    """A price that cannot be paid has its coin crossed out."""
    coin, colour = (left[0] + size / 2, left[1]), palette.PINK if is_too_dear else palette.GOLD
    canvas.sprite("coin", coin, size + 2, Look(tint="dim" if is_too_dear else None))
    if is_too_dear:
        canvas.shape(chrome.glyph, widgets.square(coin, size * 0.8), chrome.CROSS, colour)
    canvas.heading(price, (left[0] + size + 3, left[1]), size, colour, "midleft")


def draw_tag(canvas: Canvas, text: str, at: Point, colour: str, anchor: Anchor = "center") -> None:
    """A word or two on a small coloured plate."""
    label = canvas.lettering(text, 15, palette.WHITE, "heading")
    box = FRect(0, 0, canvas.measure(label)[0] + 16, 22).move_to(**{anchor: at})
    canvas.box(chrome.plate, box, colour, 1, 7)
    canvas.put(label, box.center)
