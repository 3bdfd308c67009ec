"""Measure frames, start-up, Gymnasium, `sim`, mods and cloning. Exits 1 on a missed target.

Each scene runs in a fresh process with an empty home folder, so every cache is cold. Frames are
paced at 60 a second with sound and autosave on, and timed from input to the finished picture.
"""

import argparse
import json
import os
import sys
from importlib import import_module

PARTS = ("loop", "realms", "start", "gym", "sim", "mods", "clone")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one part")
    parser.add_argument("--seconds", type=float, default=30, help="of play in each scene")
    parser.add_argument("--window", action="store_true", help="use the real display")
    parser.add_argument("--scene", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    names = [arguments.only] if arguments.only else PARTS
    parts = [import_module(f"benchmarking.{name}") for name in names]
    if arguments.scene:
        print(json.dumps(parts[0].play_scene(arguments.scene, arguments.seconds)))
        return
    if not arguments.window:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    results = [part.report(arguments.seconds) for part in parts]
    print("Every target is met." if all(results) else "A target is missed.")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
