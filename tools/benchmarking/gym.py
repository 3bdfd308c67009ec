"""Steps per second of the Gymnasium environments, beside NetHack's and MiniGrid's."""

import os
import statistics
import subprocess
import sys
import tempfile
import venv
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

PEERS = ("nle==1.3.0", "minigrid==3.3.0")
ROUNDS = 15
WARM_UP = 1  # seconds


class Subject(NamedTuple):
    title: str
    source: str  # see `gym_subject.make`
    target: float | None = None  # in multiples of NLE's speed; the peers have none


NLE = Subject("nle 1.3.0, NetHackScore-v0", "nle:NetHackScore-v0")
SUBJECTS = (
    NLE,
    Subject("minigrid 3.3.0, DoorKey-8x8", "minigrid:MiniGrid-DoorKey-8x8-v0"),
    Subject("Keeper", "shardkeep.lab.envs:Shardkeep/Keeper-v0", 2),
    Subject("Loop", "shardkeep.lab.envs:Shardkeep/Loop-v0", 1),
    Subject("Realms, 15 mobs awake", "benchmarking.gym_realms", 0.3),
)


class Speed(NamedTuple):
    """Steps per second. The two differ when other programs want the same core."""

    wall: float
    processor: float


def peers_python() -> Path:
    """NLE pins its own release of Gymnasium, so the peers have an environment to themselves."""
    folder = user_cache_path("shardkeep-benchmark") / f"peers-{sys.implementation.cache_tag}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    receipt = folder / "installed.txt"
    if not receipt.exists() or tuple(receipt.read_text().split()) != PEERS:
        print(f"Installing {' and '.join(PEERS)} in {folder}", file=sys.stderr)
        venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
        if subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS]).returncode:
            sys.exit("the peers could not be installed")
        receipt.write_text("\n".join(PEERS))
    return python


def start(subject: Subject, home: str) -> subprocess.Popen[str]:
    python = sys.executable if subject.target else peers_python()
    settings = {"PYTHONPATH": str(Path(__file__).parents[1]), "SHARDKEEP_HOME": home}
    return subprocess.Popen(
        [python, "-m", "benchmarking.gym_subject", subject.source],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | settings,
    )


def play_round(process: subprocess.Popen[str], seconds: float) -> Speed:
    print(seconds, file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        sys.exit("a measured process failed")
    steps, wall, processor = map(float, answer.split())
    return Speed(steps / wall, steps / processor)


def measure(subjects: tuple[Subject, ...], seconds: float) -> dict[Subject, list[Speed]]:
    """The subjects take turns, so that a change in the machine's speed falls on all alike."""
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        processes = {subject: stack.enter_context(start(subject, home)) for subject in subjects}
        for process in processes.values():
            play_round(process, WARM_UP)
        speeds = {subject: [] for subject in subjects}
        for _ in range(ROUNDS):
            for subject, process in processes.items():
                speeds[subject].append(play_round(process, seconds / ROUNDS))
    return speeds


def report(seconds: float, subjects: tuple[Subject, ...] = SUBJECTS) -> bool:
    speeds = measure(subjects, seconds)
    medians = {s: Speed(*map(statistics.median, zip(*speeds[s], strict=True))) for s in subjects}
    print("\n| Environment | Steps a second | Range | × NLE | × NLE by CPU time | Target |")
    print("|---" * 6 + "|")
    is_met = True
    for subject, median in medians.items():
        ratio, by_processor = (ours / nle for ours, nle in zip(median, medians[NLE], strict=True))
        spread = f"{min(speeds[subject]).wall:,.0f}–{max(speeds[subject]).wall:,.0f}"
        ratios = f"{ratio:.2f} | {by_processor:.2f} | {subject.target or ''}"
        print(f"| {subject.title} | {median.wall:,.0f} | {spread} | {ratios} |")
        is_met &= ratio >= (subject.target or 0)
    return is_met
