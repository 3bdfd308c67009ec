"""Measure frames, start-up, memory, Gymnasium, `sim`, mods and cloning. Exits 1 on a missed target.

Each scene is launched in fresh processes, the first with an empty home folder. Frames are paced at
60 a second with sound and autosave on, and timed from input to the finished picture.
"""

import argparse
import compileall
import json
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarking.releases import set_out
from benchmarking.timing import SOURCE

COMPARED = ("saga", "loop", "realms", "keeper", "start", "gym", "sim")  # these take `--beside`
PARTS = (*COMPARED, "mods", "clone", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="these parts")
    parser.add_argument("--seconds", type=float, default=30, help="scales the length of each part")
    parser.add_argument(
        "--beside", metavar="PATH_OR_REVISION", help="an earlier release, to measure in turn"
    )
    parser.add_argument("--window", action="store_true", help="use the real display")
    parser.add_argument("--scene", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ["SDL_RENDER_VSYNC"] = "0"  # waiting for the display is no part of a frame's cost
    parts = {name: import_module(f"benchmarking.{name}") for name in arguments.only}
    if arguments.scene:
        print(json.dumps(parts[arguments.only[0]].play_scene(arguments.scene, arguments.seconds)))
        return
    if not arguments.window:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        beside = set_out(arguments.beside, Path(folder)) if arguments.beside else None
        for source in filter(None, (SOURCE, beside)):
            compileall.compile_dir(source, quiet=1)  # as an installed game's is, and pygame's
        results = [
            part.report(arguments.seconds, *([beside] if name in COMPARED else []))
            for name, part in parts.items()
        ]
    print("Every target is met." if all(results) else "A target is missed.")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
