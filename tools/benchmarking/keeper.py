"""Keeper's frames, in late battles and against a boss, with his mini-games."""

import time
from pathlib import Path

from driver import KeeperDriver

import shardkeep
from benchmarking.scenes import Scene, judge_scenes
from benchmarking.timing import FRAME, Figures, Stopwatch
from shardkeep.ui.navigation import offer_game

LATE_STAGE = 45
SCENES = {
    "parties": Scene(f"Battles and shopping from stage {LATE_STAGE}", launches=2, share=2 / 3),
    "boss": Scene("A boss, his entrance and his mini-games", launches=2, share=2 / 3),
}
STARTS = {
    "parties": lambda state: state.stage >= LATE_STAGE and not state.next_boss,
    "boss": lambda state: state.next_boss,
}


class PatientDriver(KeeperDriver):
    def settle(self) -> None:
        """Watch every animation to its end in place of skipping it."""
        context = self.play.context
        self.wait_until(lambda: not (context.is_behind or context.director.is_busy), frame=FRAME)
        super().settle()


def play_scene(scene: str, seconds: float) -> Figures:
    game, bot = shardkeep.new_game("keeper", seed=1), shardkeep.new_bot("keeper", "smart")
    while game.state.battle or not STARTS[scene](game.state):
        game.apply(bot.choose(game))
    driver = PatientDriver()
    driver.app.warm_up()
    started = time.perf_counter()
    offer_game(driver.ui, game)
    driver.app.frame(0)
    loading = time.perf_counter() - started
    driver.app.frame = watch = Stopwatch(driver.app.frame, lambda: None)
    driver.settle()
    while len(watch.frames) < seconds / FRAME:
        driver.perform(game.parse(bot.choose(game)))
    driver.app.close()
    return watch.figures(loading)


def report(seconds: float, beside: Path | None) -> bool:
    return judge_scenes("keeper", SCENES, seconds, beside)
