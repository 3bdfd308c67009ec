"""The arguments that several subcommands share, and the lookup of the mods and worlds they name."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from shardkeep.campaigns import CAMPAIGNS, read_mods
from shardkeep.campaigns.loop.content.loading import NAME, loop_content
from shardkeep.campaigns.loop.worlds.json_values import plain
from shardkeep.campaigns.loop.worlds.lookup import find_world
from shardkeep.campaigns.loop.worlds.reader import read_world
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.modding.installed import installed, key_of, with_installed_needs
from shardkeep.storage.saved_worlds import list_worlds

BOTS = "idle, random, smart, FILE.py:Class or module:Class"

Campaign = Annotated[str, typer.Argument(metavar="CAMPAIGN", help=", ".join(CAMPAIGNS))]
World = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="A built-in or saved world, or a file.")
]
Mode = Annotated[
    str | None,
    typer.Option(
        metavar="MODE",
        help="Saga: standard or twisted. Loop: standard, survival, berserker or confusing. "
        "Keeper: standard or wild.",
    ),
]
Hero = Annotated[
    str | None, typer.Option(metavar="HERO", help="Saga: knight, ranger, captain or witch.")
]
Rank = Annotated[int | None, typer.Option(min=0, help="Saga: from 0, the easiest, to 10.")]
Mods = Annotated[
    list[str] | None,
    typer.Option("--mod", metavar="MOD", help="A mod's folder, zip or name; may be repeated."),
]
ModsBeneath = Annotated[
    list[str] | None,
    typer.Option("--mod", metavar="MOD", help="A mod to check on top of; may be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def locate_mod(name: str) -> str:
    """The path of the installed mod of this name, unless the name is a path or is unknown."""
    return name if os.path.lexists(name) else str(installed().get(key_of(name), name))


def locate_mods(names: Sequence[str] | None) -> list[str]:
    """The path for each path or installed mod's name, with the installed mods that they need.

    They come in the order that they load. An unknown name is returned as it is.
    """
    found = [locate_mod(name) for name in names or ()]
    typed = {Path(name): name for name in found}
    return [typed.get(path, str(path)) for path in with_installed_needs(map(Path, found))]


def locate_world(campaign: str, name: str | None, mods: Sequence[str]) -> str | None:
    """The file of the saved world that `name` stands for, or else `name` as it is."""
    if campaign != NAME or name is None or os.path.lexists(name):
        return name
    files = _saved_worlds_named(name)
    if not files or _is_taken(name, mods):
        return name
    if len(files) > 1:
        choices = " or ".join(file.stem for file in files)
        raise BadSetup(f"several of your worlds are called {name!r}; choose {choices}")
    return str(files[0])


def _saved_worlds_named(name: str) -> list[Path]:
    """The saved worlds with this file name, or else with this title."""
    files = list_worlds()
    if named := [file for file in files if name in (file.name, file.stem)]:
        return named
    return [file for file in files if _is_titled(file, name)]


def _is_titled(file: Path, name: str) -> bool:
    with suppress(BadFile):  # the picker reports it
        title = read_world(file, loop_content()).world.name
        return plain(title) == plain(name) != ""
    return False


def _is_taken(name: str, folders: Sequence[str]) -> bool:
    """Whether the game or a mod has such a world. Any other fault will come up again."""
    try:
        mods = read_mods(map(Path, folders), NAME)
        find_world(name, 0, loop_content(mods), mods)
    except BadFile as fault:
        return Path(fault.source) != Path(name)
    return True
