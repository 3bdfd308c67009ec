"""How long the title screen takes, beside a bare window."""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from benchmarking.timing import in_fresh_process

START_RATIO, STARTS = 2, 15
AGAIN = "The title screen, on a later launch"

# Both programs print a line as soon as their first frame has been shown.
BARE_WINDOW = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
print("up", flush=True)
"""
TITLE_SCREEN = """
import gc, os
from shardkeep.cli import main
gc.disable()  # as `main` does before it imports the window
from shardkeep.ui.window import Window
show = Window.show
def announce(window, frame):
    show(window, frame)
    print("up", flush=True)
    os._exit(0)
Window.show = announce
main()
"""


def report(seconds: float, beside: Path | None) -> bool:
    """Time a second launch, which finds its lettering and sprites on disk."""
    with tempfile.TemporaryDirectory() as home:
        launches = {
            "A bare window": partial(in_fresh_process, "-c", BARE_WINDOW),
            "The title screen, at first": partial(in_fresh_process, "-c", TITLE_SCREEN),
            AGAIN: partial(in_fresh_process, "-c", TITLE_SCREEN, home=home),
        }
        if beside:
            earlier = partial(in_fresh_process, "-c", TITLE_SCREEN, source=beside)
            launches["The earlier release's"] = earlier
        launches[AGAIN]()
        rounds = [[launch()[1] for launch in launches.values()] for _ in range(STARTS)]
    times = dict(zip(launches, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    bare = times["A bare window"]
    print("\n| Program | To its first frame | × a bare window |\n|---|---|---|")
    for name, time in times.items():
        print(f"| {name} | {time * 1000:.0f} ms | {time / bare:.2f} |")
    if not (is_met := times[AGAIN] <= START_RATIO * bare):
        print(f"Missed: the title screen takes over {START_RATIO} times as long as a bare window.")
    return is_met
