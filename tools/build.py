"""Builds a game that needs nothing installed, for the system that this runs on, into dist/.

It needs `pip install -e ".[build]"`.
"""

import argparse
import os
import sys
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from building import WORK, checks, packing
from PyInstaller.__main__ import run as run_pyinstaller

MOST_BYTES = 60_000_000


def build() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    orders = Path(__file__).with_name("building") / "shardkeep.spec"
    folders = (f"--workpath={WORK}", f"--distpath={packing.FROZEN}")
    run_pyinstaller([str(orders), *folders, "--noconfirm", "--clean", "--log-level=WARN"])
    archive = packing.pack()
    print(f"built {archive}, {archive.stat().st_size / 1e6:.1f} MB", flush=True)
    if archive.stat().st_size >= MOST_BYTES:
        sys.exit(f"it must be under {MOST_BYTES / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="then unpack it and play it")
    parser.add_argument("--time", action="store_true", help="then time its title screen")
    parser.add_argument("--no-build", action="store_true", help="use the one in dist/")
    options = parser.parse_args()
    if not options.no_build:
        build()
    if options.check:
        checks.play()
    if options.time:
        checks.time_title()


if __name__ == "__main__":
    main()
