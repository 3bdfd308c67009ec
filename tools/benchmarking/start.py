"""How long the title screen takes, beside a bare window."""

import statistics
from pathlib import Path

from benchmarking.timing import SOURCE, in_fresh_process

START_RATIO, STARTS = 2, 15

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


def report(seconds: float, beside: Path | None) -> bool:
    programs = [(BARE_WINDOW, SOURCE), (TITLE_SCREEN, SOURCE)]
    if beside:
        programs.append((TITLE_SCREEN, beside))
    rounds = [
        [in_fresh_process("-c", program, source=source)[1] for program, source in programs]
        for _ in range(STARTS)
    ]
    bare, title, *earlier = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
    print(f"\nBare window {bare:.0f} ms, title screen {title:.0f} ms: {title / bare:.2f}×")
    for other in earlier:
        print(f"The earlier release's title screen {other:.0f} ms: {other / bare:.2f}×")
    if title / bare > START_RATIO:
        print(f"Missed: the title screen takes over {START_RATIO} times as long as a bare window.")
    return title / bare <= START_RATIO
