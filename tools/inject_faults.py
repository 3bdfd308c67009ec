"""Kills games while they save, or feeds the readers spoilt or extreme files. Exits 1 on a fault."""

import argparse
import faulthandler
import os
import sys
import traceback
from collections.abc import Iterator, Sequence

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each would reserve address space

from balancing.results import heading, row
from fault_injection.fuzzing import READERS, fuzz
from fault_injection.kills import kill_while_saving
from fault_injection.limits import LIMIT_CASES, MEMORY_CAP, check_case

from shardkeep.campaigns import CAMPAIGNS

TIMEOUT = 120  # seconds for one file, after which the tool shows where it hangs, and exits


def run_kills(campaigns: Sequence[str], count: int, seed: int) -> int:
    landings = [kill_while_saving(campaign, count, seed) for campaign in campaigns]
    print(heading("Killed at", *campaigns))
    for place in sorted({place for counts in landings for place in counts}):
        print(row(place, *(str(counts[place]) for counts in landings)))
    return 0


def run_fuzz(readers: Sequence[str], count: int, seed: int) -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    print(heading("Reader", "Loaded", "Refused", "Faults"))
    status = 0
    for reader in readers:
        found = fuzz(reader, _timed(range(seed, seed + count)))
        print(
            row(reader, f"{found.loaded:,}", f"{found.refused:,}", str(len(found.faults))),
            flush=True,
        )
        for its_seed, fault in found.faults.items():
            print(f"\nfuzz {reader} --seed {its_seed} --count 1", file=sys.stderr)
            traceback.print_exception(fault, limit=-3)
            status = 1
    return status


def run_limits(names: Sequence[str], count: int, seed: int) -> int:
    print(heading("File", "Result", "Seconds"))
    status = 0
    for name in names:
        fault, seconds = check_case(name)
        result = "refused" if LIMIT_CASES[name].refusal else "loads"
        print(row(name, f"FAULT: {fault}" if fault else result, f"{seconds:.1f}"), flush=True)
        status |= bool(fault)
    return status


def _timed(seeds: range) -> Iterator[int]:
    for seed in seeds:
        faulthandler.dump_traceback_later(TIMEOUT, exit=True)
        yield seed
    faulthandler.cancel_dump_traceback_later()


def main() -> int:
    modes = {
        "kills": (run_kills, CAMPAIGNS, 200),
        "fuzz": (run_fuzz, list(READERS), 2000),
        "limits": (run_limits, list(LIMIT_CASES), 1),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=list(modes))
    parser.add_argument("subjects", nargs="*", help="campaigns, readers or files; default: all")
    parser.add_argument("--count", type=int, help="for each: 200 kills, or 2,000 files")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    run, known, count = modes[options.mode]
    if not {*options.subjects} <= {*known}:
        parser.error(f"choose from {', '.join(known)}")
    return run(options.subjects or known, options.count or count, options.seed)


if __name__ == "__main__":
    sys.exit(main())
