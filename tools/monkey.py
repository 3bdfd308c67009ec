"""Send random input through the real interface, and stop at a crash or a stuck screen."""

import argparse
import os
import sys
import tempfile
import traceback

from driver import Driver
from random_input.session import MonkeySession

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.ui.window_place import SMALLEST


def run_monkey(campaign: str, events: int, seed: int) -> bool:
    """Prints where the events went. Returns whether all was well."""
    driver = Driver(SMALLEST)
    session = MonkeySession(driver, campaign, seed)
    try:
        try:
            session.run(events)
        finally:
            driver.app.close()
    except (Exception, KeyboardInterrupt) as fault:  # Ctrl+C shows where a frame hangs
        print(f"{campaign}: FAILED with seed {seed}, at event {session.sent:,}", file=sys.stderr)
        traceback.print_exc()
        if isinstance(fault, KeyboardInterrupt):
            sys.exit(1)
        return False
    print(f"{campaign}: {session.sent:,} events, seed {seed}; not stuck at {session.checks} checks")
    for screen, count in session.visits.most_common():
        print(f"{count:>9,}  {screen}", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CAMPAIGNS, help="one campaign")
    parser.add_argument("--events", type=int, default=100_000, help="for each campaign")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    results = []
    for campaign in [arguments.only] if arguments.only else CAMPAIGNS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["SHARDKEEP_HOME"] = home
            results.append(run_monkey(campaign, arguments.events, arguments.seed))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
