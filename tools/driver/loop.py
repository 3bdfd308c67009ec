"""Drives Loop and its world editor."""

from collections import deque
from collections.abc import Callable

import pygame

from driver.base import SCANCODES, Driver
from shardkeep.campaigns.loop import commands
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.game import Bot
from shardkeep.engine.core.messages import Command
from shardkeep.ui.input.codes import MENU_BUTTONS, NAMES, is_button
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.loop.hud.bag_stacks import stack_holding
from shardkeep.ui.loop.input.card_placement import step_among
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.controls import SHIFT, WAYS


def arrows_to(context: LoopContext, goal: Cell) -> list[int]:
    cells = dict.fromkeys(context.legal_cells(context.held.kind))
    routes, queue = {context.aim: []}, deque([context.aim])
    while goal not in routes:
        cell = queue.popleft()
        for arrow, way in WAYS.items():
            if (reached := step_among(cells, cell, way)) not in routes:
                routes[reached] = [*routes[cell], arrow]
                queue.append(reached)
    return routes[goal]


class LoopDriver(Driver):
    @property
    def play(self) -> PlayScreen:
        return self.find_screen(PlayScreen)

    def cell(self, x: int, y: int) -> Point:
        return self.play.map.grid.centre(x, y)

    def perform(self, command: Command) -> None:
        """Give a command as a player would."""
        run, hero = self.play.context.run, self.play.context.run.hero
        match command:
            case commands.Build(card, x, y):
                index = [held.id for held in hero.hand].index(card)
                self.drag(f"card:{index}", self.cell(x, y))
            case commands.Equip(item):
                stack = stack_holding(run, item)
                self.drag(stack.name, f"slot:{run.content.items[stack.best.kind].slot}")
            case commands.Unequip(slot):
                self.drag(f"slot:{slot}", "bag:0")
            case commands.Drink():
                self.use("drink")
            case commands.Buy(kind) | commands.Sell(kind):
                self.click(f"{command.__struct_config__.tag}:{kind}")
            case commands.SellDuplicates() | commands.UndoTrade() | commands.LeaveShop():
                self.click(str(command.__struct_config__.tag))

    def perform_by_focus(self, command: Command) -> None:
        """The same without the mouse: by gamepad if one was last used, and else by keys."""
        hero, is_on_pad = self.play.context.run.hero, self.ui.prompts.device == "pad"
        match command:
            case commands.Build(card, x, y):
                self._cycle_to("cards", f"card:{[held.id for held in hero.hand].index(card)}")
                self.tap(pygame.K_RETURN)
                self.aim_at((x, y))
                self.tap(pygame.K_RETURN)
            case commands.Equip(item):
                self._cycle_to("bag", stack_holding(self.play.context.run, item).name)
                self.tap(pygame.K_RETURN)
            case commands.Unequip(slot):
                self.choose(f"slot:{slot}", is_on_pad=is_on_pad)
            case commands.Drink():
                self.use("drink")
            case commands.Buy(kind) | commands.Sell(kind):
                self.choose(f"{command.__struct_config__.tag}:{kind}", is_on_pad=is_on_pad)
            case commands.SellDuplicates() | commands.UndoTrade() | commands.LeaveShop():
                self.choose(str(command.__struct_config__.tag), is_on_pad=is_on_pad)

    def tap(self, *keys: int) -> None:
        """Press menu keys, or on a gamepad the buttons that stand for them."""
        for key in keys:
            if self.ui.prompts.device == "pad":
                code = next(code for code, meant in MENU_BUTTONS.items() if meant == key)
                self.button(NAMES[code].removeprefix("pad_"))
            else:
                self.chord(key & ~SHIFT, pygame.KMOD_LSHIFT if key & SHIFT else 0)
                self.app.frame(0)

    def use(self, verb: str) -> None:
        """Press whatever one of Loop's verbs is bound to, on the device in use."""
        is_on_pad, codes = self.ui.prompts.device == "pad", self.ui.bindings.codes(f"loop.{verb}")
        code = next(code for code in codes if is_button(code) == is_on_pad)
        if is_on_pad:
            self.button(NAMES[code].removeprefix("pad_"))
        else:
            self.key(next(key for key, place in SCANCODES.items() if place == code))

    def aim_at(self, goal: Cell) -> None:
        """Take the held card there by the fewest presses of the arrows."""
        context = self.play.context
        self.tap(*arrows_to(context, goal))

    def _cycle_to(self, verb: str, name: str) -> None:
        for _ in range(100):
            if self.ui.focus.is_at(name):
                return
            self.use(verb)
        raise LookupError(f"{verb} does not lead to {name!r}")

    def follow(
        self, bot: Bot, until: Callable[[], object], frame: float = 0.1, most_frames: int = 50_000
    ) -> None:
        """Play on a bot's advice: by the focus if that is on, and else by mouse and keys."""
        context = self.play.context
        for _ in range(most_frames):
            if until():
                return
            if self.screen is not self.play:
                raise TimeoutError(f"play stopped at {type(self.screen).__name__}")
            is_settled = not context.director.arriving and not context.game.is_over
            can_act = is_settled and (self.sees("leave_shop") or not context.run.state.shop)
            command = (
                context.game.parse(bot.choose(context.game)) if can_act else commands.Advance()
            )
            if not isinstance(command, commands.Advance):
                (self.perform_by_focus if self.ui.focus.is_on else self.perform)(command)
            elif can_act and self.play.clock.pause:
                self.use("pause")
            else:
                self.app.frame(frame)
        raise TimeoutError(f"still playing after {most_frames} frames")


class EditorDriver(LoopDriver):
    @property
    def editor(self) -> EditorScreen:
        return self.find_screen(EditorScreen)

    def spot(self, x: int, y: int) -> Point:
        return self.editor.map.camera.centre(x, y)

    def stroke(self, *cells: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        """Drag over the map, with the mouse seen only at these cells."""
        self.press(self.spot(*cells[0]), button)
        for cell in cells[1:]:
            self.hover(self.spot(*cell))
        self.release(button)
