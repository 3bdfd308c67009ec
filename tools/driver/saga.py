"""Drives Saga."""

from collections.abc import Callable, Sequence

import shardkeep
from driver.base import Driver
from shardkeep.playthrough.session import Session
from shardkeep.saga.game import SagaGame
from shardkeep.ui.navigation import begin_game, watch_game
from shardkeep.ui.run_host import RunHost
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.play import PlayScreen

Moment = str | Callable[[SagaGame], object]


def is_at(game: SagaGame, moment: Moment) -> bool:
    """A name is the occasion of an open offer, or a phase in which none is open."""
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


class SagaDriver(Driver):
    @property
    def play(self) -> PlayScreen:
        return next(screen for screen in self.ui.screens if isinstance(screen, PlayScreen))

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

    def await_offer(self) -> None:
        self.wait_until(lambda: self.sees("option:0"))

    def settle(self) -> None:
        """Wait until the scene has shown all that has happened."""
        self.wait_until(lambda: self.play.has_caught_up)
