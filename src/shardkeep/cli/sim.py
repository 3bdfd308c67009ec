"""`shardkeep sim`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from shardkeep.cli import options
from shardkeep.cli.failures import INTERRUPTED
from shardkeep.engine.errors import Error


def sim(
    campaign: options.Campaign,
    bot: Annotated[str, typer.Option(help="idle, random or smart.")] = "smart",
    runs: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="How many games: 20, or 4 of Realms.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Run i uses this seed + i.")] = 0,
    max_steps: Annotated[
        int | None, typer.Option(min=1, help="Where a run counts as unfinished.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; one a core by default.")
    ] = None,
    world: options.World = None,
    mode: options.Mode = None,
    mods: options.Mods = None,
    as_json: options.AsJson = False,
    report: Annotated[
        str | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")
    ] = None,
    record: Annotated[
        str | None, typer.Option(metavar="DIR", help="Write a replay of each run.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
) -> None:
    """Let a bot play many games, and with --mod measure what the mod changes."""
    from shardkeep.lab import outputs
    from shardkeep.lab.analysis.findings import Findings
    from shardkeep.lab.batch import Order, prepare
    from shardkeep.lab.collecting import collect
    from shardkeep.lab.ledger import Ledger
    from shardkeep.lab.reports import data, sentences, text
    from shardkeep.lab.simulate import simulate

    folder = None if record is None else Path(record)
    order = Order(campaign, bot, seed, runs, max_steps, world, mode, mods or (), folder)
    batch = prepare(order)
    if folder is not None:
        outputs.make_folder(folder)
    if report is not None:
        outputs.check_writable(Path(report))

    with closing(Ledger(batch)) as ledger:
        collect(batch, simulate(batch, jobs, scheduler), ledger, folder)
        findings = Findings(order, batch, ledger)
        try:
            if as_json:
                sys.stdout.writelines(data.as_json(findings, ledger))
            else:
                print(text.as_text(findings))
        finally:  # a closed pipe does not cost the page
            if report is not None:
                from shardkeep.lab.reports.page import write_page

                write_page(findings, Path(report))

    if findings.is_interrupted:
        if as_json:
            print(sentences.interruption(findings), file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
    if crash := sentences.crash(findings):
        raise Error(crash)
