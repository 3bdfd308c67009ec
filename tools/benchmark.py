"""Measure frame times and start-up against their targets. Exits 1 on a miss.

Each scene runs in a fresh process with an empty home folder, so every cache is cold. Frames are
paced at 60 a second with sound and autosave on, and timed from input to the finished picture.
"""

import argparse
import compileall
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

P99_MS, WORST_MS, START_RATIO = 8, 33, 3  # the first is for the crowded scenes
FRAME = 1 / 60
CROWD, CLEARING = 200, 5
STARTS = 15

# Both programs print a line as soon as their first frame has been shown.
BARE_WINDOW = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
print("up", flush=True)
"""
TITLE_SCREEN = """
import os, sys
from shardkeep.cli import main
from shardkeep.ui.window import Window
show = Window.show
def announce(window, frame):
    show(window, frame)
    print("up", flush=True)
    os._exit(0)
Window.show = announce
main()
"""


def play_scene(scene: str, seconds: float) -> dict[str, float]:
    import pygame
    from driver import LoopDriver

    import shardkeep
    from shardkeep.campaigns.loop.rules.spawning import spawn
    from shardkeep.campaigns.loop.worlds.world import distance
    from shardkeep.ui.navigation import offer_game

    driver = LoopDriver()
    driver.ui.speaker.start()
    game = shardkeep.new_game("loop", seed=1, world="endless")
    run, bot = game.run, shardkeep.new_bot("loop", "smart")
    frames: list[float] = []
    draw_frame, cleared = driver.app.frame, [-1]

    def top_up() -> None:
        """Hold the crowd at its size and the hero alive; on the march, keep it out of his way."""
        run.hero.health = run.full_health
        if missing := max(0, CROWD - len(run.state.enemies)):
            for _ in range(missing):
                kind = run.dice.pick(("slug", "slug", "zombie", "zombie", "vampire"))
                spawn(run, kind, run.dice.between(1, len(run.board.road) - 1))
            driver.play.table.stage.cast_newcomers(is_visible=True)
        if scene == "march" and run.state.ticks != cleared[0]:
            cleared[0], road = run.state.ticks, run.board.road
            far = [i for i, cell in enumerate(road) if distance(cell, run.hero_cell) > CLEARING]
            for enemy in run.state.enemies:
                enemy.place = enemy.place if enemy.place in far else run.dice.pick(far)

    def timed_frame(elapsed: float) -> None:
        if scene != "play":
            top_up()
        started = time.perf_counter()
        draw_frame(elapsed)
        frames.append(time.perf_counter() - started)
        time.sleep(max(0, FRAME - frames[-1]))

    started = time.perf_counter()
    offer_game(driver.ui, game)
    draw_frame(0)
    loading = time.perf_counter() - started
    driver.app.frame = timed_frame
    driver.key(pygame.K_1 if scene == "crowd" else pygame.K_4)
    driver.follow(bot, lambda: len(frames) >= seconds / FRAME or game.outcome, FRAME)
    driver.app.close()
    return {
        "frames": len(frames),
        "median": statistics.median(frames) * 1000,
        "p99": statistics.quantiles(frames, n=100)[-1] * 1000,
        "worst": max(frames) * 1000,
        "loading": loading * 1000,
    }


def in_fresh_process(*arguments: str) -> tuple[str, float]:
    """The first line that a Python process prints, and the seconds it took to print it."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SHARDKEEP_HOME": home}
        started = time.perf_counter()
        command = [sys.executable, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
            line, seconds = child.stdout.readline(), time.perf_counter() - started
    if not line:
        sys.exit("a measured process failed")
    return line, seconds


def report_frames(seconds: float) -> bool:
    scenes = {
        "crowd": f"{CROWD} enemies, in battle, 1×",
        "rush": f"{CROWD} enemies, in battle, 8×",
        "march": f"{CROWD} enemies, all on the move, 8×",
        "play": "Ordinary play with building, equipping and shopping, 8×",
    }
    print("| Scene | Frames | Median | 99th percentile | Worst | Loading |\n" + "|---" * 6 + "|")
    is_met = True
    for scene, title in scenes.items():
        line, _ = in_fresh_process(__file__, "--scene", scene, "--seconds", str(seconds))
        result = json.loads(line)
        times = " | ".join(f"{result[key]:.1f} ms" for key in ("median", "p99", "worst"))
        print(f"| {title} | {result['frames']:,} | {times} | {result['loading']:.0f} ms |")
        is_met &= result["worst"] <= WORST_MS and (scene == "play" or result["p99"] < P99_MS)
    return is_met


def report_start() -> bool:
    # An installed game has its bytecode, as pygame does; a checkout may not.
    compileall.compile_dir(Path(importlib.util.find_spec("shardkeep").origin).parent, quiet=1)
    programs = (BARE_WINDOW, TITLE_SCREEN)
    pairs = [[in_fresh_process("-c", program)[1] for program in programs] for _ in range(STARTS)]
    bare, title = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"\nBare window {bare:.0f} ms, title screen {title:.0f} ms: {title / bare:.2f}×")
    return title / bare <= START_RATIO


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of play in each scene")
    parser.add_argument("--window", action="store_true", help="use the real display")
    parser.add_argument("--scene", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.scene:
        print(json.dumps(play_scene(arguments.scene, arguments.seconds)))
        return
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if not arguments.window:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    results = [report_frames(arguments.seconds), report_start()]
    print("Every target is met." if all(results) else "A target is missed.")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
