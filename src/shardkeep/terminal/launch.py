"""Runs the terminal game, played or watched, from opening to closing. Every way out saves."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.view import see_battle, see_home
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import Error
from shardkeep.playthrough.crash_recovery import close_after_bug
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.playthrough.session import Session
from shardkeep.terminal import choices, finish_output, is_interactive
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.displays.lines import Lines, StandardInput
from shardkeep.terminal.displays.page import Page
from shardkeep.terminal.displays.screen import full_screen
from shardkeep.terminal.pages.battle import battle_page
from shardkeep.terminal.pages.home import home_page
from shardkeep.terminal.pages.story import ending_page
from shardkeep.terminal.start_menu import NewGameOptions, open_game
from shardkeep.text import tr, tr_later

QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # each system has some
# The seconds for which each page stays, and what the key that changes the pace then offers.
PACES = ((0.7, tr_later("Faster")), (0.2, tr_later("Fastest")), (0.02, tr_later("Slower")))


def watch(context: TerminalContext, bot: Bot) -> None:
    game, display, paces = context.game, context.display, list(PACES)
    if display.is_plain:
        display.tell(tr("A bot is playing. Nothing is saved. Ctrl-C stops it."))
    else:
        display.tell(tr("A bot is playing. Nothing is saved."))
    for _ in range(CAMPAIGN.max_steps):
        seconds, next_pace = paces[0]
        page = _page(context, {"space": tr("Pause"), "f": tr(next_pace), "q": tr("Quit")})
        key = display.linger(page, seconds)
        if key == "space":
            key = display.ask(page._replace(keys={"space": tr("Resume"), "q": tr("Quit")}))
        if key == "q":
            return
        if key == "f":
            paces.append(paces.pop(0))
        command = game.parse(bot.choose(game))
        if display.is_plain and isinstance(command, Fight | Challenge):
            display.present(page)
        context.attempt(command)
        if game.outcome:
            display.present(ending_page(game)._replace(keys={"q": tr("Quit")}))
            return


def _page(context: TerminalContext, keys: dict[str, str]) -> Page:
    game = context.game
    if game.state.battle:
        return battle_page(see_battle(game.run), game.state.stage, context.log, keys)
    page = home_page(game, see_home(game.run), [], context.display.spell)
    return page._replace(keys=keys, has_legend=True)


def launch(options: NewGameOptions, watched: tuple[Game, Bot] | None, is_plain: bool) -> None:
    """Play Keeper, or watch a bot play a game of it."""
    farewell: list[str] = []
    with _display(is_plain) as display, suppress(Leaving):
        if watched:
            game, bot = watched
            watch(TerminalContext(display, Session(game)), bot)
        else:
            play(display, playthrough := open_game(display, options))
            farewell = [*playthrough.take_notices(), tr("Your game is saved.")]
    finish_output("".join(f"{line}\n" for line in farewell))


def play(display: Display, playthrough: Playthrough) -> None:
    """Returns once the player has left and the game is saved."""
    try:
        with suppress(Leaving):
            _take_turns(TerminalContext(display, playthrough))
        playthrough.flush()  # a bug on the writing thread shows itself here at the latest
    except Exception as bug:
        raise close_after_bug(playthrough, bug) from bug
    finally:
        problem = playthrough.close()
    if problem:
        raise Error(tr("the game was not saved: {problem}", problem=problem))


def _take_turns(context: TerminalContext) -> None:
    game = context.game
    while True:
        outcome = game.outcome
        (choices.choose_in_battle if game.state.battle else choices.choose_at_home)(context)
        if game.outcome != outcome and context.display.ask(ending_page(game)) == "q":
            context.quit()


@contextmanager
def _display(is_plain: bool) -> Iterator[Display]:
    with ExitStack() as undo:
        display: Display
        if is_plain or not is_interactive() or os.environ.get("TERM") in ("dumb", "unknown"):
            display = Lines(sys.stdout, StandardInput().read)
        else:
            display = undo.enter_context(full_screen())
        for number in (getattr(signal, name) for name in QUIT_SIGNALS if hasattr(signal, name)):
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: display.stop()))
        yield display
