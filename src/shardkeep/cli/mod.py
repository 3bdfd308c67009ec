"""`shardkeep mod new`: writes a starter mod."""

from pathlib import Path
from typing import Annotated

import typer

from shardkeep.engine.user_text import printable

mod = typer.Typer(name="mod", help="Make a mod.", rich_markup_mode=None)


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
