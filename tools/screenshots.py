"""Drive the real interface without a display, and write a PNG of every screen."""

import argparse
import os
import random
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from driver import Driver, EditorDriver, KeeperDriver, LoopDriver, RealmsDriver
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints
from screen_tours import editor, journal, keeper, loop, menus, realms

TOURS = {
    "keeper": (KeeperDriver, (keeper.keeper_start, keeper.keeper_climb, keeper.keeper_ending)),
    "realms": (RealmsDriver, (realms.first_steps, realms.campaign)),
    "options": (Driver, (menus.options,)),
    "lobby": (Driver, (menus.lobbies,)),
    "journal": (Driver, (journal.unlock_banner, journal.journal)),
    "codex": (Driver, (journal.codex,)),
    "workshop": (Driver, (menus.replays,)),
    "editor": (EditorDriver, (editor.first_world, editor.large_world)),
    "loop": (LoopDriver, (loop.menus, loop.loop)),
}


def shoot_into(folder: Path, driver: Driver, faults: list[str] | None, name: str) -> None:
    driver.screenshot(folder / f"{name}.png")
    print(folder / f"{name}.png")
    if faults is not None:
        faults += [f"{name}: {fault}" for fault in misprints(driver) + out_of_reach(driver.ui)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")
    parser.add_argument("--only", choices=TOURS, help="one campaign")
    parser.add_argument("--ui-scale", type=int, default=100, metavar="PERCENT")
    parser.add_argument(
        "--check", action="store_true", help="list clipped text, and what a gamepad cannot reach"
    )
    arguments = parser.parse_args()
    faults = [] if arguments.check else None
    arguments.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for make_driver, tours in [TOURS[arguments.only]] if arguments.only else TOURS.values():
        dice = random.Random(1)  # so that the lobbies roll the same seeds on every tour
        with (
            tempfile.TemporaryDirectory() as home,
            patch.object(random.SystemRandom, "getrandbits", dice.getrandbits),
        ):
            os.environ["SHARDKEEP_HOME"] = home
            driver = make_driver((width, height))
            driver.ui.settings.ui_scale = arguments.ui_scale
            driver.wait(0)
            try:
                for tour in tours:
                    tour(driver, partial(shoot_into, arguments.folder, driver, faults))
            finally:
                driver.app.close()
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
