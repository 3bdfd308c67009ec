"""Draw a row of frames for each clip of each sprite, to review how it moves."""

import argparse
import os
from pathlib import Path

import pygame

from shardkeep.storage.settings import Settings
from shardkeep.ui.art.rig import BOW_GRIP, Held
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.play.clips import IMPACT
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.screen import Ui

CLIPS = ["idle", "walk", "strike", "flinch", "die"]
PHASES = [0, 0.1, 0.25, 0.4, 0.45, IMPACT, 0.6, 0.7, 0.8, 0.9]


def clip_strip(options: argparse.Namespace) -> pygame.Surface:
    ui = Ui(Canvas(LAYOUT, Sprites()), Settings(reduced_motion=options.calm), TitleScreen)
    rows = [(name, clip) for name in options.names for clip in options.clips]
    width, height = options.size * 1.3, options.size * 1.2
    canvas, animator = ui.canvas.sheet((width * len(PHASES), height * len(rows))), Animator(ui)
    canvas.surface.fill("#8d84a8")
    for row, (name, clip) in enumerate(rows):
        sprite, *wearing = name.split("+")
        held = Held(options.holding) if options.holding else None
        if held and clip == "bow":
            held = held._replace(grip=BOW_GRIP)
        figure = animator.figure(
            canvas, sprite, options.size, wearing=tuple(wearing), holding=held, has_shadow=True
        )
        for column, phase in enumerate(PHASES):
            feet = (width * (column + 0.45), height * (row + 0.9))
            figure.draw(feet, clip, phase, aim=options.aim, statuses=options.statuses, time=phase)
        canvas.text(f"{name}: {clip}", (4, height * row + 10), 14)
    return canvas.surface


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("png", type=Path)
    parser.add_argument("names", nargs="+", help="such as slug or hero+helmet")
    parser.add_argument("--clips", nargs="+", default=CLIPS)
    parser.add_argument("--statuses", nargs="+", default=[])
    parser.add_argument("--holding", help="a weapon's drawing, such as mw02")
    parser.add_argument("--aim", type=float, help="degrees: 0 is right, and 90 is down")
    parser.add_argument("--calm", action="store_true", help="as under reduced motion")
    parser.add_argument("--size", type=int, default=112)
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    pygame.image.save(clip_strip(options), options.png)


if __name__ == "__main__":
    main()
