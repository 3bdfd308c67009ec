"""How `shardkeep sim` scales: its speed with cores, and its memory with runs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

import psutil

LEAST_SPEED_UP, MOST_GROWTH = 1.7, 1.5
RUNS_A_SECOND = 3  # about what one core plays, in whole games of Loop
PAIRS = 3  # of one core and two, in turn
FEW, MANY = 1_000, 10_000
SHORT_RUN = 10  # steps. Memory depends on how many results there are, not on how long each took
OUTPUTS = {"text": (), "`--json`": ("--json",), "`--report`": ("--report", "report.html")}
TIMED = ("text", "`--json`")


def report(seconds: float) -> bool:
    runs = max(2, round(seconds * RUNS_A_SECOND))
    results = []
    print(f"\n| {runs} runs | One core | Two cores | Speed-up |\n|---|---|---|---|")
    for name in TIMED:
        options = ("--runs", runs, *OUTPUTS[name])
        pairs = [[_seconds(cores, *options) for cores in (1, 2)] for _ in range(PAIRS)]
        one, two = map(median, zip(*pairs, strict=True))
        print(f"| {name} | {one:.1f} s | {two:.1f} s | {one / two:.2f}× |", flush=True)
        results.append(one / two >= LEAST_SPEED_UP)
    print(f"\n| Output | {FEW:,} runs | {MANY:,} runs | Growth |\n|---|---|---|---|")
    for name, options in OUTPUTS.items():
        few, many = (_megabytes("--runs", count, *options) for count in (FEW, MANY))
        print(f"| {name} | {few:.0f} MB | {many:.0f} MB | {many / few:.2f}× |", flush=True)
        results.append(many / few <= MOST_GROWTH)
    return all(results)


def _seconds(cores: int, *options: object) -> float:
    started = time.perf_counter()
    with _sim(cores, *options) as process:
        process.wait()
    return time.perf_counter() - started


def _megabytes(*options: object) -> float:
    """The sum of every process's own peak, so that workers that end early hide nothing."""
    peaks: dict[int, int] = {}
    with _sim(2, "--max-steps", SHORT_RUN, *options) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for member in (process, *process.children(recursive=True)):
                    peaks[member.pid] = max(peaks.get(member.pid, 0), member.memory_info().rss)
            time.sleep(0.02)
    return sum(peaks.values()) / 2**20


@contextmanager
def _sim(cores: int, *options: object) -> Iterator[psutil.Popen]:
    """The whole command is held to that many cores, where the system allows it."""
    command = [sys.executable, "-m", "shardkeep", "sim", "loop", "--jobs", cores, *options]
    with (
        tempfile.TemporaryDirectory() as home,
        psutil.Popen(
            list(map(str, command)),
            cwd=home,
            env=os.environ | {"SHARDKEEP_HOME": home},
            stdout=subprocess.DEVNULL,
        ) as process,
    ):
        if hasattr(process, "cpu_affinity"):
            process.cpu_affinity(process.cpu_affinity()[:cores])
        yield process
    if process.returncode:
        sys.exit("a measured process failed")
