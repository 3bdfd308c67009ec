"""Drives Keeper."""

import pygame

from driver.base import Driver
from shardkeep.campaigns.keeper import commands
from shardkeep.engine.core.messages import Command
from shardkeep.text import tr
from shardkeep.ui.keeper.input.minigame_answers import ARROW_KEYS
from shardkeep.ui.keeper.play import PlayScreen
from shardkeep.ui.keeper.screens.ending import EndScreen
from shardkeep.ui.keeper.screens.minigame import MinigameScreen


class KeeperDriver(Driver):
    @property
    def play(self) -> PlayScreen:
        return self.find_screen(PlayScreen)

    @property
    def _has_ended(self) -> bool:
        return isinstance(self.screen, EndScreen)

    def settle(self) -> None:
        """Skip animations until the player is asked for something."""
        context = self.play.context
        while (context.is_behind or context.director.is_busy) and not self._has_ended:
            self.key(pygame.K_SPACE)
            self.app.frame(0.1)
        if self._has_ended:
            self.wait_until(lambda: context.input_guard.is_open)
            self.key(pygame.K_SPACE)
            self.wait_until(lambda: context.input_guard.is_open)
        if self.sees("take_shard"):
            self.key(pygame.K_ESCAPE)
        if self.screen is self.play and not context.state.battle:
            self.wait(0.6, 0.1)
            self.wait_until(lambda: context.input_guard.is_open)

    def answer(self, key: str) -> None:
        self.key(pygame.K_SPACE if key == "space" else ARROW_KEYS.get(key) or ord(key))

    def guess(self) -> None:
        """Get through a mini-game by giving the first answer on offer."""
        screen = self.screen
        self.wait_until(lambda: self.play.context.input_guard.is_open)
        while self.screen is screen:
            answers = screen.attempt.puzzle.scene().answers
            if screen.attempt.phase == "explaining":
                self.key(pygame.K_SPACE)
            elif answers and screen.attempt.puzzle.score is None:
                self.answer(answers[0].key)
            self.app.frame(0.1)

    def perform(self, command: Command) -> None:
        """Give a command as a player would, and wait for the next choice."""
        match command:
            case commands.Attack(target):
                self.click(
                    f"foe:{next(f.number for f in self.play.context.view.foes if f.id == target)}"
                )
            case commands.Buy(kind) | commands.BuyShard(kind):
                self.click("tab:shop" if isinstance(command, commands.Buy) else "tab:tokens")
                self.click(f"buy:{kind}")
            case commands.UndoTrade():
                self.click("undo")
            case commands.Challenge():
                self.click("tab:keeper")
                self.click("challenge")
            case commands.Defend():
                self.wait_until(lambda: isinstance(self.screen, MinigameScreen))
                self.guess()
            case _:
                self.click(str(command.__struct_config__.tag))
                if self.sees(tr("Flee")):
                    self.click(tr("Flee"))
        self.settle()
