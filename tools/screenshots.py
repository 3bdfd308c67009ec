"""Drive the real interface without a display, and write a PNG of every screen."""

import argparse
import os
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from unittest.mock import patch

from driver import Driver, EditorDriver, KeeperDriver, LoopDriver, RealmsDriver, SagaDriver
from driver.focus_routes import out_of_reach
from driver.screen_check import collisions, misprints, noting_cuts_on_sheets
from screen_tours import editor, journal, keeper, loop, menus, mods, realms, saga, saga_road
from translating import pseudo

from shardkeep.engine.translation import ENGLISH
from shardkeep.text.languages import SHIPPED

Faults = dict[str, str]  # each with where it was first seen

WATCH_SECONDS = 0.4
TOURS = {
    "saga": (SagaDriver, (saga.first_act, saga.later_offers, saga.keepers_yard, saga.between_runs)),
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


@contextmanager
def touring(name: str, size: tuple[int, int], language: str) -> Iterator[Driver]:
    """The driver for one of `TOURS`, in a window that has just opened on an empty home."""
    dice = random.Random(1)  # so that the lobbies roll the same seeds on every tour
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SHARDKEEP_HOME=home, LANGUAGE=language),
        patch.object(random.SystemRandom, "getrandbits", dice.getrandbits),
        pseudo.speaking() if language == pseudo.CODE else nullcontext(),
    ):
        driver = TOURS[name][0](size)
        try:
            yield driver
        finally:
            driver.app.close()


def note_fault(faults: Faults, place: str, fault: str) -> None:
    faults.setdefault(fault, place)


def shoot_into(folder: Path, driver: Driver, faults: Faults | None, name: str) -> None:
    driver.screenshot(folder / f"{name}.png")
    print(folder / f"{name}.png")
    if faults is not None:
        for fault in misprints(driver) + collisions(driver) + out_of_reach(driver.ui):
            faults.setdefault(fault, name)


def watch_motion(driver: Driver, faults: Faults) -> None:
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
                    faults.setdefault(fault, f"{driver.ui.time:.1f} s into {type(driver).__name__}")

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
    arguments.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    faults: Faults = {}
    for name in [arguments.only] if arguments.only else TOURS:
        with touring(name, (width, height), arguments.language) as driver, ExitStack() as checks:
            driver.ui.settings.ui_scale = arguments.ui_scale
            driver.wait(0)
            if arguments.check:
                note = partial(note_fault, faults, name)
                watch_motion(driver, faults)
                checks.enter_context(noting_cuts_on_sheets(driver, note))
                checks.enter_context(pseudo.noting_english(note))
            shoot = partial(
                shoot_into, arguments.folder, driver, faults if arguments.check else None
            )
            for tour in TOURS[name][1]:
                tour(driver, shoot)
    if faults:
        sys.exit("\n".join(f"{place}: {fault}" for fault, place in faults.items()))


if __name__ == "__main__":
    main()
