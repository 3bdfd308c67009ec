"""The arguments that several subcommands share."""

from typing import Annotated

import typer

from shardkeep.campaigns import CAMPAIGNS

Campaign = Annotated[str, typer.Argument(metavar="CAMPAIGN", help=", ".join(CAMPAIGNS))]
World = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="A built-in or saved world, or a file.")
]
Mode = Annotated[
    str | None,
    typer.Option(
        metavar="MODE",
        help="Loop: standard, survival, berserker or confusing. Keeper: standard or wild.",
    ),
]
Mods = Annotated[
    list[str] | None,
    typer.Option("--mod", metavar="DIR", help="A mod's folder or name; may be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
