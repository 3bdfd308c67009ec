"""Launches each scene several times, in turn with an earlier release's, and judges its frames."""

import json
import math
import statistics
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarking.timing import SOURCE, Figures, in_fresh_process

CROWDED_MS, BUSIEST_MS, OPENING_MS = 6, 16, 200
COLUMNS = {
    "median": "Median",
    "p99": "99th percentile",
    "busy": "Busy",
    "worst": "Worst",
    "busiest": "Busiest",
    "first": "Opens",
    "again": "Opens again",
}


class Scene(NamedTuple):
    title: str
    p99_ms: float = math.inf
    launches: int = 3
    share: float = 1 / 2  # of `--seconds`, for all its launches together
    is_720p: bool = True  # the size at which the busiest frame and the opening have targets


def judge_scenes(
    part: str, scenes: Mapping[str, Scene], seconds: float, beside: Path | None
) -> bool:
    """Print a table and each miss. `beside` is the source folder of the release to compare with."""
    print(f"\n| Scene | {' | '.join(COLUMNS.values())} | Drag |\n{'|---' * (len(COLUMNS) + 2)}|")
    sources, missed = [SOURCE], []
    if beside and (beside.parent / "tools" / "benchmarking" / f"{part}.py").exists():
        sources.append(beside)
    for name, scene in scenes.items():
        ours, *earlier = _measure(part, name, scene, seconds, sources)
        for figures in (ours, *earlier):
            title = scene.title if figures is ours else "The earlier release"
            times = (f"{figures[key]:.1f} ms" if key in figures else "" for key in COLUMNS)
            print(f"| {title} | {' | '.join(times)} | {figures['drag']:.1f}× |", flush=True)
        missed += [f"Missed: {scene.title}: {miss}." for miss in misses(scene, ours, *earlier)]
    for line in missed:
        print(line)
    return not missed


def misses(scene: Scene, ours: Figures, earlier: Figures | None = None) -> list[str]:
    """The targets missed. A percentile that is no worse than the earlier release's passes."""
    limits = {"p99": max(scene.p99_ms, earlier["p99"] if earlier else 0)}
    if scene.is_720p:
        limits |= {"busiest": BUSIEST_MS, "again": OPENING_MS}
    return [
        f"{COLUMNS[key]} is {ours[key]:.1f} ms, over {limit:.1f}"
        for key, limit in limits.items()
        if ours[key] > limit
    ]


def summed_up(launches: list[Figures]) -> Figures:
    """The median launch for the percentiles, and the worst frame of any."""
    first, *later = launches
    figures = {key: statistics.median(launch[key] for launch in launches) for key in first}
    for key in first.keys() & {"worst", "busiest"}:
        figures[key] = max(launch[key] for launch in launches)
    figures["first"] = first["loading"]
    if later:
        figures["again"] = statistics.median(launch["loading"] for launch in later)
    return figures


def _measure(
    part: str, name: str, scene: Scene, seconds: float, sources: list[Path]
) -> list[Figures]:
    """Launch a scene in each release. Each keeps its home, so only its first launch is cold."""
    length = seconds * scene.share / scene.launches
    options = ("--only", part, "--scene", name, "--seconds", str(length))
    launches: list[list[Figures]] = [[] for _ in sources]
    with tempfile.TemporaryDirectory() as homes:
        for _ in range(scene.launches):
            for index, source in enumerate(sources):
                program = str(source.parent / "tools" / "benchmark.py")
                home = str(Path(homes, str(index)))
                line, _ = in_fresh_process(program, *options, source=source, home=home)
                launches[index].append(json.loads(line))
    return [summed_up(of_one) for of_one in launches]
