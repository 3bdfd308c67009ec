"""Times the frames of a scene, and programs in a process of their own."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

FRAME = 1 / 60
SOURCE = Path(__file__).parents[2] / "src"
Figures = dict[str, float]


class Stopwatch:
    """Stands in for `App.frame`, and paces the frames at 60 a second."""

    def __init__(self, frame: Callable[[float], None], before: Callable[[], None]) -> None:
        self._frame, self._before = frame, before
        self.frames: list[float] = []
        self._busy: list[float] = []  # processor time, without whatever held the thread up
        self._fixed_loops: list[float] = []

    def __call__(self, seconds: float) -> None:
        self._before()
        spent, started = time.thread_time(), time.perf_counter()
        self._frame(seconds)
        self.frames.append(time.perf_counter() - started)
        self._busy.append(time.thread_time() - spent)
        self._fixed_loops.append(_fixed_loop())
        time.sleep(max(0, FRAME - (time.perf_counter() - started)))

    def figures(self, loading: float) -> Figures:
        return {
            "frames": len(self.frames),
            "median": statistics.median(self.frames) * 1000,
            "p99": statistics.quantiles(self.frames, n=100)[-1] * 1000,
            "busy": statistics.quantiles(self._busy, n=100)[-1] * 1000,
            "worst": max(self.frames) * 1000,
            "busiest": max(self._busy) * 1000,
            "loading": loading * 1000,
            "drag": statistics.median(self._fixed_loops) / min(self._fixed_loops),
        }


def _fixed_loop() -> float:
    """Time work that never changes, so that any change in its time is the machine's."""
    started = time.perf_counter()
    sum(number * number for number in range(2000))
    return time.perf_counter() - started


def in_fresh_process(
    *arguments: str, source: Path = SOURCE, home: str | None = None
) -> tuple[str, float]:
    """The first line that Python prints, and the seconds it took. `source` holds the game."""
    with tempfile.TemporaryDirectory() as empty:
        folders = {"SHARDKEEP_HOME": home or empty, "XDG_CACHE_HOME": home or empty}
        environment = os.environ | folders | {"PYTHONPATH": str(source)}
        started = time.perf_counter()
        command = [sys.executable, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
            line, seconds = child.stdout.readline(), time.perf_counter() - started
    if not line:
        sys.exit(f"a measured process of {source} failed")
    return line, seconds
