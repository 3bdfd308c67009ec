"""The list of replays, and how one is loaded and opened."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.story import story
from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.playback import Playback
from shardkeep.storage.order import modified
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import BUDGET, archive_folder, list_replays
from shardkeep.text import DOT, tr, tr_later
from shardkeep.text.runs import describe
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.paged import PagedScreen
from shardkeep.ui.replays.viewer import Viewer
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.clipboard import copy_text
from shardkeep.ui.toolkit.screen import Screen, Ui

OUTCOMES = {"won": tr_later("Won"), "lost": tr_later("Lost"), None: tr_later("Unfinished")}


class Row(NamedTuple):
    icon: str
    title: str
    details: str


def watch_replay(ui: Ui, playback: Playback, back_to: Callable[[Ui], Screen] | None = None) -> None:
    """Leaving it opens `back_to`, or else the list of replays, over the title screen."""

    def leave() -> None:
        ui.go_home()
        ui.open((back_to or ReplaysScreen)(ui))

    ui.show_only(Viewer(ui, playback, leave))


def load_replay(ui: Ui, path: Path) -> Playback | None:
    """Open a replay, or tell the player why it does not open."""
    try:
        return Playback(Replay.read(path))
    except BadFile as fault:
        tell(ui, tr("This replay does not open"), [str(fault)])
        return None


def draw_row(canvas: Canvas, box: FRect, row: Row, width: float) -> None:
    """The words take `width`, and leave the rest for buttons."""
    canvas.box(chrome.slot, box)
    canvas.sprite(row.icon, (box.left + 38, box.centery), 50)
    canvas.heading(row.title, (box.left + 74, box.centery - 11), 20, anchor="midleft", fit=width)
    canvas.text(row.details, (box.left + 76, box.centery + 15), 15, palette.MUTED, fit=width)


class ReplaysScreen(PagedScreen[Path]):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._files = list_replays()
        self._rows: dict[Path, Row] = {}
        self.title = tr("Replays")
        self.blank = ("hourglass", tr("Every run that you play is recorded here."))
        self.footnote = tr(
            "Drop anyone's replay on the window to watch it. "
            "The newest {size} MB of finished runs are kept, in {folder}",
            size=BUDGET // MEGABYTE,
            folder=archive_folder(),
        )

    def entries(self) -> list[Path]:
        return self._files

    def draw_entry(self, canvas: Canvas, box: FRect, entry: Path, index: int) -> None:
        if entry not in self._rows:
            self._rows[entry] = _row(entry)
        widgets.explain(self.ui, f"replay:{index}", box, widgets.plain_tip("", str(entry)))
        draw_row(canvas, box, self._rows[entry], box.w - 370)
        place = FRect(0, 0, 140, 46).move_to(midright=(box.right - 12, box.centery + 1))
        watch = partial(self._watch, entry)
        widgets.button(self.ui, f"watch:{index}", place, tr("Watch"), watch, key=pygame.K_1 + index)
        place = place.move_to(w=120).move_to(right=place.left - 6)
        widgets.button(self.ui, f"copy:{index}", place, tr("Copy path"), partial(self._copy, entry))

    def _copy(self, file: Path) -> None:
        if copy_text(str(file)):
            self.ui.say(tr("Copied. To share the run, send this file: {file}", file=file))
        else:
            self.ui.say(tr("To share the run, send this file: {file}", file=file))

    def _watch(self, file: Path) -> None:
        if playback := load_replay(self.ui, file):
            watch_replay(self.ui, playback)


def _row(file: Path) -> Row:
    when = f"{datetime.fromtimestamp(modified(file)):%Y-%m-%d %H:%M}"
    try:
        game = Replay.read(file).game(-1)
    except BadFile as fault:
        return Row("warning", file.name, DOT.join((when, fault.cause)))
    campaign, ending = game.setup.campaign, tr(OUTCOMES[game.outcome])
    title = DOT.join((story().name(campaign), game.caption()))
    return Row(story().icon(campaign), title, DOT.join((when, ending, describe(game.setup))))
