"""Installs Shardkeep in a fresh environment outside the checkout, and plays it there.

python tools/check_install.py                       a wheel built from this checkout
python tools/check_install.py git+file:///checkout  a git URL of this repository
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "src/shardkeep"
CAMPAIGNS = ("saga", "loop", "realms", "keeper")
STEPS = 300
TIMEOUT = 600  # seconds, for any one command

# The windowed entry point as Windows starts it, with no console. It is closed after some frames.
IN_A_WINDOW = """
import sys
from importlib.metadata import entry_points

import pygame
from shardkeep.ui.window import Window

FRAMES, colours = 30, []

def show(window, frame, real=Window.show):
    real(window, frame)
    sample = pygame.transform.scale(frame, (64, 36))
    colours.append(len({sample.get_at_mapped((x, y)) for x in range(64) for y in range(36)}))
    if len(colours) == FRAMES:
        pygame.event.post(pygame.Event(pygame.QUIT))

Window.show = show
[entry] = entry_points(group="gui_scripts", name="shardkeep-window")
sys.stdout = sys.stderr = None
try:
    entry.load()()
finally:
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    print(colours[-1] if len(colours) >= FRAMES else 0)
"""
LEAST_COLOURS = 50  # in a 64 × 36 sample of the last frame


class Installation:
    """An empty environment, and an empty folder from which to use it."""

    def __init__(self, folder: Path) -> None:
        self.prefix, self.work_folder, self.home = folder / "venv", folder / "desk", folder / "home"
        self.work_folder.mkdir()
        venv.create(self.prefix, symlinks=os.name != "nt")
        places = dict.fromkeys(("base", "platbase"), str(self.prefix))
        paths = sysconfig.get_paths("venv", vars=places)
        self.scripts, self.packages = Path(paths["scripts"]), Path(paths["purelib"])

    def run(self, *command: str | Path) -> str:
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        variables |= dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")
        variables |= {"SHARDKEEP_HOME": str(self.home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        ended = subprocess.run(
            command,
            cwd=self.work_folder,
            env=variables,
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
        )
        if ended.returncode:
            words = " ".join(str(word) for word in command if word != IN_A_WINDOW)
            logs = "".join(log.read_text("utf-8") for log in self.home.glob("crashes/*/report.txt"))
            sys.exit(f"{words} exited with {ended.returncode}\n{ended.stdout}{ended.stderr}{logs}")
        return ended.stdout

    def install(self, requirement: str | Path) -> None:
        pip = (sys.executable, "-m", "pip", "--python", self.prefix)
        self.run(*pip, "install", "--quiet", "--no-compile", requirement)

    def shardkeep(self, *arguments: str | Path) -> str:
        return self.run(self.scripts / "shardkeep", *arguments)

    def colours_drawn(self, *arguments: str) -> int:
        return int(self.run(self.scripts / "python", "-c", IN_A_WINDOW, *arguments))


def install_wheel(site: Installation) -> set[str]:
    """Returns the files that should have arrived."""
    site.run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    [wheel] = site.work_folder.glob("*.whl")
    print(f"built {wheel.name}, {wheel.stat().st_size / 1e6:.1f} MB")
    site.install(wheel)
    return files_under(ROOT / PACKAGE)


def install_from_git(site: Installation, url: str) -> set[str]:
    """Returns the files that should have arrived: those of the commit that pip took."""
    site.install(url)
    [origin] = site.packages.glob("shardkeep-*.dist-info/direct_url.json")
    commit = json.loads(origin.read_bytes())["vcs_info"]["commit_id"]
    listing = site.run("git", "-C", ROOT, "ls-tree", "-rz", "--name-only", f"{commit}:{PACKAGE}")
    return set(listing.split("\0")[:-1])


def files_under(folder: Path) -> set[str]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        file.as_posix()
        for file in files
        if not any(part == "__pycache__" or part.startswith(".") for part in file.parts)
    }


def check_files(site: Installation, expected: set[str]) -> None:
    missing = sorted(expected - files_under(site.packages / "shardkeep"))
    require(not missing, f"all {len(expected)} files are installed", "\n".join(missing))


def check_campaign(site: Installation, campaign: str) -> None:
    batch = ("--runs", "1", "--max-steps", str(STEPS), "--json")
    [run] = json.loads(site.shardkeep("sim", campaign, *batch))["results"]
    require(run["steps"] == STEPS or run["outcome"], f"a bot plays {campaign}", run)
    colours = site.colours_drawn("play", campaign, "--seed", "1")
    require(colours >= LEAST_COLOURS, f"the window draws {campaign}", f"{colours} colours")


def check_the_rest(site: Installation) -> None:
    colours = site.colours_drawn()
    require(colours >= LEAST_COLOURS, "the window draws the title screen", f"{colours} colours")
    saves = json.loads(site.shardkeep("check", "--json", *site.home.glob("saves/**/*.json")))
    require(len(saves) == len(CAMPAIGNS), "each campaign left a good save", saves)
    site.shardkeep("mod", "new", "my_mod")
    verdict = site.shardkeep("check", "my_mod")
    require("good mod" in verdict, "a new mod passes its check", verdict)
    batch = ("--runs", "2", "--max-steps", str(STEPS), "--jobs", "2")
    site.shardkeep("sim", "loop", *batch, "--mod", "my_mod", "--report", "report.html")
    page = (site.work_folder / "report.html").read_text("utf-8")
    require("<svg" in page, "two workers fill a report with charts", page[:200])


def require(holds: object, claim: str, evidence: object) -> None:
    if not holds:
        sys.exit(f"not true: {claim}\n{evidence}")
    print(claim, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("url", nargs="?", help="a git URL, in place of the wheel")
    url = parser.parse_args().url
    if url and not url.startswith("git+"):
        parser.error("a git URL begins with git+")
    with TemporaryDirectory(prefix="shardkeep-") as folder:
        site = Installation(Path(folder))
        check_files(site, install_from_git(site, url) if url else install_wheel(site))
        for campaign in CAMPAIGNS:
            check_campaign(site, campaign)
        check_the_rest(site)


if __name__ == "__main__":
    main()
