"""What every campaign's playing screen does alike: saving, the pause menu, and saying so."""

from abc import abstractmethod

import pygame
from pygame import FRect

from shardkeep.campaigns.daily import is_daily, today
from shardkeep.engine.game import Bot
from shardkeep.playthrough.playback import Playback
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.journal.fanfare import Fanfare
from shardkeep.ui.journal.screen import JournalScreen
from shardkeep.ui.menus.options import OptionsScreen
from shardkeep.ui.menus.pause import HelpScreen, PauseMenu, Topic
from shardkeep.ui.navigation import describe
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui


class GameScreen(Screen):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> None:
        super().__init__(ui)
        self.playthrough, self.bot, self.leave = playthrough, bot, leave
        self.is_replay = isinstance(bot, Playback)  # its viewer tells how the run ended
        self._fanfare = Fanfare(ui, playthrough)

    @abstractmethod
    def topics(self) -> list[Topic]:
        """The page of help."""

    @abstractmethod
    def pose(self) -> None:
        """Drop whatever greets a returning player, for a still picture of the game."""

    @abstractmethod
    def play(self, seconds: float) -> None:
        """Let time pass, at the player's chosen speed."""

    def update(self, seconds: float) -> None:
        self.stand_by(seconds)
        self.play(seconds if self.is_replay else seconds * self.ui.settings.game_speed / 100)

    def draw_above(self, canvas: Canvas) -> None:
        self._fanfare.draw(canvas)
        if self.ui.screens[-1] is self:
            self.ui.controls.shortcut("how_to_play", self.open_help, pygame.K_F1)

    def interrupt(self) -> None:
        if not self.bot:
            self.open_menu()

    def stand_by(self, seconds: float) -> None:
        self.playthrough.pass_time(seconds)
        self._report_notices()

    def unsaved(self) -> str | None:
        problem = self.playthrough.flush()
        self._report_notices()
        return problem

    def closed(self) -> None:
        self.playthrough.close()
        self._report_notices()
        self.ui.has_litter = True

    def _report_notices(self) -> None:
        self.ui.report("About your profile and replays", self.playthrough.take_notices())

    def open_menu(self) -> None:
        ui, setup = self.ui, self.playthrough.game.setup
        self.playthrough.save()
        saving = "A watched game is not saved." if self.bot else "The game saves itself."
        origin = f"Today's daily run, seed {setup.seed}" if is_daily(setup, today()) else None
        footnote = f"{origin or describe(setup)}\n{saving}"
        entries = {
            "help": ("How to play", self.open_help),
            "journal": ("Journal", lambda: ui.open(JournalScreen(ui, self.playthrough.profile))),
            "options": ("Options", lambda: ui.open(OptionsScreen(ui))),
            "main_menu": ("Main menu", self.leave),
            "quit": ("Quit to desktop", ui.quit),
        }
        ui.open(PauseMenu(ui, footnote, entries))

    def open_help(self) -> None:
        self.ui.open(HelpScreen(self.ui, self.topics()))

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        """Say that saving fails, or that a bot is playing."""
        box, problem = FRect(corner, (196, 46)), self.playthrough.problem
        if problem:
            tip = widgets.plain_tip("Saving failed", problem, "It will be tried again in a moment.")
            widgets.explain(self.ui, "saving_failed", box, tip)
        if problem or self.bot:
            watched = ("hourglass", "Replay") if self.is_replay else ("gear", "A bot plays")
            icon, text = ("warning", "Saving failed") if problem else watched
            canvas.box(chrome.panel, box, palette.RED if problem else palette.TRIM, False)
            canvas.sprite(icon, (box.left + 28, box.centery - 2), 30)
            canvas.heading(text, (box.left + 48, box.centery - 2), 20, palette.CREAM, "midleft")


def running(ui: Ui) -> Playthrough | None:
    """The game beneath whatever menus are open."""
    return next((it.playthrough for it in ui.screens if isinstance(it, GameScreen)), None)
