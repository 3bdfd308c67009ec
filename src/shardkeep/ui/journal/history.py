"""Every run so far, with its replay and its seed."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.story import story
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.playthrough.history import PastRun, past_runs
from shardkeep.storage.order import modified
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.ui.art import palette
from shardkeep.ui.journal import run_words
from shardkeep.ui.menus.dialog import Choice, Dialog, tell
from shardkeep.ui.menus.paged import PagedScreen, Tab
from shardkeep.ui.menus.save_errors import leave_safely, saved_games
from shardkeep.ui.replays.list_screen import Row, draw_row, load_replay, watch_replay
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Ui

ALL = "all"
STANDINGS = {
    "won": ("crown", palette.LIME),
    "lost": ("skull", palette.PINK),
    "abandoned": ("fleeing", palette.MUTED),
    "under way": ("hourglass", palette.SKY),
}


class PartsScreen(PagedScreen[int]):
    title = "A long run"

    def __init__(self, ui: Ui, parts: dict[int, Path], watch: Callable[[Path], None]) -> None:
        super().__init__(ui)
        self._parts, self._watch = parts, watch
        self._ends = {n: datetime.fromtimestamp(modified(file)) for n, file in parts.items()}
        gone = " The earlier ones have made room for newer replays." * (len(parts) < max(parts))
        self.footnote = f"Its replay is kept in parts.{gone}"

    def entries(self) -> list[int]:
        return list(self._parts)

    def draw_entry(self, canvas: Canvas, box: FRect, entry: int, index: int) -> None:
        row = Row("hourglass", f"Part {entry}", f"Up to {self._ends[entry]:%Y-%m-%d %H:%M}")
        draw_row(canvas, box, row, box.w - 240)
        place = FRect(0, 0, 140, 46).move_to(midright=(box.right - 12, box.centery + 1))
        watch = partial(self._watch, self._parts[entry])
        widgets.button(self.ui, f"part:{entry}", place, "Watch", watch)


class HistoryScreen(PagedScreen[int]):
    title = "History"
    footnote = "The same seed, world and mode begin the same game, for you or for a friend."
    blank = ("scroll", "No runs yet. Each one that you begin is listed here.")

    def __init__(self, ui: Ui, profile: Profile, begin: Callable[[Game], None]) -> None:
        """A game's `profile` is as old as its sitting, so what was stored since is added."""
        campaigns = [Tab(name, name.title(), story().icon(name)) for name in CAMPAIGNS]
        super().__init__(ui, [Tab(ALL, "All", "scroll"), *campaigns])
        stored, notes = read_profile()
        ui.report("About your profile", notes)
        recorded = [*profile.runs, *profile.abandoned, *stored.runs, *stored.abandoned]
        self._profile, self._runs = profile, past_runs(recorded, saved_games(ui))
        self._rows: dict[int, tuple[Row, str | None]] = {}  # with why it cannot be watched
        self._begin = begin
        self._came_by = ""  # the button that led to a replay, where the focus returns

    def entries(self) -> list[int]:
        return [i for i, past in enumerate(self._runs) if self.tab in (ALL, past.run.campaign)]

    def draw_entry(self, canvas: Canvas, box: FRect, entry: int, index: int) -> None:
        ui, past = self.ui, self._runs[entry]
        if entry not in self._rows:
            icon = story().icon(past.run.campaign)
            row = Row(icon, run_words.title(past), run_words.details(past))
            self._rows[entry] = row, None if past.replays() else run_words.no_replay(past)
        row, refusal = self._rows[entry]
        draw_row(canvas, box, row, box.w - 450)
        place = FRect(0, 0, 152, 44).move_to(midright=(box.right - 10, box.centery + 1))
        widgets.button(ui, f"again:{index}", place, "Play this seed", partial(self._again, past))
        place = place.move_to(w=92).move_to(right=place.left - 4)
        watch = partial(self._choose_part, past, f"watch:{index}")
        widgets.button(ui, f"watch:{index}", place, "Watch", watch, refusal=refusal)
        (icon, colour), x = STANDINGS[past.standing], place.left - 58
        canvas.sprite(icon, (x, box.centery - 11), 30)
        canvas.heading(past.standing.capitalize(), (x, box.centery + 16), 17, colour)

    def _choose_part(self, past: PastRun, button: str) -> None:
        parts, self._came_by = past.replays(), button
        if not parts:
            self.ui.refuse(run_words.no_replay(past))
        elif list(parts) == [1]:
            self._watch(parts[1])
        else:
            self.ui.open(PartsScreen(self.ui, parts, self._watch))

    def _watch(self, file: Path) -> None:
        def show() -> None:  # by now a running game's replay is on the disk
            if playback := load_replay(self.ui, file):
                watch_replay(self.ui, playback, self._reopen)

        self._leave_for("Watch", show)

    def _leave_for(self, label: str, action: Action) -> None:
        leave, playing = partial(leave_safely, self.ui, action), self.ui.session
        if playing and playing.is_kept:
            lines = ["It is saved first, and you can continue it from the main menu."]
            choices = [Choice(label, leave, palette.LEAF), Choice("Stay")]
            self.ui.open(Dialog(self.ui, "Leave this game?", lines, choices))
        else:
            leave()

    def _reopen(self, ui: Ui) -> "HistoryScreen":
        screen = HistoryScreen(ui, self._profile, self._begin)
        screen.tab, screen.pager = self.tab, self.pager
        ui.focus.move_to(self._came_by)
        return screen

    def _again(self, past: PastRun) -> None:
        try:
            game = past.again()
        except (BadFile, BadSetup) as fault:
            tell(self.ui, "This run cannot be begun again", [str(fault)])
            return

        def switch() -> None:
            self.ui.go_home()
            self._begin(game)

        self._leave_for("Play this seed", switch)
