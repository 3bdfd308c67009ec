"""A screen, and the context that all screens share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.storage.settings import Settings, read_settings, write_settings
from shardkeep.text import tr
from shardkeep.text.languages import Asked
from shardkeep.ui.input.bindings import Bindings
from shardkeep.ui.input.gamepads import Gamepads
from shardkeep.ui.input.keyboard import HeldKeys
from shardkeep.ui.input.prompts import Prompts
from shardkeep.ui.sound.speaker import Speaker
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas, Point
from shardkeep.ui.toolkit.controls import JITTER, Controls
from shardkeep.ui.toolkit.focus import Focus
from shardkeep.ui.toolkit.memory import return_gaps
from shardkeep.ui.toolkit.notices import Notices

if TYPE_CHECKING:  # it is kept off the title screen's start-up path
    from shardkeep.playthrough.session import Session

T = TypeVar("T")

DOUBLE_CLICK = 0.4  # seconds
TOAST_SECONDS = 2.5
TOAST_SECONDS_PER_LETTER = 0.03
LONGEST_TOAST = 12  # seconds


class Screen(ABC):
    """The base of all screens. Only the top one runs; a pop-up shows those beneath, dimmed."""

    is_pop_up = False
    is_real_time = False  # it takes all of a frame's input at once
    steers_itself = False  # it has its own use for all the arrows, and so has no focus
    has_tooltips = True  # or else it shows its controls' tips in a place of its own
    arrow_verbs: ClassVar[Mapping[str, int]] = {}  # verbs that also move the focus, as which arrow
    least: Point = LAYOUT  # the smallest area that it fits, which limits the UI scale
    foot: float = 0  # the height of a strip of its own, below its canvas's `area`
    session: "Session | None" = None  # the game that it shows

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    @property
    def is_behind_the_rules(self) -> bool:
        """Whether it is still acting out what has happened, so that news would give that away."""
        return False

    @property
    def is_on_top(self) -> bool:
        return self.ui.screens[-1:] == [self]

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw a frame, declaring each control."""

    def update(self, seconds: float) -> None:  # noqa: B027 (most screens stand still)
        """Let real time pass."""

    def draw_above(self, canvas: Canvas) -> None:  # noqa: B027 (few screens need it)
        """Draw what must be seen even while other screens cover this one."""

    def interrupt(self) -> None:  # noqa: B027 (most screens wait anyway)
        """The window has lost focus, or the gamepad is unplugged: pause, if there is a game."""

    def take_file(self, path: Path) -> bool:
        """Returns whether this screen has dealt with a file dropped on it."""
        return False

    def stand_by(self, seconds: float) -> None:  # noqa: B027 (most screens do nothing)
        """Let real time pass while another screen is on top."""

    def uncovered(self) -> None:  # noqa: B027 (most screens show nothing that others change)
        """The screens above it have closed."""

    def reworded(self) -> None:  # noqa: B027 (most screens look their words up as they draw)
        """The language has changed."""

    def unsaved(self) -> str | None:
        """Store whatever would be lost by closing, and return why that failed, if it did."""
        return None

    def closed(self) -> None:  # noqa: B027 (most screens hold nothing)
        """Let go of anything held."""


class Toast(NamedTuple):
    text: str
    since: float
    until: float


