"""Runs the terminal game from opening to closing, saving on every way out."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import Error
from shardkeep.playthrough.crash_recovery import close_after_bug
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.playthrough.session import Session
from shardkeep.terminal import battle, home
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.displays.lines import Lines, StandardInput
from shardkeep.terminal.displays.screen import full_screen
from shardkeep.terminal.pages.story import ending_page
from shardkeep.terminal.start_menu import Wish, open_game
from shardkeep.terminal.watching import watch

QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # each system has some


def launch(wish: Wish, watched: tuple[Game, Bot] | None, is_plain: bool) -> None:
    """Play Keeper, or watch a bot play a game of it."""
    farewell: list[str] = []
    with _display(is_plain) as display, suppress(Leaving):
        if watched:
            game, bot = watched
            watch(TerminalContext(display, Session(game)), bot)
        else:
            play(display, playthrough := open_game(display, wish))
            farewell = [*playthrough.take_notices(), "Your game is saved."]
    _say_goodbye("".join(f"{line}\n" for line in farewell))


def play(display: Display, playthrough: Playthrough) -> None:
    """Returns once the player has left and the game is saved."""
    try:
        with suppress(Leaving):
            _climb(TerminalContext(display, playthrough))
        playthrough.flush()  # a bug on the writing thread shows itself here at the latest
    except Exception as bug:
        raise close_after_bug(playthrough, bug) from bug
    finally:
        problem = playthrough.close()
    if problem:
        raise Error(f"the game was not saved: {problem}")


def _say_goodbye(farewell: str) -> None:
    try:
        print(farewell, end="", flush=True)
    except OSError:  # nobody is listening, and Python would try again on its way out, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _climb(context: TerminalContext) -> None:
    game = context.game
    while True:
        outcome = game.outcome
        (battle.take_turn if game.state.battle else home.rest)(context)
        if game.outcome != outcome and context.display.ask(ending_page(game)) == "q":
            context.quit()


@contextmanager
def _display(is_plain: bool) -> Iterator[Display]:
    is_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    with ExitStack() as undo:
        display: Display
        if is_plain or not is_terminal or os.environ.get("TERM") in ("dumb", "unknown"):
            display = Lines(sys.stdout, StandardInput().read)
        else:
            display = undo.enter_context(full_screen())
        for number in (getattr(signal, name) for name in QUIT_SIGNALS if hasattr(signal, name)):
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: display.stop()))
        yield display
