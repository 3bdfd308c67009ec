"""`shardkeep mod`: starts, packs, installs and removes mods."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from shardkeep.cli import options
from shardkeep.cli.check import require_good_mod
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.user_text import printable
from shardkeep.modding import installed
from shardkeep.storage.identify import mod_at
from shardkeep.storage.settings import read_settings, write_settings

mod = typer.Typer(name="mod", help="Make, pack, install or remove a mod.", rich_markup_mode=None)


@mod.command()
def new(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    example: Annotated[
        bool, typer.Option("--example", help="Write the example, which adds to every campaign.")
    ] = False,
) -> None:
    """Write a small working mod."""
    from shardkeep.lab.reports.formatting import command_line
    from shardkeep.modding.templates import built_in_tables, write_mod

    for file in write_mod(Path(folder), is_example=example):
        print(printable(f"wrote {file}"))
    print("\nThe built-in tables, with every id that you can change, are in:")
    for tables in built_in_tables():
        print(f"  {tables}")
    print(f"\nCheck it:  {command_line(['check', folder])}")
    print(f"Play it:   {command_line(['play', 'loop', '--mod', folder])}")


@mod.command()
def schemas(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The mod's folder.")],
) -> None:
    """Write JSON Schemas into a mod, so that editors complete its tables."""
    from shardkeep.modding.schemas import FOLDER, write_schemas

    if not Path(folder).is_dir():
        raise BadFile(folder, "there is no such mod folder")
    for settings in write_schemas(Path(folder)):
        print(printable(f"{settings} was left as it is; delete it to get a new one."))
    print(printable(f"wrote {Path(folder) / FOLDER}"))


@mod.command()
def pack(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The mod's folder.")],
    output: Annotated[
        str | None, typer.Option(metavar="FILE.zip", help="By default the mod's name, here.")
    ] = None,
    beneath: options.ModsBeneath = None,
) -> None:
    """Check a mod, and write the zip to share."""
    from shardkeep.lab.outputs import write_output
    from shardkeep.modding import packing

    if output is not None and Path(output).suffix.casefold() != ".zip":
        raise BadSetup("--output is a file whose name ends in .zip")
    require_good_mod(path := mod_at(Path(folder)), beneath)
    name, data = packing.pack(path)
    target = Path(output or f"{name}.zip")
    if earlier := write_output(target, data):
        print(printable(f"The earlier zip was kept as {earlier}."))
    print(printable(f"wrote {target}"))


@mod.command()
def install(
    path: Annotated[str, typer.Argument(metavar="ZIP|DIR")], beneath: options.ModsBeneath = None
) -> None:
    """Check a mod, and copy it into your mods folder."""
    from shardkeep.lab.reports.formatting import command_line
    from shardkeep.modding.play_command import play_arguments

    require_good_mod(source := mod_at(Path(path)), beneath)
    earlier, unmet = installed.installed(), installed.unmet_needs()
    folder = installed.folder_of(key := installed.install(source))
    print(printable(f"installed in {folder}"))
    if key in earlier and source.resolve() != folder.resolve():
        print("The earlier copy is kept beside it, hidden.")
    _warn_of_needs(unmet)
    print(f"Play it:   {command_line(play_arguments(folder, key))}")
    print("Or switch it on for every new game, in the window's Workshop, under Mods.")


@mod.command()
def remove(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Take a mod out of your mods folder. Saves keep their own copy."""
    keys = [key for key in installed.installed() if key != installed.EXAMPLE_KEY]
    if (key := installed.key_of(name)) not in keys:
        raise BadSetup(unknown("mod", name, keys) if keys else "no mod is installed")
    unmet = installed.unmet_needs()
    print(printable(f"removed {key}; it is kept as {installed.uninstall(key)}"))
    _warn_of_needs(unmet)
    settings, _ = read_settings()
    if key in settings.mods:
        settings.mods[:] = [other for other in settings.mods if other != key]
        write_settings(settings)


def _warn_of_needs(earlier: dict[str, list[str]]) -> None:
    for key, cause in installed.newly_unmet(earlier).items():
        print(printable(f"The mod {key} can no longer be played: {cause}."), file=sys.stderr)
