"""Drive the real interface without a display, and write a PNG of every screen."""

import argparse
import os
import tempfile
from functools import partial
from pathlib import Path

from driver import Driver, EditorDriver, KeeperDriver, LoopDriver, RealmsDriver
from touring import editor, keeper, loop, realms, workshop

TOURS = {
    "keeper": (KeeperDriver, (keeper.keeper_start, keeper.keeper_climb, keeper.keeper_ending)),
    "realms": (RealmsDriver, (realms.first_steps, realms.campaign)),
    "workshop": (Driver, (workshop.replays,)),
    "editor": (EditorDriver, (editor.first_world, editor.large_world)),
    "loop": (LoopDriver, (loop.menus, loop.loop)),
}


def shoot_into(folder: Path, driver: Driver, name: str) -> None:
    driver.screenshot(folder / f"{name}.png")
    print(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")
    parser.add_argument("--only", choices=TOURS, help="one campaign")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for make_driver, tours in [TOURS[arguments.only]] if arguments.only else TOURS.values():
        with tempfile.TemporaryDirectory() as home:
            os.environ["SHARDKEEP_HOME"] = home
            driver = make_driver((width, height))
            try:
                for tour in tours:
                    tour(driver, partial(shoot_into, arguments.folder, driver))
            finally:
                driver.app.close()


if __name__ == "__main__":
    main()
