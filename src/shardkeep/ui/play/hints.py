"""Tutorial hints, shown one at a time. They never stop play, and each is shown once."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from shardkeep.engine.content.loading import Entry
from shardkeep.engine.core.messages import Event
from shardkeep.playthrough.session import Session
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.notices import Rank
from shardkeep.ui.toolkit.screen import Ui

NEW_HINT_MS = 0.6  # about what its words and its box cost their first frame
REST_SECONDS = 1.5  # between one hint and the next
# The widths that a hint's words try on a crowded screen. The last is for a panel that gives way.
NARROWER = (470, 340, 200, 330)


class Hint(Advice, frozen=True):
    points_at: str | None = None  # a control
    until: str | None = None  # the type of event which shows that it has been understood
    seconds: float = 12
    is_passing: bool = False  # once seen, it is done with when its situation has passed


class Lessons(Entry, frozen=True):
    hints: dict[str, Hint]  # most urgent first
    topics: list[Topic]


class Hints:
    def __init__(
        self,
        ui: Ui,
        session: Session,
        hints: dict[str, Hint],
        applies: Callable[[str], object],
    ) -> None:
        """`applies` says whether a hint's situation holds now."""
        self._ui, self._session, self._hints, self._applies = ui, session, hints, applies
        self.showing: str | None = None
        self._seconds_up: defaultdict[str, float] = defaultdict(float)
        self._rest = 0.0
        self._offered: object = None  # which hint, on which canvas
        self._narrowings, self._has_fitted = 0, False
        self._spelt: tuple[object, str] = (None, "")  # what the words depend on, and the words

    @property
    def needs_room(self) -> bool:
        """The hint that is up fits nowhere else, so the screen should leave out a panel for it."""
        return self._offered == (self.showing, self._ui.canvas) and self._narrowings == len(
            NARROWER
        )

    def update(self, seconds: float) -> None:
        self._rest -= seconds
        if not (self._ui.settings.hints and self._session.is_kept):
            self.showing = None
        elif self.showing:
            if seconds and self._ui.notices.box_of("hint"):
                if not self._seconds_up[self.showing]:
                    self._ui.speaker.play("hint")
                self._seconds_up[self.showing] += seconds
            if self._seconds_up[self.showing] > self._hints[self.showing].seconds:
                self._learn(self.showing)
            elif not self._applies(self.showing):
                if self._hints[self.showing].is_passing and self._seconds_up[self.showing]:
                    self._learn(self.showing)
                self.showing = None
        elif self._rest <= 0:
            due = (name for name in self._hints if self._is_new(name) and self._applies(name))
            self.showing = next(due, None)

    def notice(self, happened: Sequence[Event]) -> None:
        """Retire each hint about something that the player has just done."""
        types = {event.__struct_config__.tag for event in happened}
        for name, hint in self._hints.items():
            if hint.until in types and self._is_new(name):
                self._learn(name)

    def draw(
        self,
        bottom: Point,
        locate: Callable[[str], str | None] = lambda name: name,
        widest: float = 1000,
    ) -> FRect:
        """`locate` finds the control that a hint points at. Returns what the hint covers."""
        if (name := self.showing) is None:
            return FRect()
        ui, canvas, hint = self._ui, self._ui.canvas, self._hints[name]
        if self._offered != (name, canvas) and not canvas.load.allows(NEW_HINT_MS):
            return FRect()
        text = self._lettered(name, widest - 74)
        width, height = canvas.measure(text)
        has_cross = ui.prompts.device != "pad"  # it would be taken for the X button
        wish = FRect(0, 0, width + (74 if has_cross else 36), max(46, height + 24))
        control = ui.controls.find(locate(hint.points_at) if hint.points_at else None)

        def paint(box: FRect) -> None:
            canvas.box(chrome.parchment, box, palette.OCHRE)
            canvas.put(text, (box.left + 18, box.centery - 2), "midleft")
            if has_cross:
                cross = widgets.square((box.right - 27, box.centery - 1), 30)
                widgets.button(ui, "hint", cross, "", lambda: self._learn(name), glyph=chrome.CROSS)
            if control:
                self._point_at(control.box)

        ui.notices.show("hint", wish.move_to(midbottom=bottom), paint, Rank.HINT)
        return ui.notices.box_of("hint") or FRect()

    def _lettered(self, name: str, widest: float) -> Surface:
        """One line. If that finds no room, narrower and narrower paragraphs are tried in turn."""
        ui = self._ui
        if self._offered != (name, ui.canvas):
            self._offered, self._narrowings, self._has_fitted = (name, ui.canvas), 0, False
        elif ui.notices.box_of("hint"):
            self._has_fitted = True
        elif not self._has_fitted:
            self._narrowings = min(self._narrowings + 1, len(NARROWER))
        if self._spelt[0] != (key := (name, ui.canvas, ui.prompts.stamp)):
            self._spelt = key, ui.prompts.spell(self._hints[name])
        words = self._spelt[1]
        with ui.canvas.cache.stored_in(ui.canvas.sprites.disk):  # a sentence takes milliseconds
            if self._narrowings:
                return ui.canvas.wrapped(words, NARROWER[self._narrowings - 1], 17, palette.INK)
            return ui.canvas.lettering(words, 17, palette.INK, fit=widest)

    def _point_at(self, box: FRect) -> None:
        """Outline a control in gold, with an arrow, so that it is not taken for the focus."""
        canvas, bob = self._ui.canvas, 3 + 3 * math.cos(self._ui.ambient_time * 6)
        canvas.box(chrome.outline, box.inflate(8, 8), palette.GOLD, 0, 3)
        y, arrow = (box.top - bob, chrome.DOWN) if box.top > 40 else (box.bottom + bob, chrome.UP)
        canvas.shape(chrome.glyph, widgets.square((box.centerx, y), 24), arrow, palette.GOLD)

    def _lesson(self, name: str) -> str:
        return f"{self._session.game.setup.campaign}.{name}"

    def _is_new(self, name: str) -> bool:
        return not self._session.knows(self._lesson(name))

    def _learn(self, name: str) -> None:
        self._session.learn(self._lesson(name))
        if self.showing == name:
            self.showing, self._rest = None, REST_SECONDS
