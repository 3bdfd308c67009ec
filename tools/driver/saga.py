"""Drives Saga."""

from collections.abc import Callable, Sequence

import pygame

import shardkeep
from driver.base import D_PAD
from driver.loop import arrows_to
from driver.realms import RealmsDriver
from shardkeep.campaigns.keeper.commands import Attack, Defend
from shardkeep.campaigns.loop.commands import Advance, Build
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.engine.core.game import Bot
from shardkeep.engine.core.messages import Command
from shardkeep.playthrough.session import Session
from shardkeep.saga import commands
from shardkeep.saga.game import SagaGame
from shardkeep.saga.state import Cell
from shardkeep.ui.navigation import begin_game, watch_game
from shardkeep.ui.run_host import RunHost
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.play import PlayScreen

Moment = str | Callable[[SagaGame], object]


def is_at(game: SagaGame, moment: Moment) -> bool:
    """Whether a game is at a moment: an open offer's occasion, or else a phase."""
    if callable(moment):
        return bool(moment(game))
    state = game.state
    return moment == (state.offers[-1].occasion if state.offers else state.phase)


def played_to(
    moment: Moment,
    seed: int = 1,
    *,
    act: int = 1,
    mods: Sequence[str] = (),
    hero: str | None = None,
) -> SagaGame:
    """A game that `smart` has played up to a moment of this act or a later one.

    If the bot falls before then, the next seed is tried.
    """
    for tried in range(seed, seed + 20):
        game = shardkeep.new_game("saga", tried, mods=mods, hero=hero)
        assert isinstance(game, SagaGame)
        bot = shardkeep.new_bot("saga", "smart", tried)
        while not (is_there := game.state.act >= act and is_at(game, moment)) and not game.is_over:
            game.step(game.parse(bot.choose(game)))
        if is_there:
            return game
    raise LookupError(f"no run reaches {moment!r} in act {act}")


class SagaDriver(RealmsDriver):
    device = "keys"  # in a raid

    @property
    def play(self) -> PlayScreen:
        return self.find_screen(PlayScreen)

    @property
    def context(self) -> SagaContext:
        return self.play.context

    def open(self, game: SagaGame, *, is_watched: bool = False, is_kept: bool = False) -> None:
        """Play the game from where it stands, or watch `smart` play it.

        Only a kept game is saved, and shows hints.
        """
        if is_watched:
            watch_game(self.ui, game, shardkeep.new_bot("saga", "smart"))
        elif is_kept:
            begin_game(self.ui, game)
        else:
            self.ui.use_mods(game.setup.mods)
            self.ui.show_only(PlayScreen(RunHost(self.ui, Session(game), lambda _: None)))
        self.app.frame(0)

    def aim_at(self, goal: Cell, *, is_on_pad: bool = False) -> None:
        """Take the held card there with the arrows, or with the d-pad."""
        for arrow in arrows_to(self.play.view.road, goal):
            if is_on_pad:
                self.button(D_PAD[arrow])
            else:
                self.key(arrow)
        self.app.frame(0)

    def await_offer(self) -> None:
        self.wait_until(lambda: self.sees("option:0"))

    def pick(self, option: int) -> None:
        """Click an option, and confirm it if it asks."""
        self.click(f"option:{option}")
        if self.sees("confirm"):
            self.click("confirm")

    def settle(self) -> None:
        """Wait until the scene has shown all that has happened."""
        self.wait_until(lambda: self.play.has_caught_up)

    def perform(self, command: Command) -> None:
        """Give a command as a player would, or let a moment pass if it needs no giving."""
        run = self.context.run
        match command:
            case commands.Pick(option):
                self.await_offer()
                self.pick(option)
            case Advance() if self.context.held:
                self.key(pygame.K_ESCAPE)
            case Advance():
                self.app.frame(0.1)
            case Build(card, x, y):
                if not self.context.held or self.context.held.id != card:
                    self.click(f"card:{[it.id for it in run.state.road.hero.hand].index(card)}")
                self.click(self.play.view.cell_box((x, y)).center)
            case commands.Raid(lair):
                self.click(f"lair:{lair}")
            case Tick() if self.play.view.is_paused:  # a bot that stands still would wait for ever
                self.key(pygame.K_s)
            case Tick():
                self.steer(command)
            case commands.Drink():
                self.key(pygame.K_q)
            case commands.SoundHorn():
                self.key(pygame.K_x)
            case commands.UseShard(kind):
                self.key((pygame.K_e, pygame.K_f, pygame.K_g)[run.hero.shards.index(kind)])
            case Attack(target) | commands.Special(target):
                self.hover(self.play.view.locate(target))
                self.key(pygame.K_a if isinstance(command, Attack) else pygame.K_r)
            case Defend():
                self.wait_until(lambda: self.screen is not self.play)
                self._sit_out_minigame()
            case _:
                self.click(str(command.__struct_config__.tag))

    def _sit_out_minigame(self) -> None:
        """Start it, and let its time run out."""
        minigame = self.screen
        while self.screen is minigame:
            self.wait(1, 0.1)
            if self.sees("start"):
                self.click("start")

    def play_until(self, bot: Bot, moment: Moment, most_steps: int = 40_000) -> None:
        """Follow a bot's advice with the mouse and keys, until a moment or the run's end."""
        game = self.context.game
        for _ in range(most_steps):
            if is_at(game, moment) or game.is_over:
                return self.let_go_of_all()
            command = game.parse(bot.choose(game))
            if not isinstance(command, Tick | Advance) and self._must_wait(command):
                self.let_go_of_all()
                self.app.frame(0.1)
            elif self.context.is_waiting and isinstance(command, Tick):
                self.app.frame(0.1)
            else:
                self.perform(command)
        raise TimeoutError(f"still playing after {most_steps} steps")

    def _must_wait(self, command: Command) -> bool:
        context = self.context
        if context.is_handing_off or context.field is not context.run.field:
            return True
        if context.field.name != "gate" or isinstance(command, Defend | commands.Pick):
            return False
        return self.play.view.is_busy or not self.play.view.keeper.input_guard.is_open
