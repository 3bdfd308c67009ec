"""Loop's frames, with a crowded road."""

import time
from pathlib import Path

import pygame
from driver import LoopDriver

import shardkeep
from benchmarking.scenes import CROWDED_MS, Scene, judge_scenes
from benchmarking.timing import FRAME, Figures, Stopwatch
from shardkeep.campaigns.loop.rules.spawning import spawn
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.ui.navigation import offer_game

CROWD, CLEARING = 200, 5
SCENES = {
    "crowd": Scene(f"{CROWD} enemies, in battle, 1×", CROWDED_MS),
    "rush": Scene(f"{CROWD} enemies, in battle, 8×", CROWDED_MS),
    "march": Scene(f"{CROWD} enemies, all on the move, 8×", CROWDED_MS),
    "play": Scene("Ordinary play with building, equipping and shopping, 8×", launches=2),
}


def play_scene(scene: str, seconds: float) -> Figures:
    driver = LoopDriver()
    driver.app.warm_up()
    game = shardkeep.new_game("loop", seed=1, world="endless")
    run, bot = game.run, shardkeep.new_bot("loop", "smart")
    cleared = [-1]

    def top_up() -> None:
        """Hold the crowd at its size and the hero alive; on the march, keep it out of his way."""
        run.hero.health = run.full_health
        if missing := max(0, CROWD - len(run.state.enemies)):
            for _ in range(missing):
                kind = run.dice.pick(("slug", "slug", "zombie", "zombie", "vampire"))
                spawn(run, kind, run.dice.between(1, len(run.board.road) - 1))
            driver.play.context.stage.add_actors(is_visible=True)
        if scene == "march" and run.state.ticks != cleared[0]:
            cleared[0], road = run.state.ticks, run.board.road
            far = [i for i, cell in enumerate(road) if distance(cell, run.hero_cell) > CLEARING]
            for enemy in run.state.enemies:
                enemy.place = enemy.place if enemy.place in far else run.dice.pick(far)

    started = time.perf_counter()
    offer_game(driver.ui, game)
    driver.app.frame(0)
    loading = time.perf_counter() - started
    driver.app.frame = watch = Stopwatch(
        driver.app.frame, top_up if scene != "play" else lambda: None
    )
    driver.key(pygame.K_1 if scene == "crowd" else pygame.K_4)
    driver.follow(bot, lambda: len(watch.frames) >= seconds / FRAME or game.outcome, FRAME)
    driver.app.close()
    return watch.figures(loading)


def report(seconds: float, beside: Path | None) -> bool:
    return judge_scenes("loop", SCENES, seconds, beside)
