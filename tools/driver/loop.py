"""Drives Loop and its world editor."""

from collections.abc import Callable

import pygame

from driver.base import Driver
from shardkeep.campaigns.loop import commands
from shardkeep.engine.game import Bot
from shardkeep.engine.messages import Command
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.toolkit.canvas import Point


class LoopDriver(Driver):
    @property
    def play(self) -> PlayScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, PlayScreen))

    def cell(self, x: int, y: int) -> Point:
        return self.play.map.grid.centre(x, y)

    def perform(self, command: Command) -> None:
        """Give a command as a player would."""
        hero = self.play.table.run.hero
        match command:
            case commands.Build(card, x, y):
                index = [held.id for held in hero.hand].index(card)
                self.drag(f"card:{index}", self.cell(x, y))
            case commands.Equip(item):
                index = [held.id for held in hero.bag].index(item)
                slot = self.play.table.run.content.items[hero.bag[index].kind].slot
                self.drag(f"bag:{index}", f"slot:{slot}")
            case commands.Unequip(slot):
                self.drag(f"slot:{slot}", "bag:0")
            case commands.Drink():
                self.key(pygame.K_h)
            case commands.Buy(kind) | commands.Sell(kind):
                self.click(f"{command.__struct_config__.tag}:{kind}")
            case commands.SellDuplicates() | commands.LeaveShop():
                self.click(str(command.__struct_config__.tag))

    def follow(
        self, bot: Bot, until: Callable[[], object], frame: float = 0.1, most_frames: int = 50_000
    ) -> None:
        """Play by mouse and keys on a bot's advice."""
        table = self.play.table
        for _ in range(most_frames):
            if until():
                return
            if self.screen is not self.play:
                raise TimeoutError(f"play stopped at {type(self.screen).__name__}")
            is_settled = not table.director.arriving and not table.game.outcome
            can_act = is_settled and (self.sees("leave_shop") or not table.run.state.shop)
            command = table.game.parse(bot.choose(table.game)) if can_act else commands.Advance()
            if not isinstance(command, commands.Advance):
                self.perform(command)
            elif can_act and self.play.pace.pause_reason:
                self.key(pygame.K_SPACE)
            else:
                self.app.frame(frame)
        raise TimeoutError(f"still playing after {most_frames} frames")


class EditorDriver(LoopDriver):
    @property
    def editor(self) -> EditorScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, EditorScreen))

    def spot(self, x: int, y: int) -> Point:
        return self.editor.map.view.centre(x, y)

    def stroke(self, *cells: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        """Drag over the map, with the mouse seen only at these cells."""
        self.press(self.spot(*cells[0]), button)
        for cell in cells[1:]:
            self.hover(self.spot(*cell))
        self.release(button)
