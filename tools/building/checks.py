"""Unpacks the build as a player would, and uses it with no Python on the PATH."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from check_install import CAMPAIGNS, LEAST_COLOURS, STEPS, TIMEOUT, require

import shardkeep
from building import licences, packing

FRAMES = 20  # of each campaign, as a bot plays it
START_RATIO, STARTS = 1.5, 15
STYLED = '<svg viewBox="0 0 2 2"><circle r="2" style="fill:oklch(70% 0.2 140)"/></svg>'
BOT = """
import fractions, heapq, statistics  # any of the standard library

import numpy
import shardkeep

class First:
    def choose(self, game):
        return game.legal_commands()[0]
"""


class Copy:
    """A way to start the game, and an empty folder from which to use it."""

    def __init__(self, folder: Path, window: list[str | Path], console: list[str | Path]) -> None:
        self.folder, self._window, self._console = folder, window, console
        folder.mkdir()
        self.variables = os.environ | {"SHARDKEEP_HOME": str(folder / "home"), "LANGUAGE": "en"}
        self.variables |= dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")

    def run(self, *arguments: str | Path) -> str:
        ended = subprocess.run(
            [*self._console, *arguments],
            cwd=self.folder,
            env=self.variables,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT,
        )
        if ended.returncode:
            self._fail(arguments, f"{ended.stdout}{ended.stderr}")
        return ended.stdout

    def watch(self, *arguments: str, frames: int = 1) -> tuple[float, pygame.Surface]:
        """The seconds until so many frames were shown, and the last. SDL writes each to a file."""
        with TemporaryDirectory(dir=self.folder) as folder:
            variables = self.variables | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
            began = time.perf_counter()
            with subprocess.Popen([*self._window, *arguments], cwd=folder, env=variables) as game:
                try:
                    self._await_frame(game, Path(folder), frames)
                    seconds = time.perf_counter() - began
                    self._await_frame(game, Path(folder), frames + 1)  # so that the last is whole
                finally:
                    game.kill()
            return seconds, pygame.image.load(sorted(Path(folder).iterdir())[frames - 1])

    def _await_frame(self, game: subprocess.Popen[bytes], folder: Path, number: int) -> None:
        deadline = time.monotonic() + TIMEOUT
        while len(list(folder.iterdir())) < number:
            if game.poll() is not None or time.monotonic() > deadline:
                self._fail(game.args, "it showed too few frames")
            time.sleep(0.001 if number == 1 else 0.05)  # only the first is timed

    def crash_reports(self) -> str:
        return "".join(it.read_text("utf-8") for it in self.folder.glob("home/crashes/*/*.txt"))

    def _fail(self, command: object, output: str) -> None:
        sys.exit(f"{command} failed\n{output}\n{self.crash_reports()}")


@contextmanager
def unpacked() -> Iterator[Copy]:
    with TemporaryDirectory(prefix="Shardkeep é ", ignore_cleanup_errors=True) as folder:
        window, console = packing.unpack(Path(folder))
        built = Copy(Path(folder, "desk"), [window], [console])
        for name in ("PYTHONPATH", "WINEPATH"):
            built.variables.pop(name, None)
        built.variables["PATH"] = str(built.folder)
        yield built


def installed_beside(built: Copy) -> Copy:
    program = [sys.executable, "-m", "shardkeep"]
    installed = Copy(built.folder.with_name("installed"), program, program)
    installed.variables.pop("PYTHONDONTWRITEBYTECODE", None)  # or each launch would compile it
    return installed


def play() -> None:
    with unpacked() as built:
        _check_licences(built.folder.with_name("Shardkeep") / "Licences")
        _check_commands(built)
        _check_windows(built)


def _check_licences(folder: Path) -> None:
    libraries = licences.pygame_libraries()
    lacking = licences.without_text(libraries, folder)
    claim = f"it has a licence's text for each of pygame-ce's {len(libraries)} libraries"
    require(bool(libraries) and not lacking, claim, lacking)


def _check_windows(built: Copy) -> None:
    shows = {"the title screen": built.watch()[1]}
    for campaign, language in zip(CAMPAIGNS, ("en", "de", "es", "ru"), strict=True):
        game = ("play", campaign, "--seed", "1", "--watch", "smart", "--language", language)
        shows[f"{campaign}, in {language}"] = built.watch(*game, frames=FRAMES)[1]
    for name, frame in shows.items():
        sample = pygame.transform.scale(frame, (64, 36))
        colours = len({sample.get_at_mapped((x, y)) for x in range(64) for y in range(36)})
        crashes = built.crash_reports()
        require(colours >= LEAST_COLOURS and not crashes, f"it draws {name}", crashes or colours)


def _check_commands(built: Copy) -> None:
    for campaign in CAMPAIGNS:
        batch = ("--runs", "1", "--seed", "1", "--max-steps", str(STEPS), "--json")
        played = json.loads(built.run("sim", campaign, *batch))["results"]
        wanted = shardkeep.simulate(campaign, runs=1, seed=1, max_steps=STEPS, jobs=1)["results"]
        require(played == wanted, f"it plays {campaign} as the source does", (played, wanted))
    built.run("mod", "new", "my_mod")
    (sprites := built.folder / "my_mod" / "sprites").mkdir(exist_ok=True)
    (picture := pygame.Surface((16, 16))).fill("red")
    pygame.image.save(picture, sprites / "slug.png")
    (sprites / "zombie.svg").write_text(STYLED, "utf-8")
    verdict = built.run("check", "my_mod")
    require("good mod" in verdict, "a mod with a PNG and CSS passes its check", verdict)
    terminal = ("play", "keeper", "--plain", "--language", "de")
    said, wanted = (copy.run(*terminal) for copy in (built, installed_beside(built)))
    require(said == wanted, "the terminal game speaks German as the source does", (said, wanted))
    (built.folder / "bot.py").write_text(BOT, "utf-8")
    batch = ("--runs", "2", "--jobs", "2", "--max-steps", "20", "--report", "report.html")
    said = built.run("sim", "keeper", "--bot", "bot.py:First", *batch)
    page = (built.folder / "report.html").read_text("utf-8")
    require("<svg" in page, "two workers play a bot's file, and fill a report", said)


def time_title() -> None:
    """Time the build's title screen in turns with the installed game's, on later launches."""
    with unpacked() as built:
        copies = (installed_beside(built), built)
        _, *rounds = [[copy.watch()[0] for copy in copies] for _ in range(1 + STARTS)]
    installed, frozen = map(statistics.median, zip(*rounds, strict=True))
    print(f"to the title: {installed * 1000:.0f} ms installed, {frozen * 1000:.0f} ms built")
    claim = f"the build takes at most {START_RATIO} times as long"
    require(frozen <= START_RATIO * installed, claim, f"{frozen / installed:.2f} times")
