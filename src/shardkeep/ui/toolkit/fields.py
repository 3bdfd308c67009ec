"""Text fields. Letters come from the system's text input, so any keyboard layout works."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome, lettering, palette
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Control, Tip
from shardkeep.ui.toolkit.keypad import LETTERS, Keypad, Keys
from shardkeep.ui.toolkit.screen import Ui

SIZE, ROW, PADDING = 16, 20, (10, 7)
REPEAT_DELAY, REPEAT_PERIOD = 0.4, 0.04  # seconds


class LineEditor:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self.caret, self._longest = text, len(text), longest
        self.is_selected = True  # all of it, so that typing replaces it

    def move_to(self, caret: int) -> None:
        self.caret, self.is_selected = min(max(0, caret), len(self.text)), False

    def write(self, text: str) -> None:
        self._replace(self.caret, self.caret, "".join(filter(str.isprintable, text)))

    def press_key(self, key: int) -> bool:
        """Returns whether it is an editing key."""
        caret, end = self.caret, len(self.text)
        moves = {
            pygame.K_LEFT: 0 if self.is_selected else caret - 1,
            pygame.K_RIGHT: end if self.is_selected else caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: end,
        }
        if key in moves:
            self.move_to(moves[key])
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, caret - 1), caret, "")
        elif key == pygame.K_DELETE:
            self._replace(caret, caret + 1, "")
        elif key == CTRL | pygame.K_a:
            self.is_selected = True
        else:
            return False
        return True

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.is_selected else (self.text[:start], self.text[end:])
        before += new[: max(0, self._longest - len(before) - len(after))]
        self.text = before + after
        self.move_to(len(before))


class Field(NamedTuple):
    name: str
    box: FRect  # one tall enough for several rows wraps its text
    value: str
    commit: Callable[[str], object]  # called once, when typing ends on a new value
    longest: int = 12
    placeholder: str = ""
    tip: Callable[[], Tip | None] | None = None
    keys: Keys = LETTERS  # that a gamepad is offered


class Fields:
    """All the text fields of a screen, of which at most one is being typed into."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._focus: Field | None = None
        self.box = FRect()  # where that was last drawn
        self._line = LineEditor("", 0)
        self._composition = ("", 0)  # an input method's unfinished text, and the caret within it
        self._known: set[str] = set()  # the names of the controls that are fields
        self._next: str | None = None  # takes the focus when it is drawn, with its latest value
        self._repeat: tuple[int, int, float] | None = None  # a held key, its scancode, and when

    @property
    def name(self) -> str | None:
        return self._focus.name if self._focus else None

    def draw(self, field: Field) -> None:
        self._known.add(field.name)
        if field.name == self._next:
            self._begin(field)
        canvas, controls, is_focused = self._ui.canvas, self._ui.controls, field.name == self.name
        press, tip = partial(self._press, field), None if is_focused else field.tip
        is_hovered = controls.add(Control(field.name, field.box, tip=tip, press=press))
        edge = palette.GOLD if is_focused else palette.MUTED if is_hovered else palette.EDGE
        canvas.box(chrome.slot, field.box, edge)
        if is_focused:
            controls.text_input, self.box = self, field.box
            self._repeat_held_key()
        text, at, composed = self._typed() if is_focused else (field.value, 0, range(0))
        canvas.surface.set_clip(canvas.pixel_box(field.box.inflate(-10, -PADDING[1] * 2 + 2)))
        for (start, row), (x, y) in self._rows(field, text, at).items():
            if is_focused and self._line.is_selected and not composed:
                canvas.fill(FRect(x, y, self._width(row), ROW), palette.BLUE)
            colour = palette.TEXT if text else palette.mix(palette.MUTED, palette.WELL, 0.25)
            canvas.text(row if text else field.placeholder, (x, y + ROW / 2), SIZE, colour)
            if composed:
                left, right = (
                    self._width(row[: max(0, end - start)])
                    for end in (composed.start, composed.stop)
                )
                canvas.fill(FRect(x + left, y + ROW - 2, right - left, 2), palette.TEXT)
            is_lit = is_focused and self._ui.ambient_time % 1 < 0.6
            if is_lit and 0 <= (caret := at - start) < len(row) + text.endswith(row):
                canvas.fill(FRect(x + self._width(row[:caret]), y, 2, ROW), palette.GOLD)
        canvas.surface.set_clip(None)

    def write(self, text: str) -> None:
        if self._focus:
            self._composition = ("", 0)
            self._line.write(text)

    def compose(self, text: str, start: int, length: int) -> None:
        """Set the input method's text, with its caret at `start`. Linux sends it in pieces."""
        caret = start
        if length == len(text):
            text = self._composition[0][:start] + text if text else ""
            caret = len(text)
        text = "".join(filter(str.isprintable, text))
        self._composition = (text, min(max(0, caret), len(text)))

    def press_key(self, key: int) -> bool:
        if self._composition[0]:  # the key is the input method's, though macOS passes it on too
            return True
        if self._line.press_key(key):
            if held := self._ui.keyboard.held:
                self._repeat = (key, held[-1], self._ui.time + REPEAT_DELAY)
        elif key == CTRL | pygame.K_v:
            with suppress(pygame.error):
                self.write(" ".join(pygame.scrap.get_text().splitlines()))
        elif key == CTRL | pygame.K_c:
            with suppress(pygame.error):
                pygame.scrap.put_text(self._line.text)
        elif key == pygame.K_ESCAPE:
            self._focus = None
        elif key == pygame.K_RETURN:
            self.finish()
        elif key & ~SHIFT == pygame.K_TAB:
            self._move_on(-1 if key & SHIFT else 1)
        elif CTRL | pygame.K_a <= key & ~SHIFT <= CTRL | pygame.K_z:
            self.finish()  # a shortcut, which must find the new value in place
            return False
        return True

    def finish(self) -> None:
        field, self._focus = self._focus, None
        if field and self._line.text != field.value:
            field.commit(self._line.text)

    def _begin(self, field: Field) -> None:
        self._focus, self._line = field, LineEditor(field.value, field.longest)
        self._next = self._repeat = None
        self._composition = ("", 0)

    def _typed(self) -> tuple[str, int, range]:
        """The text with any composition in its place, the caret, and the composition's indices."""
        line, (composition, within) = self._line, self._composition
        text, caret = ("", 0) if composition and line.is_selected else (line.text, line.caret)
        composed = range(caret, caret + len(composition))
        return text[:caret] + composition + text[caret:], caret + within, composed

    def _move_on(self, step: int) -> None:
        """Go round the fields in sight, in the order in which they were drawn."""
        names = [name for name in self._ui.controls.names() if name in self._known]
        if self.name in names:
            self._next = names[(names.index(self.name) + step) % len(names)]
        self.finish()

    def _press(self, field: Field) -> None:
        """The first click selects everything, and the next places the caret."""
        if self._ui.prompts.device == "pad":
            self._ui.open(Keypad(self._ui, field.value, field.longest, field.commit, field.keys))
            return
        if field.name != self.name:
            self._begin(field)
            return
        x, y = self._ui.controls.mouse
        rows = self._rows(field, self._line.text, self._line.caret)
        start, row = nearest = min(rows, key=lambda row: abs(rows[row][1] + ROW / 2 - y))
        gaps = [abs(rows[nearest][0] + self._width(row[:end]) - x) for end in range(len(row) + 1)]
        self._line.move_to(start + gaps.index(min(gaps)))

    def _repeat_held_key(self) -> None:
        if self._repeat:
            key, scancode, due = self._repeat
            if scancode not in self._ui.keyboard.held:
                self._repeat = None
            elif self._ui.time >= due:
                self._line.press_key(key)
                self._repeat = (key, scancode, self._ui.time + REPEAT_PERIOD)

    def _rows(self, field: Field, text: str, caret: int) -> dict[tuple[int, str], Point]:
        """Each row's first index and words, with its corner, scrolled to show the caret."""
        inner = field.box.inflate(-2 * PADDING[0], -2 * PADDING[1])
        room = int(inner.h // ROW)
        if room < 2:
            hidden = max(0, self._width(text[:caret]) - inner.w)
            return {(0, text): (inner.left - hidden, inner.centery - ROW / 2)}
        starts, end = [], 0
        for line in self._ui.canvas.split(text, SIZE, inner.w):
            starts.append(max(end, text.find(line, end)))
            end = starts[-1] + len(line)
        above = max(0, sum(start <= caret for start in starts) - room)
        return {
            (start, text[start:end]): (inner.left, inner.top + (index - above) * ROW)
            for index, (start, end) in enumerate(zip(starts, [*starts[1:], len(text)], strict=True))
        }

    def _width(self, text: str) -> float:
        canvas = self._ui.canvas
        return (
            lettering.width_of(lettering.printable(text), "body", canvas.pixels(SIZE))
            / canvas.scale
        )
