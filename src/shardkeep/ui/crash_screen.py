"""The screen that reports a crash, for a player who has no terminal to read it in."""

from contextlib import suppress
from pathlib import Path

import pygame

from shardkeep.engine.errors import BotFailed
from shardkeep.playthrough.crash_recovery import close_after_bug
from shardkeep.storage.crashes import Crash, report_bug
from shardkeep.text import quoted_detail, tr, tr_later
from shardkeep.ui.app import App
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.menus.story_art import draw_night
from shardkeep.ui.message_box import show_message
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.clipboard import copy_text
from shardkeep.ui.toolkit.screen import Screen, Ui
from shardkeep.ui.window import UNSEEN_DRIVERS

TITLE = tr_later("Shardkeep met a bug")
LEAST_SECONDS = 1  # a press before then was meant for the fight that the bug cut short


def close_screens_after_bug(ui: Ui, bug: Exception) -> Crash:
    """Close every screen, keeping what each can, and write the report."""
    crash = close_after_bug(playing, bug) if (playing := ui.session) else report_bug(bug)
    _close_screens(ui)
    return crash


def _close_screens(ui: Ui) -> None:
    while ui.screens:
        with suppress(Exception):  # any of them may be the broken one
            ui.close(ui.screens[-1])
    ui.news.clear()


def show_bot_failure(app: App, failure: BotFailed) -> None:
    """Show a watched bot's fault. It is no bug of the game's, so no report is written."""
    _close_screens(app.ui)
    show_crash(app, failure)


def show_crash(app: App, crash: Crash | BotFailed) -> None:
    """Returns when the player has read it. If drawing is what broke, the system shows it."""
    if pygame.display.get_driver() in UNSEEN_DRIVERS:
        return  # nobody could answer
    try:
        app.ui.use_mods(())
        CrashScreen(app.ui, crash).open()
        app.is_running = True
        app.loop()
    except Exception:
        show_message(_title(crash), "\n".join(_lines(crash)), is_error=True)


class CrashScreen(Screen):
    least = COMPACT

    def __init__(self, ui: Ui, crash: Crash | BotFailed) -> None:
        super().__init__(ui)
        self._crash, self._since = crash, ui.time

    def open(self) -> None:
        self.ui.show_only(self)
        self._explain()

    def draw(self, canvas: Canvas) -> None:
        draw_night(self.ui)

    def update(self, seconds: float) -> None:
        """Quit once the dialog is closed, or show it again if that was too soon to read it."""
        if self.ui.time - self._since < LEAST_SECONDS:
            self._explain()
        else:
            self.ui.quit()

    def _explain(self) -> None:
        choices = [Choice(tr("Quit"), colour=palette.LEAF)]
        if isinstance(self._crash, Crash) and (folder := self._crash.folder):
            choices.append(Choice(tr("Copy the path"), lambda: self._copy(folder)))
        self.ui.open(Dialog(self.ui, _title(self._crash), _lines(self._crash), choices))

    def _copy(self, folder: Path) -> None:
        self._explain()
        is_copied = copy_text(str(folder))
        self.ui.say(
            tr("The path is copied.") if is_copied else tr("The clipboard is not available.")
        )


def _title(crash: Crash | BotFailed) -> str:
    return tr("The bot failed") if isinstance(crash, BotFailed) else tr(TITLE)


def _lines(crash: Crash | BotFailed) -> list[str]:
    if isinstance(crash, BotFailed):
        return [tr("The details: {details}", details=quoted_detail(str(crash)))]
    lines = [tr("The game has to close. Your last good save is kept.")]
    if crash.folder:
        return [*lines, tr("To report the bug, please pass on this folder:"), str(crash.folder)]
    return [*lines, tr("The details: {details}", details=quoted_detail(str(crash)))]
