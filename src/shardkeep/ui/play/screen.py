"""The base of every playing screen. It shows a session, and leaves the rest to a host."""

from abc import abstractmethod
from typing import Self

import pygame

from shardkeep.playthrough.session import Session
from shardkeep.ui.menus.pause import HelpScreen, PauseMenu, Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Screen


class GameScreen(Screen):
    session: Session

    def __init__(self, host: Host) -> None:
        super().__init__(host.ui)
        self.host, self.session = host, host.session
        self._has_old_words = False

    @abstractmethod
    def topics(self) -> list[Topic]:
        """What the How to play screen explains."""

    @abstractmethod
    def skip_greeting(self) -> None:
        """Drop whatever greets a returning player, for a still picture of the game."""

    @abstractmethod
    def play(self, seconds: float) -> None:
        """Let time pass, at the host's speed."""

    def update(self, seconds: float) -> None:
        self.host.pass_time(seconds)
        self.play(seconds * self.host.speed)

    def draw_above(self, canvas: Canvas) -> None:
        if self.is_on_top:
            self.ui.controls.shortcut("how_to_play", self._open_help, pygame.K_F1)

    def interrupt(self) -> None:
        if not self.session.bot:
            self.open_menu()

    def stand_by(self, seconds: float) -> None:
        self.host.pass_time(seconds)

    def reworded(self) -> None:
        """A new screen takes its place, as on resuming, once no mini-game depends on this one."""
        screens = self.ui.screens
        place, self._has_old_words = screens.index(self), True
        if all(isinstance(above, PauseMenu) for above in screens[place + 1 : place + 2]):
            screens[place] = fresh = type(self)(self.host)
            fresh.take_over(self)
            self.ui.needs_collection = True

    def take_over(self, earlier: Self) -> None:
        """Keep what the game's state does not hold, from the screen in the language before."""

    def uncovered(self) -> None:
        if self._has_old_words:
            self.reworded()

    def unsaved(self) -> str | None:
        return self.host.unsaved()

    def closed(self) -> None:
        self.host.closed()
        self.ui.needs_collection = True

    def open_menu(self) -> None:
        self.host.open_menu(self.topics())

    def _open_help(self) -> None:
        self.ui.open(HelpScreen(self.ui, self.topics()))
