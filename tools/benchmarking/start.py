"""How long the title screen takes, beside a bare window."""

import compileall
import importlib.util
import statistics
from pathlib import Path

from benchmarking.timing import in_fresh_process

START_RATIO, STARTS = 3, 15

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


def report(seconds: float) -> bool:
    # An installed game has its bytecode, as pygame does; a checkout may not.
    compileall.compile_dir(Path(importlib.util.find_spec("shardkeep").origin).parent, quiet=1)
    programs = (BARE_WINDOW, TITLE_SCREEN)
    pairs = [[in_fresh_process("-c", program)[1] for program in programs] for _ in range(STARTS)]
    bare, title = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"\nBare window {bare:.0f} ms, title screen {title:.0f} ms: {title / bare:.2f}×")
    return title / bare <= START_RATIO
