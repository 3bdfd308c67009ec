"""`shardkeep sim`."""

import json
import sys
from collections import Counter
from statistics import median
from typing import Annotated, Any

import typer

from shardkeep.cli import options
from shardkeep.lab.simulate import Batch, simulate


def sim(
    campaign: options.Campaign,
    bot: Annotated[str, typer.Option(help="idle, random or smart.")] = "smart",
    runs: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to play.")] = 20,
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
) -> None:
    """Let a bot play many games, without a window."""
    from rich.console import Console
    from rich.progress import track

    batch = Batch(campaign, bot, range(seed, seed + runs), max_steps, world, mode, (*(mods or ()),))
    progress = track(
        simulate(batch, jobs),
        "Playing",
        total=runs,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    results = list(progress)
    outcomes = Counter(result["outcome"] for result in results)
    tally = {"won": outcomes["won"], "lost": outcomes["lost"], "unfinished": outcomes[None]}
    if as_json:
        heading = {"campaign": campaign, "bot": bot, "runs": runs}
        print(json.dumps(heading | tally | {"results": results}))
        return
    print(f"{campaign}, {bot} bot, seeds {seed} to {seed + runs - 1}")
    for outcome, count in tally.items():
        print(f"  {outcome:<11}{count:>6}{count / runs:>7.0%}")
    print("  medians")
    for figure, value in _medians(results).items():
        print(f"    {figure:<11}{value:>11,.0f}")


def _medians(results: list[dict[str, Any]]) -> dict[str, float]:
    """Each campaign has figures of its own; these are the ones that are a number in every run."""
    columns = {key: [result[key] for result in results] for key in results[0] if key != "seed"}
    return {
        figure: median(values)
        for figure, values in columns.items()
        if all(type(value) in (int, float) for value in values)
    }
