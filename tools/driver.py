"""Works the real interface with mouse and key events, a frame at a time, for tools and tests."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame

from shardkeep.campaigns.keeper import commands as keeper
from shardkeep.campaigns.loop import commands
from shardkeep.campaigns.realms import commands as realms
from shardkeep.campaigns.realms.space.directions import AIMS, DIRECTIONS, aim_of
from shardkeep.engine.game import Bot
from shardkeep.engine.messages import Command
from shardkeep.ui.app import App
from shardkeep.ui.keeper.defence import KEYS, DefenceScreen
from shardkeep.ui.keeper.play import PlayScreen as KeeperScreen
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.realms.play import PlayScreen as RealmsScreen
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.screen import Screen

FRAME = 1 / 60
SCANCODES = {  # where each key is on a US keyboard
    getattr(pygame, key): getattr(pygame, place)
    for key in dir(pygame)
    if key.startswith("K_") and hasattr(pygame, place := f"KSCAN_{key[2:].upper()}")
}
Target = str | Point  # a control's name, or a point in layout units


class Driver:
    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        self.app = App(size)
        self.ui = self.app.ui
        self.app.frame(0)

    @property
    def screen(self) -> Screen:
        return self.ui.screens[-1]

    def sees(self, name: str) -> bool:
        return self.ui.controls.find(name) is not None

    def wait(self, seconds: float, frame: float = FRAME) -> None:
        for _ in range(max(1, round(seconds / frame))):
            self.app.frame(frame)

    def wait_until(
        self, condition: Callable[[], object], most_seconds: float = 120, frame: float = 0.1
    ) -> None:
        for _ in range(round(most_seconds / frame)):
            if condition():
                return
            self.app.frame(frame)
        raise TimeoutError(f"still waiting after {most_seconds} s, on {type(self.screen).__name__}")

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.app.frame(0)

    def hover(self, target: Target) -> None:
        self.send(pygame.MOUSEMOTION, pos=self._pixel(target))

    def press(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.hover(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel(self.ui.controls.mouse), button=button)

    def release(self, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(pygame.MOUSEBUTTONUP, pos=self._pixel(self.ui.controls.mouse), button=button)

    def click(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        self.press(target, button)
        self.release(button)

    def drag(self, source: Target, target: Target) -> None:
        self.press(source)
        self.hover(target)
        self.release()

    def key(self, key: int) -> None:
        self.hold(key)
        self.let_go(key)

    def hold(self, key: int) -> None:
        self.send(pygame.KEYDOWN, key=key, scancode=SCANCODES.get(key, 0))

    def let_go(self, key: int) -> None:
        """It is noticed in the next frame."""
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, scancode=SCANCODES.get(key, 0)))

    def chord(self, key: int, modifiers: int = pygame.KMOD_LCTRL) -> None:
        self.send(pygame.KEYDOWN, key=key, scancode=SCANCODES.get(key, 0), mod=modifiers)
        self.let_go(key)

    def write(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def fill_in(self, field: str, text: str) -> None:
        self.click(field)
        self.key(pygame.K_BACKSPACE)
        self.write(text)
        self.key(pygame.K_RETURN)

    def turn_wheel(self, notches: int) -> None:
        self.send(pygame.MOUSEWHEEL, y=notches)

    def drop_file(self, path: Path) -> None:
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.wait(0.4, 0.1)

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.ui.canvas.surface, path)

    def _pixel(self, target: Target) -> Point:
        if isinstance(target, str):
            control = self.ui.controls.find(target)
            if control is None:
                raise LookupError(f"{target!r} is not among {self.ui.controls.names()}")
            target = control.box.center
        scale = self.app.window.size[0] / self.ui.canvas.area.w
        return target[0] * scale, target[1] * scale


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


class KeeperDriver(Driver):
    @property
    def play(self) -> KeeperScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, KeeperScreen))

    def settle(self) -> None:
        """Skip animations until the player is asked for something."""
        table = self.play.table
        while table.is_behind or table.theatre.is_busy:
            self.key(pygame.K_SPACE)
            self.app.frame(0.1)
        if self.screen is self.play and not table.state.battle:
            self.wait(0.6, 0.1)

    def answer(self, key: str) -> None:
        self.key(KEYS.get(key) or ord(key))

    def guess(self) -> None:
        """Get through a mini-game by giving the first answer on offer."""
        screen = self.screen
        while self.screen is screen:
            answers = screen.puzzle.scene().answers
            if not screen.has_started:
                self.key(pygame.K_SPACE)
            elif answers and screen.puzzle.score is None:
                self.answer(answers[0].key)
            self.app.frame(0.1)

    def perform(self, command: Command) -> None:
        """Give a command as a player would, and wait for the next choice."""
        match command:
            case keeper.Attack(target):
                self.click(
                    f"foe:{next(f.number for f in self.play.table.sight.foes if f.id == target)}"
                )
            case keeper.Buy(kind) | keeper.BuyShard(kind):
                self.click("tab:shop" if isinstance(command, keeper.Buy) else "tab:tokens")
                self.click(f"buy:{kind}")
            case keeper.Challenge():
                self.click("tab:keeper")
                self.click("challenge")
            case keeper.Defend():
                self.wait_until(lambda: isinstance(self.screen, DefenceScreen))
                self.guess()
            case _:
                self.click(str(command.__struct_config__.tag))
                if self.sees("Flee"):
                    self.click("Flee")
        self.settle()


class RealmsDriver(Driver):
    @property
    def play(self) -> RealmsScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, RealmsScreen))

    def steer(self, tick: realms.Tick) -> None:
        """Put the keys and the mouse as near to a tick as they go, and let one frame pass."""
        eighth = round(tick.direction * 8 / AIMS) % 8 * AIMS // 8
        x, y = (0, 0) if tick.direction == realms.STILL else DIRECTIONS[eighth]
        wanted = {pygame.K_a: x < 0, pygame.K_d: x > 0, pygame.K_w: y < 0, pygame.K_s: y > 0}
        wanted[pygame.K_SPACE] = bool(tick.buttons & realms.DODGE)
        for key, is_down in wanted.items():
            if is_down != (SCANCODES[key] in self.ui.keyboard.held):
                kind = pygame.KEYDOWN if is_down else pygame.KEYUP
                pygame.event.post(pygame.Event(kind, key=key, scancode=SCANCODES[key]))
        (x, y), (dx, dy) = self.play.stage.hero_chest, DIRECTIONS[tick.aim]
        mouse = self._pixel((x + 110 * dx, y + 110 * dy))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=mouse))
        if (is_attacking := bool(tick.buttons & realms.ATTACK)) != bool(self.ui.controls.pressed):
            kind = pygame.MOUSEBUTTONDOWN if is_attacking else pygame.MOUSEBUTTONUP
            pygame.event.post(pygame.Event(kind, pos=mouse, button=pygame.BUTTON_LEFT))
        self.app.frame(FRAME)

    def let_go_of_all(self) -> None:
        self.send(pygame.WINDOWFOCUSLOST)
        self.release()

    def walk_to(self, goal: Point, within: float = 0.5) -> None:
        """In tiles."""
        run = self.play.table.run
        for _ in range(3600):
            x, y = run.hero.x, run.hero.y
            if math.dist((x, y), goal) <= within:
                return self.let_go_of_all()
            to_x, to_y = run.routes.waypoint(x, y, run.hero_radius, goal)
            self.steer(realms.Tick(way := aim_of(to_x - x, to_y - y), way))
        raise TimeoutError(f"still walking to {goal}")

    def follow(self, bot: Bot, until: Callable[[], object], most_frames: int = 20_000) -> Command:
        """Walk and fight on a bot's advice, until it wants to do anything else or `until` holds."""
        game = self.play.table.game
        for _ in range(most_frames):
            command = game.parse(bot.choose(game))
            if until() or self.screen is not self.play or not isinstance(command, realms.Tick):
                return command
            self.steer(command)
        raise TimeoutError(f"still playing after {most_frames} frames")
