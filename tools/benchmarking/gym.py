"""Steps per second of the Gymnasium environments, beside NetHack's and MiniGrid's."""

import os
import subprocess
import sys
import tempfile
import venv
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from platformdirs import user_cache_path

PEERS = ("nle==1.3.0", "minigrid==3.3.0")
ROUNDS, TURNS = 10, 20  # a round is long enough to include resets, and a turn is brief
WARM_UP = 1  # seconds
SHARE = 2 / 3  # of `seconds`, for each subject


class Subject(NamedTuple):
    title: str
    source: str  # see `gym_subject.make`
    target: float | None = None  # in multiples of NLE's speed; the peers have none
    release: Path | None = None  # the `src` folder of an earlier release, which has its own tools


NLE = Subject("nle 1.3.0, NetHackScore-v0", "nle:NetHackScore-v0")
SUBJECTS = (
    NLE,
    Subject("minigrid 3.3.0, DoorKey-8x8", "minigrid:MiniGrid-DoorKey-8x8-v0"),
    Subject("Keeper", "shardkeep.lab.envs:Shardkeep/Keeper-v0", 2.5),
    Subject("Loop", "shardkeep.lab.envs:Shardkeep/Loop-v0", 2),
    Subject("Realms, 15 mobs awake", "benchmarking.gym_realms", 0.4),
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
    paths = [Path(__file__).parents[1], os.environ.get("PYTHONPATH")]
    if subject.release:
        paths = [subject.release, subject.release.with_name("tools")]
    search_path = os.pathsep.join(str(path) for path in paths if path)
    settings = {"PYTHONPATH": search_path, "SHARDKEEP_HOME": home}
    return subprocess.Popen(
        [python, "-P", "-m", "benchmarking.gym_subject", subject.source],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | settings,
    )


def take_turn(process: subprocess.Popen[str], seconds: float) -> tuple[float, ...]:
    """The steps taken, and their time by each clock."""
    print(seconds, file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        sys.exit("a measured process failed")
    return tuple(map(float, answer.split()))


def play_round(processes: list[subprocess.Popen[str]], seconds: float) -> list[Speed]:
    """The subjects take turns, so that a change in the machine's speed falls on all alike."""
    turns = [[take_turn(process, seconds / TURNS) for process in processes] for _ in range(TURNS)]
    totals = (map(sum, zip(*own, strict=True)) for own in zip(*turns, strict=True))
    return [Speed(steps / wall, steps / processor) for steps, wall, processor in totals]


def measure(subjects: list[Subject], seconds: float) -> dict[Subject, tuple[Speed, ...]]:
    """Each subject's speed in each round."""
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        processes = [stack.enter_context(start(subject, home)) for subject in subjects]
        for process in processes:
            take_turn(process, WARM_UP)
        rounds = [play_round(processes, seconds / ROUNDS) for _ in range(ROUNDS)]
    return dict(zip(subjects, zip(*rounds, strict=True), strict=True))


def report(seconds: float, beside: Path | None = None) -> bool:
    """`beside` is the `src` folder of an earlier release, which no environment may fall behind."""
    subjects = []
    for subject in SUBJECTS:
        subjects.append(subject)
        if beside and subject.target:
            title = f"{subject.title} (earlier)"
            subjects.append(subject._replace(title=title, release=beside.resolve()))
    speeds, is_met = measure(subjects, SHARE * seconds), True
    print("\n| Environment | Steps a second | × NLE | Range | By CPU time | Target |")
    print("|---" * 6 + "|")
    for subject, rounds in speeds.items():
        pairs = list(zip(rounds, speeds[NLE], strict=True))
        ratios = [ours.wall / nle.wall for ours, nle in pairs]
        cells = (
            subject.title,
            f"{median(speed.wall for speed in rounds):,.0f}",
            f"{median(ratios):.2f}",
            f"{min(ratios):.2f}–{max(ratios):.2f}",
            f"{median(ours.processor / nle.processor for ours, nle in pairs):.2f}",
            str(subject.target or ""),
        )
        print(f"| {' | '.join(cells)} |")
        if subject.target and not subject.release:
            is_met &= median(ratios) >= subject.target
    for ours, earlier in pairwise(subjects):
        if earlier.release:
            pairs = zip(speeds[ours], speeds[earlier], strict=True)
            gain = median(new.wall / old.wall for new, old in pairs)
            print(f"{ours.title}: {gain:.2f} times the speed of the earlier release")
            is_met &= gain >= 1
    return is_met
