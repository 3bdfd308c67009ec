"""Let a bot play each campaign for an hour in the real window. Exits 1 if it grows or slows.

Sound, the autosave and the replay are on. The hour is the game's: frames are not paced, and each
stands for a twentieth of a second. One seeded stretch is timed before the hour and again after it.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import count

from driver import Driver

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.run_host import RunHost

FRAME, PROBE_SECONDS, PARTS = 1 / 20, 60, 6
MOST_MEGABYTES, MOST_SLOWING = 300, 1.25
LOOP_WORLDS = ("long_road", "bloodfen", "winter_siege", "cinder_maze", "endless")
HEADING = "| Campaign | Most memory | Median frame in each sixth | One minute, before and after |"


class BotPlayer:
    """Starts the next game whenever one is over."""

    def __init__(self, driver: Driver, campaign: str) -> None:
        self._driver, self._campaign, self._seeds = driver, campaign, count(1)
        self._begin()

    def play(self, seconds: float) -> tuple[float, float]:
        """The median frame in processor milliseconds, and the most megabytes held so far."""
        ui, frames = self._driver.ui, []
        for _ in range(round(seconds / FRAME)):
            if self._game.is_over or len(ui.screens) > 1:
                self._begin()
            started = time.thread_time()
            self._driver.app.frame(FRAME)
            frames.append(time.thread_time() - started)
        return statistics.median(frames) * 1000, peak_megabytes()

    def _begin(self) -> None:
        ui, seed, campaign = self._driver.ui, next(self._seeds), self._campaign
        world = LOOP_WORLDS[(seed - 1) % len(LOOP_WORLDS)] if campaign == "loop" else None
        self._game = shardkeep.new_game(campaign, seed, world=world)
        playthrough = Playthrough.begin(self._game)
        playthrough.bot = shardkeep.new_bot(campaign, "smart")
        host = RunHost(ui, playthrough, partial(offer_game, ui))
        ui.show_only(find_campaign_ui(campaign).play(host))


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def soak(campaign: str, minutes: float, size: tuple[int, int]) -> bool:
    driver = Driver(size)
    driver.app.warm_up()
    before, _ = BotPlayer(driver, campaign).play(PROBE_SECONDS)
    player = BotPlayer(driver, campaign)
    frames, memory = zip(*(player.play(minutes * 60 / PARTS) for _ in range(PARTS)), strict=True)
    after, _ = BotPlayer(driver, campaign).play(PROBE_SECONDS)
    driver.app.close()
    medians = ", ".join(f"{frame:.1f}" for frame in frames)
    print(f"| {campaign} | {max(memory):.0f} MB | {medians} ms | {before:.1f}, {after:.1f} ms |")
    print("peak megabytes after each sixth:", *(f"{held:.0f}" for held in memory), file=sys.stderr)
    return max(memory) < MOST_MEGABYTES and after < before * MOST_SLOWING


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CAMPAIGNS, help="one campaign, in this process")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")
    arguments = parser.parse_args()
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    if arguments.only:
        width, height = map(int, arguments.size.split("x"))
        with tempfile.TemporaryDirectory() as home:
            os.environ["SHARDKEEP_HOME"] = home
            sys.exit(not soak(arguments.only, arguments.minutes, (width, height)))
    print(HEADING, "|---" * 4 + "|", sep="\n", flush=True)
    commands = [[sys.executable, *sys.argv, "--only", campaign] for campaign in CAMPAIGNS]
    sys.exit(max([subprocess.call(command) for command in commands]))


if __name__ == "__main__":
    main()
