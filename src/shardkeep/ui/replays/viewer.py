"""Shows a replay on its campaign's own screen, under a bar with pause, speeds and seeking."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playback import Cut, Playback
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.fronts import find_front
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen, Ui

SPEEDS = (0.5, 1, 2, 4, 8, 16)
LONGEST_STEP = 0.07  # seconds; no campaign's screen is asked to catch up on more at once
MOST_STEPS = 5
LAST_BLOW = 2  # seconds
SKIP = 0.05  # of the whole replay, for an arrow key
BAR_LINGERS = 3  # seconds after the mouse or a key was last used
ENDINGS = {"won": "The run was won.", "lost": "The run was lost.", None: "The recording ends here."}


class Viewer(Screen):
    def __init__(self, ui: Ui, playback: Playback, leave: Action) -> None:
        super().__init__(ui)
        self.playback, self._leave = playback, leave
        self.speed: float = 1
        self.is_paused, self._since_end = False, 0.0
        self._aimed: float | None = None  # where the knob is held, as a share of the replay
        self._mouse, self._used_at = ui.controls.mouse, ui.time
        self._show_game()

    def update(self, seconds: float) -> None:
        if self.ui.controls.mouse != self._mouse:
            self._mouse, self._used_at = self.ui.controls.mouse, self.ui.time
        if self.is_paused or self._aimed is not None:
            return
        time = seconds * self.speed
        steps = min(MOST_STEPS, math.ceil(time / LONGEST_STEP))
        try:
            for _ in range(steps):
                self.screen.update(min(LONGEST_STEP, time / steps))
            self._since_end = self._since_end + time if self.playback.game.is_over else 0
            if self._since_end > LAST_BLOW:  # its screen asks for no more, but there may be more
                self.playback.next_command()
        except Cut as cut:
            if cut.note:
                self._show_game(cut.note)
        except BadFile as fault:
            self._give_up(fault)

    def seek(self, share: float) -> None:
        try:
            self._show_game(self.playback.seek(round(share * self.playback.replay.length)))
        except BadFile as fault:
            self._give_up(fault)

    def draw(self, canvas: Canvas) -> None:
        ui, playback = self.ui, self.playback
        self.screen.draw(canvas)
        keys: dict[int, Action] = {
            pygame.K_SPACE: self._toggle,
            pygame.K_LEFT: lambda: self.seek(self._share - SKIP),
            pygame.K_RIGHT: lambda: self.seek(self._share + SKIP),
            pygame.K_HOME: partial(self.seek, 0),
            pygame.K_END: partial(self.seek, 1),
            pygame.K_UP: partial(self._shift, 1),
            pygame.K_DOWN: partial(self._shift, -1),
            pygame.K_ESCAPE: self._leave,
        }
        for key, action in keys.items():
            ui.controls.shortcut(f"replay_key:{key}", partial(self._use, action), key)
        is_in_use = ui.time - self._used_at < BAR_LINGERS or ui.controls.pressed
        if is_in_use or self.is_paused or playback.is_over:
            self._draw_bar(
                canvas,
                FRect(0, 0, 860, 100).move_to(midbottom=(canvas.area.centerx, canvas.area.h - 4)),
            )

    @property
    def _share(self) -> float:
        return self.playback.position / (self.playback.replay.length or 1)

    def _draw_bar(self, canvas: Canvas, box: FRect) -> None:
        ui, playback = self.ui, self.playback
        ui.controls.add(Control("replay_bar", box))
        canvas.box(chrome.panel, box)
        self._draw_track(canvas, FRect(box.left + 30, box.top + 18, box.w - 60, 14))
        place = FRect(box.left + 18, box.top + 44, 52, 42)
        glyph = chrome.PLAY if self.is_paused or playback.is_over else chrome.PAUSE
        tip = widgets.plain_tip("", "Space pauses, Left and Right skip, Up and Down change speed.")
        widgets.button(
            ui, "replay_pause", place, "", self._toggle, palette.LEAF, glyph=glyph, tip=tip
        )
        for speed in SPEEDS:
            place, colour = (
                place.move(54, 0),
                palette.OCHRE if speed == self.speed else palette.BUTTON,
            )
            choose, label = partial(setattr, self, "speed", speed), f"{speed}×".replace("0.5", "½")
            widgets.button(ui, f"replay_speed:{speed}", place, label, choose, colour)
        leave = FRect(box.right - 138, place.top, 120, 42)
        widgets.button(ui, "replay_close", leave, "Close", self._leave, key=pygame.K_ESCAPE)
        left, room = place.right + 14, leave.left - place.right - 24
        words = ENDINGS[playback.game.outcome] if playback.is_over else playback.game.caption()
        canvas.text(words, (left, place.top + 10), 16, palette.CREAM, fit=room)
        count = f"Command {playback.position:,} of {playback.replay.length:,}"
        canvas.text(count, (left, place.top + 30), 14, palette.MUTED, fit=room)

    def _draw_track(self, canvas: Canvas, track: FRect) -> None:
        def aim() -> None:
            self._aimed = min(1, max(0, (self.ui.controls.mouse[0] - track.left) / track.w))

        def let_go() -> None:
            share, self._aimed = self._aimed, None
            if share is not None:
                self.seek(share)

        control = Control(
            "replay_track", track.inflate(24, 20), let_go, press=aim, drag=aim, drag_end=let_go
        )
        self.ui.controls.add(control)
        if self.ui.controls.pressed != control.name:
            let_go()
        share = self._share if self._aimed is None else self._aimed
        widgets.bar(canvas, track, share, palette.OCHRE)
        knob = widgets.square((track.left + track.w * share, track.centery), 24)
        canvas.shape(chrome.disc, knob, palette.CREAM, 1, 3)

    def _show_game(self, note: str = "") -> None:
        game = self.playback.game
        self.ui.use_mods(game.setup.mods)
        front = find_front(game.setup.campaign)
        self.screen = front.play(self.ui, Playthrough(game, None), self.playback, self._leave)
        if note:
            self.ui.say(note)

    def _give_up(self, fault: BadFile) -> None:
        self.is_paused = True
        tell(self.ui, "The replay cannot go on", [str(fault)])

    def _use(self, action: Action) -> None:
        self._used_at = self.ui.time
        action()

    def _toggle(self) -> None:
        if self.playback.is_over:
            self.is_paused = False
            self.seek(0)
        else:
            self.is_paused = not self.is_paused

    def _shift(self, by: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + by))]
