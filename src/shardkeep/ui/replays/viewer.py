"""Shows a replay on its campaign's own screen, above a bar with pause, speeds and seeking."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playback import Playback, PlaybackBreak
from shardkeep.playthrough.session import Session
from shardkeep.text import DOT, tr, tr_later
from shardkeep.text.runs import describe
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.options import OptionsScreen
from shardkeep.ui.menus.pause import Entries, HelpScreen, PauseMenu, Topic
from shardkeep.ui.play.host import Host, draw_badge
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control, Key
from shardkeep.ui.toolkit.screen import Screen, Ui

SPEEDS = (0.5, 1, 2, 4, 8, 16)
LONGEST_STEP = 0.07  # seconds; no campaign's screen is asked to catch up on more at once
MOST_STEPS = 5
LAST_BLOW = 2  # seconds for which the end of a game stays on show
SKIP = 0.05  # of the whole replay, for an arrow key
NOTE_SECONDS = 6
KEYS = (
    tr_later("{replays.pause} pauses. Up and Down change the speed, and Left and Right skip."),
    tr_later("{replays.step_back} and {replays.step_on} step by one command."),
    tr_later("{replays.first} and {replays.last} go to the ends."),
)
ENDINGS = {
    "won": tr_later("The run was won."),
    "lost": tr_later("The run was lost."),
    None: tr_later("The recording ends here."),
}
SEEK_BAR = "replay_track"


class SeekBar:
    """A slider with a mark at each defeat. Seeking is slow, so it waits for the knob's release."""

    def __init__(self, ui: Ui, playback: Playback, seek: Callable[[float], None]) -> None:
        self._controls, self._playback, self._seek = ui.controls, playback, seek
        self._aimed: float | None = None  # as a share of the replay

    @property
    def is_held(self) -> bool:
        return self._aimed is not None

    def draw(self, canvas: Canvas, box: FRect) -> None:
        playback, length = self._playback, self._playback.replay.length

        def aim() -> None:
            self._aimed = min(1, max(0, (self._controls.mouse[0] - box.left) / box.w))

        if self._aimed is not None and self._controls.pressed != SEEK_BAR:
            self._seek(self._aimed * length)
            self._aimed = None
        self._controls.add(Control(SEEK_BAR, box.inflate(24, 14), press=aim, drag=aim))
        share = playback.position / (length or 1) if self._aimed is None else self._aimed
        widgets.bar(canvas, box, share, palette.OCHRE)
        for defeat in playback.defeats:
            mark = widgets.square(
                (box.left + box.w * min(1, defeat / (length or 1)), box.centery), 15
            )
            canvas.shape(chrome.glyph, mark, chrome.CROSS, palette.WOUND)
        knob = widgets.square((box.left + box.w * share, box.centery), 24)
        canvas.shape(chrome.disc, knob, palette.CREAM, 1, 3)


class _ReplayHost(Host):
    takes_keys = True

    def __init__(self, ui: Ui, session: Session, leave: Action) -> None:
        super().__init__(ui, session)
        self._leave = leave

    @property
    def speed(self) -> float:
        return 1

    def open_menu(self, topics: Sequence[Topic]) -> None:
        footnote = partial(describe, self.session.game.setup)
        self.ui.open(PauseMenu(self.ui, footnote, partial(self._entries, topics)))

    def _entries(self, topics: Sequence[Topic]) -> Entries:
        ui = self.ui
        return {
            "help": (tr("How to play"), lambda: ui.open(HelpScreen(ui, topics))),
            "options": (tr("Options"), lambda: ui.open(OptionsScreen(ui))),
            "main_menu": (tr("Close the replay"), self.leave),
            "quit": (tr("Quit to desktop"), ui.quit),
        }

    def leave(self) -> None:
        self._leave()

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        draw_badge(canvas, corner, "hourglass", tr("Replay"))


