"""Runs the window from opening to closing, saving on every way out."""

import signal
from typing import TYPE_CHECKING

from shardkeep.engine.errors import BotFailed, Error
from shardkeep.text import tr
from shardkeep.text.languages import Asked
from shardkeep.ui.app import App
from shardkeep.ui.navigation import offer_game, watch_game

if TYPE_CHECKING:
    from shardkeep.engine.core.game import Bot, Game
    from shardkeep.playthrough.playback import Playback

QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of them


def launch(
    game: "Game | None" = None,
    bot: "Bot | None" = None,
    playback: "Playback | None" = None,
    asked: Asked | None = None,
) -> None:
    """Show the title screen, or play `game`, or watch `bot` play it, or watch a replay."""
    app = App(asked=asked)
    try:
        for name in QUIT_SIGNALS:
            if hasattr(signal, name):  # stop between frames, never inside a command
                signal.signal(getattr(signal, name), lambda *_: app.stop())
        if game and bot:
            watch_game(app.ui, game, bot)
        elif game:
            offer_game(app.ui, game)
        elif playback:
            from shardkeep.ui.replays.list_screen import watch_replay

            watch_replay(app.ui, playback)
        app.run()
        problems = [problem for screen in app.ui.screens if (problem := screen.unsaved())]
    except BotFailed as failure:
        from shardkeep.ui.crash_screen import show_bot_failure

        show_bot_failure(app, failure)
        raise
    except Exception as bug:
        from shardkeep.ui.crash_screen import close_screens_after_bug, show_crash

        crash = close_screens_after_bug(app.ui, bug)
        show_crash(app, crash)
        raise crash from bug
    finally:
        app.close()
    if problems:
        raise Error(tr("the game was not saved: {problem}", problem=problems[0]))
