"""Plays the campaigns with bots, prints the tables in docs/balance.md, and exits 1 on a miss."""

import argparse
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from balancing import keeper, loop, realms, saga
from balancing.results import Sample

CAMPAIGNS = {"loop": loop, "keeper": keeper, "realms": realms, "saga": saga}
RUNS = 100  # unless a campaign names its own


def check(campaign: ModuleType, settings: Sequence[str], sample: Sample) -> list[str]:
    """Print a campaign's tables for these worlds or modes, and return its misses."""
    results = {
        setting: {
            player: campaign.measure(setting, player, sample)
            for player in campaign.players_for(setting)
        }
        for setting in settings
    }
    print(*campaign.report(results), "", sep="\n", flush=True)
    return [
        f"Missed on {setting}: {target}"
        for setting, tallies in results.items()
        for target, is_met in campaign.targets(setting, tallies)
        if not is_met
    ]


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", choices=list(CAMPAIGNS), help="default: all")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--runs", type=int, help="games for each figure: 100, or 10 of Realms")
    parser.add_argument("--bot-seed", type=int, help="default: each game's own seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes")
    parser.add_argument("--world", action="append", choices=loop.SETTINGS, help="of Loop")
    parser.add_argument("--mode", action="append", choices=keeper.SETTINGS, help="of Keeper")
    options = parser.parse_args(arguments)
    has_no_runs = options.runs is not None and options.runs < 1
    if has_no_runs or options.jobs < 1 or options.seed < 0:
        parser.error("--runs and --jobs are 1 or more, and --seed 0 or more")
    if (options.world and options.campaign != "loop") or (
        options.mode and options.campaign != "keeper"
    ):
        parser.error("--world goes with loop, and --mode with keeper")
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    misses = []
    for name in [options.campaign] if options.campaign else CAMPAIGNS:
        campaign = CAMPAIGNS[name]
        runs = options.runs or getattr(campaign, "RUNS", RUNS)
        sample = Sample(range(options.seed, options.seed + runs), options.bot_seed, options.jobs)
        misses += check(campaign, options.world or options.mode or campaign.SETTINGS, sample)
    for miss in misses:
        print(miss, file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
