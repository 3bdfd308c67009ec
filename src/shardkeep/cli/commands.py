"""Gathers the subcommands."""

from typing import Annotated

import typer

from shardkeep.cli.check import check
from shardkeep.cli.mod import mod
from shardkeep.cli.play import play
from shardkeep.cli.replay import replay
from shardkeep.cli.sim import sim
from shardkeep.engine.errors import BadSetup
from shardkeep.engine.release import RELEASE

commands = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play, sim, check, replay):
    commands.command()(command)
commands.add_typer(mod)


def run_command() -> int:
    """Carry out the command line, and return the exit status."""
    try:
        return commands(prog_name="shardkeep", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise BadSetup(f"{error.format_message()}\nSee `shardkeep --help`.") from None


def _show_version(asked: bool) -> None:
    if asked:
        print(f"shardkeep {RELEASE}")
        raise typer.Exit


@commands.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Shardkeep, a desktop RPG. With no command it opens the title screen."""