class Viewer(Screen):
    steers_itself = True
    foot = 76

    def __init__(self, ui: Ui, playback: Playback, leave: Action) -> None:
        super().__init__(ui)
        self.playback, self._leave = playback, leave
        self.speed: float = 1
        self.is_paused, self._since_end = False, 0.0
        self._seek_bar = SeekBar(ui, playback, self.seek)
        self.note, self._note_until = "", 0.0  # on the bar, since a game leaves no room for a toast
        self._show_game()

    def update(self, seconds: float) -> None:
        if self.is_paused or self._seek_bar.is_held:
            return
        time = seconds * self.speed
        steps = min(MOST_STEPS, math.ceil(time / LONGEST_STEP))
        try:
            for _ in range(steps):
                self.screen.update(min(LONGEST_STEP, time / steps))
            self._since_end = self._since_end + time if self.playback.game.is_over else 0
            if self._since_end > LAST_BLOW:  # its screen asks for no more, but there may be more
                self.playback.next_command()
        except PlaybackBreak as cut:
            if cut.note:
                self._show_game(cut.note)
        except BadFile as fault:
            self._give_up(fault)

    def reworded(self) -> None:
        self.note, earlier = "", self.screen
        self._show_game()
        self.screen.take_over(earlier)

    def seek(self, position: float) -> None:
        try:
            self._show_game(self.playback.seek(round(position)))
        except BadFile as fault:
            self._give_up(fault)

    def draw(self, canvas: Canvas) -> None:
        ui, playback, length = self.ui, self.playback, self.playback.replay.length
        self.screen.draw(canvas)
        keys: dict[Key, Action] = {
            pygame.K_RETURN: self._toggle,
            "replays.pause": self._toggle,
            pygame.K_LEFT: lambda: self.seek(playback.position - max(1, length * SKIP)),
            pygame.K_RIGHT: lambda: self.seek(playback.position + max(1, length * SKIP)),
            "replays.step_back": partial(self._step, -1),
            "replays.step_on": partial(self._step, 1),
            "replays.defeat": self._to_defeat,
            "replays.first": partial(self.seek, 0),
            "replays.last": partial(self.seek, length),
            pygame.K_UP: partial(self._shift, 1),
            pygame.K_DOWN: partial(self._shift, -1),
            pygame.K_ESCAPE: self._leave,
        }
        self._take_from_game([key for key in keys if isinstance(key, str)])
        for key, action in keys.items():
            ui.controls.shortcut(f"replay_key:{key}", action, key)
        if ui.time > self._note_until:
            self.note = ""
        box = FRect(canvas.area.bottomleft, (canvas.area.w, self.foot))
        ui.controls.add(Control("replay_bar", box))
        widgets.strip(canvas, box)
        self._seek_bar.draw(canvas, FRect(box.left + 24, box.top + 12, box.w - 48, 12))
        self._draw_buttons(canvas, FRect(box.left + 12, box.top + 31, box.w - 24, 42))

    def _take_from_game(self, verbs: list[str]) -> None:
        """Take the game's controls off any key that the viewer uses."""
        bindings, controls = self.ui.bindings, self.ui.controls
        rivals = {rival for v in verbs for c in bindings.codes(v) for rival in bindings.verbs(c)}
        for control in filter(None, map(controls.find, controls.names())):
            control.keys = tuple(key for key in control.keys if key not in rivals)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        ui, playback, place = self.ui, self.playback, row.move_to(w=46)
        glyph = chrome.PLAY if self.is_paused or playback.is_over else chrome.PAUSE
        tip = widgets.plain_tip("", *(ui.prompts.spell(tr(line)) for line in KEYS))
        widgets.button(
            ui, "replay_pause", place, "", self._toggle, palette.LEAF, glyph=glyph, tip=tip
        )
        for speed in SPEEDS:
            place = place.move(48, 0)
            colour = palette.OCHRE if speed == self.speed else palette.BUTTON
            choose, label = partial(setattr, self, "speed", speed), f"{speed}×".replace("0.5", "½")
            widgets.button(ui, f"replay_speed:{speed}", place, label, choose, colour)
        last = row.move_to(w=120).move_to(right=row.right)
        widgets.button(ui, "replay_close", last, tr("Close"), self._leave, key=pygame.K_ESCAPE)
        if playback.defeats:
            last = row.move_to(w=180).move_to(right=last.left - 4)
            widgets.button(
                ui,
                "replay_defeat",
                last,
                tr("Next defeat"),
                self._to_defeat,
                palette.WINE,
                key="replays.defeat",
            )
        left, room, game = place.right + 14, last.left - place.right - 24, playback.game
        if self.note:
            note = canvas.wrapped(self.note, room, 14, palette.GOLD)
            canvas.put(note, (left, row.centery), "midleft")
            return
        words = _ending(game) if playback.is_over else game.caption()
        canvas.text(words, (left, row.top + 10), 16, palette.CREAM, fit=room)
        step = tr("Step {step} of {steps}", step=playback.position, steps=playback.replay.length)
        count = DOT.join((step, tr("Seed {seed}", seed=str(game.setup.seed))))
        canvas.text(count, (left, row.top + 30), 14, palette.MUTED, fit=room)

    def _show_game(self, note: str = "") -> None:
        game = self.playback.game
        self.ui.use_mods(game.setup.mods)
        screens = find_campaign_ui(game.setup.campaign)
        self.screen = screens.play(_ReplayHost(self.ui, Session(game, self.playback), self._leave))
        self.least, self.ui.needs_collection = self.screen.least, True
        if note:
            self.note, self._note_until = note, self.ui.time + NOTE_SECONDS

    def _give_up(self, fault: BadFile) -> None:
        self.is_paused = True
        tell(self.ui, tr("The replay cannot go on"), [str(fault)])

    def _toggle(self) -> None:
        if self.playback.is_over:
            self.is_paused = False
            self.seek(0)
        else:
            self.is_paused = not self.is_paused

    def _step(self, by: int) -> None:
        self.is_paused = True
        self.seek(self.playback.position + by)

    def _to_defeat(self) -> None:
        if (position := self.playback.before_next_defeat()) is None:
            self.ui.say(tr("The hero never falls in this replay."))
        else:
            self.seek(position)

    def _shift(self, by: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + by))]


def _ending(game: Game) -> str:
    if killer := game.killer_name():
        return tr("The run was lost. Slain by: {enemy}.", enemy=killer)
    return tr(ENDINGS[game.outcome])