class Ui:
    def __init__(self, canvas: Canvas, settings: Settings, home: Callable[["Ui"], Screen]) -> None:
        self.canvas, self.settings, self._home = canvas, settings, home
        self.controls = Controls(self.refuse)
        self.focus = Focus(self.controls)
        self.notices = Notices(self.controls)
        self.keyboard, self.gamepads = HeldKeys(), Gamepads()
        self.bindings = Bindings(settings)
        self.prompts = Prompts(self.bindings)
        self.speaker = Speaker()
        self.screens: list[Screen] = []
        self.time = 0.0
        self.toast: Toast | None = None
        self.asked = Asked()
        self.wants_to_quit = False
        self.present: Callable[[], None] = lambda: None  # shows the canvas at once, in mid-frame
        self.needs_collection = False  # only a full collection frees a closed screen
        self.checked_mods: tuple[str, list[Mod]] | None = None  # a campaign's, found sound
        self.news: list[tuple[str, list[str]]] = []
        self._reported: set[str] = set()
        self._stored_settings = deepcopy(settings)  # as this window last read or wrote them
        self._opened = (-math.inf, self.controls.mouse)
        self._terrain: tuple[object, Any] = (None, None)
        self.apply_volumes()

    @property
    def session(self) -> "Session | None":
        """The game beneath whatever menus are open."""
        return next((screen.session for screen in self.screens if screen.session), None)

    @property
    def ambient_time(self) -> float:
        """The clock for motion that is only decoration. Reduced motion stops it."""
        return 0.0 if self.settings.reduced_motion else self.time

    def canvas_for(self, screen: Screen) -> Canvas:
        return self.canvas.zoomed(self.settings.ui_scale / 100, screen.least, screen.foot)

    def use_canvas(self, canvas: Canvas) -> None:
        """The mouse stays on the same spot of the window."""
        if canvas is not self.canvas:
            (x, y), was, self.canvas = self.controls.mouse, self.canvas.window, canvas
            if x >= 0:
                self.controls.mouse = (x * canvas.window.w / was.w, y * canvas.window.h / was.h)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.drop_stale_toast()
        self.use_canvas(self.canvas_for(screen))
        self.keyboard.take_pressed()
        self.controls.clear()
        self._opened = (self.time, self.controls.mouse)

    @property
    def is_second_click(self) -> bool:
        """Whether a click now is the second half of a double click, meant for an earlier screen."""
        return self.time - self._opened[0] < DOUBLE_CLICK and self.is_mouse_at_rest

    @property
    def is_mouse_at_rest(self) -> bool:
        """Whether it is still where it was when the last screen opened, pointing at nothing new."""
        return math.dist(self._opened[1], self.controls.mouse) < JITTER

    def take_up_focus(self) -> None:
        """Turn the focus on, for a key other than an arrow that moves it."""
        if self.prompts.device == "mouse":
            self.prompts.device = "keys"
        self.focus.turn_on()
        self.speaker.play("tick")

    def report(self, title: str, lines: Sequence[str]) -> None:
        """Queue a dialog for the next frame, whichever screen is up by then."""
        if lines:
            self.news.append((title, list(lines)))

    def report_once(self, title: str, lines: Sequence[str]) -> None:
        """The same, for trouble that lasts: no line is told twice while the window is open."""
        self.report(title, [line for line in lines if line not in self._reported])
        self._reported.update(lines)

    def use_mods(self, mods: Sequence[Mod]) -> None:
        self.speaker.use_mods(mods)
        if self.canvas.sprites.use_mods(mods):
            self.use_canvas(Canvas(self.canvas.surface, self.canvas.sprites))

    def reword(self) -> None:
        """Drop all that was drawn or worded in the language that has just been left."""
        self.toast = None
        self.use_canvas(Canvas(self.canvas.surface, self.canvas.sprites))
        for screen in [*self.screens]:
            screen.reworded()

    def terrain(self, key: object, make: Callable[[], T]) -> T:
        """Terrain is slow to paint, so the last is kept for a new screen with the same `key`."""
        if self._terrain[0] != key:
            self._terrain = (None, None)  # first, so that two are never held at once
            self.canvas.cache.age()
            self.canvas.sprites.age()
            return_gaps()
            self._terrain = (key, make())
        terrain: T = self._terrain[1]
        return terrain

    def close(self, screen: Screen) -> None:
        """Close a screen and all above it."""
        while screen in self.screens:
            self.screens.pop().closed()
        if self.screens:
            self.screens[-1].uncovered()
        self.drop_stale_toast()
        self.controls.clear()

    def show_only(self, screen: Screen) -> None:
        if self.screens:
            self.close(self.screens[0])
        self.toast = None
        self.open(screen)

    def go_home(self) -> None:
        if self.screens:  # first, so that the title screen finds the save as it was left
            self.close(self.screens[0])
        self.use_mods(())
        self.show_only(self._home(self))

    def say(self, text: str) -> None:
        seconds = min(LONGEST_TOAST, TOAST_SECONDS + TOAST_SECONDS_PER_LETTER * len(text))
        self.toast = Toast(text, self.time, self.time + seconds)

    def drop_stale_toast(self) -> None:
        """Hide the toast as the screen changes, unless the same click has just raised it."""
        if self.toast and self.time - self.toast.since > DOUBLE_CLICK:
            self.toast = None

    def refuse(self, reason: str) -> None:
        self.speaker.play("refuse")
        self.say(reason)

    def quit(self) -> None:
        self.wants_to_quit = True

    def apply_volumes(self) -> None:
        settings = self.settings
        self.speaker.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)

    def choose(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.store_settings()

    def store_settings(self) -> None:
        try:
            self.report(
                tr("About your options"), write_settings(self.settings, self._stored_settings)
            )
        except BadFile as fault:
            self.refuse(tr("Your options were not saved. {cause}", cause=fault))
        else:
            self.settings.mods[:] = read_settings()[0].mods  # with any edit made elsewhere
            self._stored_settings = deepcopy(self.settings)
