"""The History screen: every run so far, with its replay and its seed."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from shardkeep.campaigns import CAMPAIGNS, built_in_words
from shardkeep.campaigns.story import story
from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.core.campaign import FROM_FILE
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.playthrough.history import PastRun, past_runs
from shardkeep.storage.order import modified
from shardkeep.storage.profile import Profile, read_profile
from shardkeep.storage.replay_archive import BUDGET
from shardkeep.text import DOT, Plural, listed, tr, tr_later, world_words
from shardkeep.text.runs import hero_and_rank, mode_name
from shardkeep.ui.art import palette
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
    "won": (tr_later("Won"), "crown", palette.LIME),
    "lost": (tr_later("Lost"), "skull", palette.PINK),
    "abandoned": (tr_later("Abandoned"), "fleeing", palette.MUTED),
}
UNDER_WAY = (tr_later("Under way"), "hourglass", palette.SKY)

FIGURES: dict[str, str | Plural] = {
    "score": Plural("{count} point", "{count} points"),
    "cycles": Plural("{count} cycle", "{count} cycles"),
    "experience": tr_later("{count} XP"),
    "level": tr_later("Level {count}"),
    "stages": Plural("{count} stage", "{count} stages"),
    "stage": tr_later("Stage {count}"),
    "battles": Plural("{count} battle", "{count} battles"),
}


class PartsScreen(PagedScreen[int]):
    def __init__(self, ui: Ui, parts: dict[int, Path], watch: Callable[[Path], None]) -> None:
        super().__init__(ui)
        self._parts, self._watch = parts, watch
        self._ends = {n: datetime.fromtimestamp(modified(file)) for n, file in parts.items()}
        self.title, self.footnote = tr("A long run"), tr("Its replay is kept in parts.")
        if len(parts) < max(parts):
            self.footnote = tr(
                "Its replay is kept in parts. The earlier ones have made room for newer replays."
            )

    def entries(self) -> list[int]:
        return list(self._parts)

    def draw_entry(self, canvas: Canvas, box: FRect, entry: int, index: int) -> None:
        end = tr("Up to {time}", time=f"{self._ends[entry]:%Y-%m-%d %H:%M}")
        row = Row("hourglass", tr("Part {part}", part=entry), end)
        draw_row(canvas, box, row, box.w - 240)
        place = FRect(0, 0, 140, 46).move_to(midright=(box.right - 12, box.centery + 1))
        watch = partial(self._watch, self._parts[entry])
        widgets.button(self.ui, f"part:{entry}", place, tr("Watch"), watch)


class HistoryScreen(PagedScreen[int]):
    def __init__(self, ui: Ui, profile: Profile, begin: Callable[[Game], None]) -> None:
        """`profile` may have been read long ago, so the runs stored since are added."""
        campaigns = [Tab(name, story().name(name), story().icon(name)) for name in CAMPAIGNS]
        super().__init__(ui, [Tab(ALL, tr("All"), "scroll"), *campaigns])
        self.title = tr("History")
        self.footnote = tr(
            "The same seed, world and mode begin the same game, for you or for a friend."
        )
        self.blank = ("scroll", tr("No runs yet. Each one that you begin is listed here."))
        stored, notes = read_profile()
        ui.report(tr("About your profile"), notes)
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
            row = Row(icon, run_title(past), _details(past))
            self._rows[entry] = row, None if past.replays() else _why_no_replay(past)
        row, refusal = self._rows[entry]
        draw_row(canvas, box, row, box.w - 450)
        place = FRect(0, 0, 152, 44).move_to(midright=(box.right - 10, box.centery + 1))
        widgets.button(
            ui, f"again:{index}", place, tr("Play this seed"), partial(self._again, past)
        )
        place = place.move_to(w=92).move_to(right=place.left - 4)
        watch = partial(self._choose_part, past, f"watch:{index}")
        widgets.button(ui, f"watch:{index}", place, tr("Watch"), watch, refusal=refusal)
        (label, icon, colour), x = STANDINGS.get(past.standing, UNDER_WAY), place.left - 58
        canvas.sprite(icon, (x, box.centery - 11), 30)
        canvas.heading(tr(label), (x, box.centery + 16), 17, colour, fit=112)

    def _choose_part(self, past: PastRun, button: str) -> None:
        parts, self._came_by = past.replays(), button
        if not parts:
            self.ui.refuse(_why_no_replay(past))
        elif list(parts) == [1]:
            self._watch(parts[1])
        else:
            self.ui.open(PartsScreen(self.ui, parts, self._watch))

    def _watch(self, file: Path) -> None:
        def show() -> None:  # by now a running game's replay is on the disk
            if playback := load_replay(self.ui, file):
                watch_replay(self.ui, playback, self._reopen)

        self._leave_for(tr("Watch"), show)

    def _leave_for(self, label: str, action: Action) -> None:
        leave, playing = partial(leave_safely, self.ui, action), self.ui.session
        if playing and playing.is_kept:
            lines = [tr("It is saved first, and you can continue it from the main menu.")]
            choices = [Choice(label, leave, palette.LEAF), Choice(tr("Stay"))]
            self.ui.open(Dialog(self.ui, tr("Leave this game?"), lines, choices))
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
            tell(self.ui, tr("This run cannot be begun again"), [str(fault)])
            return

        def switch() -> None:
            self.ui.go_home()
            self._begin(game)

        self._leave_for(tr("Play this seed"), switch)


def run_title(past: PastRun) -> str:
    return DOT.join(filter(None, (_place(past), _progress(past))))


def _details(past: PastRun) -> str:
    run, day = past.run, past.daily()
    mode = tr("Daily of {day}", day=day) if day else mode_name(run.mode)
    seed, mods = str(run.seed), listed(run.mods)
    if mods:
        start = tr("{mode}, seed {seed}, with {mods}", mode=mode, seed=seed, mods=mods)
    else:
        start = tr("{mode}, seed {seed}", mode=mode, seed=seed)
    return DOT.join((f"{past.when.astimezone():%Y-%m-%d %H:%M}", start))


def _why_no_replay(past: PastRun) -> str:
    if past.save:
        return tr("Nothing of this run has been recorded yet.")
    if not past.run.tag:
        return tr("This run is from before the history kept replays.")
    return tr("Its replay is gone: only the newest {size} MB are kept.", size=BUDGET // MEGABYTE)


def _place(past: PastRun) -> str:
    run = past.run
    if run.world_id.startswith(FROM_FILE):
        return world_words(run.world_name) or tr("A world from a file")
    name = built_in_words(run.world_id).get("name", run.world_name)
    return world_words(name) or story().name(run.campaign)


def _progress(past: PastRun) -> str:
    figures = past.run.summary.figures
    if past.save and not figures:
        return past.save.caption.removesuffix(f"{DOT}{_place(past)}")
    numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
    words = [tr(text, count=numbers[name]) for name, text in FIGURES.items() if name in numbers]
    if "seconds" in numbers:
        words.append(tr("{minutes} min", minutes=round(numbers["seconds"] / 60)))
    return listed(filter(None, (hero_and_rank(past.run.choices), *words)))
