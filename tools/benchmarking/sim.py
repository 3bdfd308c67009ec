"""How `shardkeep sim` scales: its speed with cores, and its memory with runs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from statistics import median

import psutil

LEAST_SPEED_UP, MOST_GROWTH = 1.7, 1.5
RUNS_A_SECOND = 3  # about what one core plays, in whole games of Loop
PAIRS = 3  # of one core and two, in turn
FEW, MANY = 1_000, 10_000
SHORT_RUN = 10  # steps. Memory depends on how many results there are, not on how long each took
OUTPUTS = {"text": (), "`--json`": ("--json",), "`--report`": ("--report", "report.html")}
TIMED = ("text", "`--json`")


def report(seconds: float, beside: Path | None = None) -> bool:
    """`beside` is the `src` folder of an earlier release, whose rows follow this one's."""
    runs = max(2, round(seconds * RUNS_A_SECOND))
    releases = {"": None} | ({f" ({beside.resolve().parent.name})": beside} if beside else {})
    results = []
    print(f"\n| {runs} runs | One core | Two cores | Speed-up |\n|---|---|---|---|")
    for name, (label, release) in product(TIMED, releases.items()):
        options = ("--runs", runs, *OUTPUTS[name])
        pairs = [[_seconds(release, cores, *options) for cores in (1, 2)] for _ in range(PAIRS)]
        one, two = map(median, zip(*pairs, strict=True))
        print(f"| {name}{label} | {one:.1f} s | {two:.1f} s | {one / two:.2f}× |", flush=True)
        if not release:
            results.append(one / two >= LEAST_SPEED_UP)
    print(f"\n| Output | {FEW:,} runs | {MANY:,} runs | Growth |\n|---|---|---|---|")
    for name, (label, release) in product(OUTPUTS, releases.items()):
        few, many = (_megabytes(release, "--runs", count, *OUTPUTS[name]) for count in (FEW, MANY))
        print(f"| {name}{label} | {few:.0f} MB | {many:.0f} MB | {many / few:.2f}× |", flush=True)
        if not release:
            results.append(many / few <= MOST_GROWTH)
    return all(results)


def _seconds(release: Path | None, cores: int, *options: object) -> float:
    started = time.perf_counter()
    with _sim(release, cores, *options) as process:
        process.wait()
    return time.perf_counter() - started


def _megabytes(release: Path | None, *options: object) -> float:
    """The sum of every process's own peak, so that workers that end early hide nothing."""
    peaks: dict[int, int] = {}
    with _sim(release, 2, "--max-steps", SHORT_RUN, *options) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for member in (process, *process.children(recursive=True)):
                    peaks[member.pid] = max(peaks.get(member.pid, 0), member.memory_info().rss)
            time.sleep(0.02)
    return sum(peaks.values()) / 2**20


@contextmanager
def _sim(release: Path | None, cores: int, *options: object) -> Iterator[psutil.Popen]:
    """Start `shardkeep sim`, held to that many cores where the system allows it."""
    command = [sys.executable, "-m", "shardkeep", "sim", "loop", "--jobs", cores, *options]
    settings = {"PYTHONPATH": str(release.resolve())} if release else {}
    with (
        tempfile.TemporaryDirectory() as home,
        psutil.Popen(
            list(map(str, command)),
            cwd=home,
            env=os.environ | settings | {"SHARDKEEP_HOME": home},
            stdout=subprocess.DEVNULL,
        ) as process,
    ):
        if hasattr(process, "cpu_affinity"):
            process.cpu_affinity(process.cpu_affinity()[:cores])
        yield process
    if process.returncode:
        sys.exit("a measured process failed")
