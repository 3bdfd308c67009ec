"""`shardkeep play`: starts a campaign in the window or the terminal."""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from shardkeep.campaigns import find_campaign, new_bot, new_game
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.cli import options
from shardkeep.cli.options import locate_mods, locate_world
from shardkeep.engine.core.game import Bot
from shardkeep.engine.errors import BadSetup, unknown
from shardkeep.engine.translation import ENGLISH
from shardkeep.modding.translations import brought_by
from shardkeep.storage.folders import cache_folder
from shardkeep.storage.settings import read_settings
from shardkeep.terminal import is_interactive
from shardkeep.text import tr
from shardkeep.text.languages import Asked, best_match, choose, offered, own_name, use_language

IN_TERMINAL = "keeper"
OFFER = "There is no display to open a window on. Play Keeper here in the terminal? [Y/n] "


def play(
    campaign: options.Campaign,
    seed: Annotated[int | None, typer.Option(min=0, help="Random by default.")] = None,
    world: options.World = None,
    mode: options.Mode = None,
    hero: options.Hero = None,
    rank: options.Rank = None,
    mods: options.Mods = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Play today's run, the same for everybody.")
    ] = False,
    watch: Annotated[
        str | None, typer.Option(metavar="BOT", help=f"Watch a bot play: {options.BOTS}.")
    ] = None,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play Keeper in this terminal.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="The same in plain lines, for screen readers.")
    ] = False,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="en, de, es, ru, zh_CN, or one that a mod brings.")
    ] = "",
) -> None:
    """Go straight into a campaign."""
    find_campaign(campaign)
    if (terminal or plain) and campaign != IN_TERMINAL:
        raise BadSetup("only Keeper plays in a terminal: `shardkeep play keeper --terminal`")
    if (terminal or plain) and sys.stdin is None:
        raise BadSetup(tr("there is no console to play in. Start it from a terminal."))
    day = today() if daily else None
    given = {"--seed": seed, "--world": world, "--mode": mode, "--mod": mods or None}
    given |= {"--hero": hero, "--rank": rank}
    if day and (clashes := [flag for flag, value in given.items() if value is not None]):
        raise BadSetup(f"--daily is the same for everybody, so it takes no {' or '.join(clashes)}")
    mods = locate_mods(mods)
    paths = [Path(mod) for mod in mods]
    asked = Asked(language and _offered_language(language, paths), paths)
    if day:
        game = daily_game(campaign, day)
    else:
        world = locate_world(campaign, world, mods)
        game = new_game(campaign, seed, mods=mods, world=world, mode=mode, hero=hero, rank=rank)
    bot = None if watch is None else _bot(campaign, watch, game.setup.seed)
    if not (terminal or plain):
        from shardkeep.ui.launch import launch
        from shardkeep.ui.window import NoDisplay

        try:
            launch(game, bot, asked=asked)
            return
        except NoDisplay:
            if campaign != IN_TERMINAL or not accepts_terminal():
                raise

    from shardkeep.terminal.launch import launch as launch_terminal
    from shardkeep.terminal.start_menu import NewGameOptions

    _speak_in_terminal(asked)
    launch_terminal(
        NewGameOptions(seed, mode, tuple(mods), day), (game, bot) if bot else None, plain
    )


def _bot(campaign: str, name: str, seed: int) -> Bot:
    from shardkeep.lab.own_bots import CheckedBot, find_own_bot

    own = find_own_bot(campaign, name, seed)
    return CheckedBot(own, seed) if own else new_bot(campaign, name, seed)


def _offered_language(wish: str, mods: Sequence[Path]) -> str:
    codes = offered(brought_by(read_settings()[0].mods, mods)[0])
    if code := best_match([wish], codes):
        return code
    raise BadSetup(unknown("language", wish, codes))


def _speak_in_terminal(asked: Asked) -> None:
    """Switch to the player's language, or to English if the terminal cannot encode it."""
    settings = read_settings()[0]
    brought, faults = brought_by(settings.mods, asked.mods)
    code = choose([asked.language, settings.language], brought)
    name, encoding = own_name(code), getattr(sys.stdout, "encoding", None) or "utf-8"
    if name.encode(encoding, "replace").decode(encoding) != name:
        print(
            f"This terminal's encoding, {encoding}, cannot show {code}; use UTF-8.", file=sys.stderr
        )
        code = ENGLISH
    for fault in (*faults, *use_language(code, brought, cache_folder())):
        print(fault, file=sys.stderr)


def accepts_terminal() -> bool:
    """Offer the terminal game in place of the window, if there is a person to ask."""
    if is_interactive():
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # SDL took it over, and nobody polls SDL
        print(OFFER, end="", flush=True)  # `input` would prompt on standard error
        with suppress(EOFError, UnicodeDecodeError):
            return input().strip().casefold() in ("", "y", "yes")
    return False
