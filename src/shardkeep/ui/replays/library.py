"""The list of replays, and the way into one."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.engine.errors import BadFile
from shardkeep.engine.files import MEGABYTE
from shardkeep.playthrough.playback import Playback
from shardkeep.storage.archive import BUDGET, archive_folder, list_replays, modified
from shardkeep.storage.replay import Replay
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.navigation import describe
from shardkeep.ui.replays.viewer import Viewer
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.clipboard import copy_text
from shardkeep.ui.toolkit.screen import Screen, Ui

ROWS = 6
ICONS = {"loop": "cycle", "realms": "portal", "keeper": "keeper"}


class Row(NamedTuple):
    icon: str
    title: str
    details: str


def watch_replay(ui: Ui, playback: Playback) -> None:
    def leave() -> None:
        ui.go_home()
        ui.open(ReplaysScreen(ui))

    ui.show_only(Viewer(ui, playback, leave))


def load_replay(ui: Ui, path: Path) -> Playback | None:
    """The player is told if it does not open."""
    try:
        return Playback(Replay.read(path))
    except BadFile as fault:
        tell(ui, "This replay does not open", [str(fault)])
        return None


class ReplaysScreen(Screen):
    is_pop_up = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._files, self._page = list_replays(), 0
        self._rows: dict[Path, Row] = {}

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(900, 640).move(0, 8)
        widgets.pop_up(ui, box, "Replays")
        for index, file in enumerate(self._files[self._page * ROWS :][:ROWS]):
            self._draw_row(
                canvas, FRect(box.left + 28, box.top + 48 + index * 76, box.w - 56, 70), file, index
            )
        if not self._files:
            canvas.sprite("hourglass", (box.centerx, box.top + 210), 120)
            canvas.heading(
                "Every run that you play is recorded here.", (box.centerx, box.top + 310), 24
            )
        where = (
            f"Drop anyone's replay on the window to watch it. The newest {BUDGET // MEGABYTE} MB "
            f"of finished runs are kept, in {archive_folder()}"
        )
        canvas.paragraph(
            where, (box.centerx, box.bottom - 134), box.w - 80, 15, palette.MUTED, "midtop"
        )
        done = FRect(0, 0, 200, 52).move_to(midbottom=(box.centerx, box.bottom - 24))
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)
        turns = [
            ("newer", -1, pygame.K_LEFT, chrome.BACK),
            ("older", 1, pygame.K_RIGHT, chrome.PLAY),
        ]
        for name, by, key, glyph in turns:
            if 0 <= (self._page + by) * ROWS < len(self._files):
                turn = partial(setattr, self, "_page", self._page + by)
                place = FRect(0, 0, 64, 52).move_to(center=(done.centerx + by * 150, done.centery))
                widgets.button(ui, name, place, "", turn, key=key, shows_key=False, glyph=glyph)

    def _draw_row(self, canvas: Canvas, box: FRect, file: Path, index: int) -> None:
        if file not in self._rows:
            self._rows[file] = _row(file)
        row = self._rows[file]
        widgets.explain(self.ui, f"replay:{index}", box, widgets.plain_tip("", str(file)))
        canvas.box(chrome.slot, box)
        canvas.sprite(row.icon, (box.left + 38, box.centery), 50)
        canvas.heading(
            row.title, (box.left + 74, box.top + 24), 20, anchor="midleft", fit=box.w - 370
        )
        canvas.text(row.details, (box.left + 76, box.top + 50), 15, palette.MUTED, fit=box.w - 370)
        place = FRect(0, 0, 140, 46).move_to(midright=(box.right - 12, box.centery + 1))
        watch = partial(self._watch, file)
        widgets.button(self.ui, f"watch:{index}", place, "Watch", watch, key=pygame.K_1 + index)
        place = place.move_to(w=120).move_to(right=place.left - 6)
        widgets.button(self.ui, f"copy:{index}", place, "Copy path", partial(self._copy, file))

    def _copy(self, file: Path) -> None:
        copied = "Copied. " if copy_text(str(file)) else ""
        self.ui.say(f"{copied}To share the run, send this file: {file}")

    def _watch(self, file: Path) -> None:
        if playback := load_replay(self.ui, file):
            watch_replay(self.ui, playback)


def _row(file: Path) -> Row:
    when = f"{datetime.fromtimestamp(modified(file)):%Y-%m-%d %H:%M}"
    try:
        game = Replay.read(file).game(-1)
    except BadFile as fault:
        return Row("warning", file.name, f"{when}  ·  {fault.cause}")
    campaign, ending = game.setup.campaign, (game.outcome or "unfinished").title()
    title = f"{campaign.title()}  ·  {game.caption()}"
    return Row(
        ICONS.get(campaign, "scroll"), title, f"{when}  ·  {ending}  ·  {describe(game.setup)}"
    )
