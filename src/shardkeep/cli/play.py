"""`shardkeep play`."""

from typing import Annotated

import typer

from shardkeep.campaigns import new_bot, new_game
from shardkeep.cli import options


def play(
    campaign: options.Campaign,
    seed: Annotated[int | None, typer.Option(min=0, help="Random by default.")] = None,
    world: options.World = None,
    mode: options.Mode = None,
    mods: options.Mods = None,
    watch: Annotated[
        str | None, typer.Option(metavar="BOT", help="Watch idle, random or smart play.")
    ] = None,
) -> None:
    """Go straight into a campaign."""
    game = new_game(campaign, seed, mods=mods or (), world=world, mode=mode)
    bot = None if watch is None else new_bot(campaign, watch, game.setup.seed)

    from shardkeep.ui.launch import launch

    launch(game, bot)
