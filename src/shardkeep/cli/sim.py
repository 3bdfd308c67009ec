"""`shardkeep sim`: plays a batch of bot games and reports on it."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from shardkeep.campaigns import choices_of
from shardkeep.cli import options
from shardkeep.cli.failures import INTERRUPTED
from shardkeep.cli.options import locate_mods, locate_world
from shardkeep.engine.errors import BadFile, Error


def sim(
    campaign: options.Campaign,
    bot: Annotated[str, typer.Option(help=f"{options.BOTS}.")] = "smart",
    runs: Annotated[
        int | None,
        typer.Option(min=1, max=10**9, help="How many games: 20, or 8 of Saga or 4 of Realms."),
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
    hero: options.Hero = None,
    rank: options.Rank = None,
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
    from shardkeep.lab.batch import Request, prepare
    from shardkeep.lab.reports import json_output, sentences, text
    from shardkeep.lab.result_store import ResultStore
    from shardkeep.lab.simulate import collect, play_on_workers

    folder = None if record is None else Path(record)
    mods = locate_mods(mods)
    world = locate_world(campaign, world, mods)
    choices = choices_of(hero=hero, rank=rank)
    request = Request(campaign, bot, seed, runs, max_steps, world, mode, mods, folder, choices)
    try:
        batch = prepare(request)
    except BadFile as fault:
        raise _with_advice(fault, campaign, mods) from None
    if folder is not None:
        outputs.make_folder(folder)
    if report is not None:
        outputs.check_report_path(Path(report))

    with closing(ResultStore(batch)) as store:
        renamed = collect(batch, play_on_workers(batch, jobs, scheduler), store, folder)
        findings = Findings(request, batch, store, renamed)
        try:
            if as_json:
                sys.stdout.writelines(json_output.as_json(findings, store))
            else:
                print(text.as_text(findings))
        finally:  # a closed pipe does not cost the page
            if report is not None:
                from shardkeep.lab.reports.page import as_page

                if earlier := outputs.write_output(Path(report), as_page(findings).encode()):
                    print(f"The earlier report was kept as {earlier}.", file=sys.stderr)

    if as_json:
        for notice in sentences.notices(findings):
            print(notice, file=sys.stderr)
    if findings.is_interrupted:
        raise typer.Exit(INTERRUPTED)
    if crash := sentences.crash(findings):
        raise Error(crash)


def _with_advice(fault: BadFile, campaign: str, mods: list[str]) -> Error:
    """A game stops at a mod's first fault, whereas `check` lists them all."""
    from shardkeep.lab.reports.formatting import command_line
    from shardkeep.modding.quick_check import first_failing_mod

    if (index := first_failing_mod(fault, campaign, mods)) is None:
        return fault
    beneath = [word for folder in mods[:index] for word in ("--mod", folder)]
    return Error(f"{fault}\nTo see every fault: {command_line(['check', mods[index], *beneath])}")
