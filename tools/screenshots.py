"""Drive the real interface without a display, and write a PNG of every screen."""

import argparse
import os
import random
import re
import sys
import tempfile
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from unittest.mock import patch

from driver import Driver, EditorDriver, KeeperDriver, LoopDriver, RealmsDriver, SagaDriver
from driver.focus_routes import out_of_reach
from driver.screen_check import collisions, misprints
from screen_tours import editor, journal, keeper, loop, menus, mods, realms, saga, saga_road
from translating import pseudo

from shardkeep.engine.translation import ENGLISH
from shardkeep.text.languages import SHIPPED

WATCH_SECONDS = 0.4
TOURS = {
    "saga": (SagaDriver, (saga.first_act, saga.later_offers, saga.between_runs)),
    "saga_road": (SagaDriver, (saga_road.placing, saga_road.battle_and_dusk)),
    "keeper": (KeeperDriver, (keeper.keeper_start, keeper.keeper_climb, keeper.keeper_ending)),
    "realms": (RealmsDriver, (realms.first_steps, realms.panels)),
    "realms_maps": (RealmsDriver, (realms.campaign,)),
    "options": (Driver, (menus.options,)),
    "lobby": (Driver, (menus.lobbies,)),
    "journal": (Driver, (journal.unlock_banner, journal.journal)),
    "codex": (Driver, (journal.codex,)),
    "workshop": (Driver, (menus.replays,)),
    "mods": (Driver, (mods.mods,)),
    "editor": (EditorDriver, (editor.first_world, editor.large_world)),
    "loop": (LoopDriver, (loop.menus, loop.loop)),
}


def shoot_into(folder: Path, driver: Driver, faults: list[str] | None, name: str) -> None:
    driver.screenshot(folder / f"{name}.png")
    print(folder / f"{name}.png")
    if faults is not None:
        found = misprints(driver) + collisions(driver) + out_of_reach(driver.ui)
        faults += [f"{name}: {fault}" for fault in found]


def watch_motion(driver: Driver, faults: list[str]) -> None:
    """Look for collisions between the pictures too, a few times in each second of play."""
    frame, seen, due = driver.app.frame, set(), 0.0

    def watched(seconds: float) -> None:
        nonlocal due
        frame(seconds)
        if seconds and driver.ui.time >= due and driver.ui.session:
            due = driver.ui.time + WATCH_SECONDS
            for fault in collisions(driver):
                if (kind := re.sub(r"[\d,.]+", "#", fault)) not in seen:
                    seen.add(kind)
                    faults.append(f"{driver.ui.time:.1f} s into {type(driver).__name__}: {fault}")

    driver.app.frame = watched


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")
    parser.add_argument("--only", choices=TOURS, help="one campaign")
    parser.add_argument("--ui-scale", type=int, default=100, metavar="PERCENT")
    parser.add_argument(
        "--language",
        default=ENGLISH,
        choices=[*SHIPPED, pseudo.CODE],
        help=f"{pseudo.CODE} is made up and long; with it, --check also lists untranslated words",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="list clipped or colliding words, and what a gamepad cannot reach",
    )
    arguments = parser.parse_args()
    is_pseudo, english = arguments.language == pseudo.CODE, set[str]()
    faults = [] if arguments.check else None
    arguments.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE=arguments.language)
    for make_driver, tours in [TOURS[arguments.only]] if arguments.only else TOURS.values():
        dice = random.Random(1)  # so that the lobbies roll the same seeds on every tour
        with (
            tempfile.TemporaryDirectory() as home,
            patch.object(random.SystemRandom, "getrandbits", dice.getrandbits),
            pseudo.noting_english(english) if is_pseudo and arguments.check else nullcontext(),
        ):
            os.environ["SHARDKEEP_HOME"] = home
            driver = make_driver((width, height))
            driver.ui.settings.ui_scale = arguments.ui_scale
            driver.wait(0)
            if is_pseudo:
                pseudo.speak(driver.ui)
            if arguments.check:
                watch_motion(driver, faults)
            try:
                for tour in tours:
                    tour(driver, partial(shoot_into, arguments.folder, driver, faults))
            finally:
                driver.app.close()
    if faults or english:
        sys.exit("\n".join([*faults, *(f"{text!r} is untranslated" for text in sorted(english))]))


if __name__ == "__main__":
    main()
