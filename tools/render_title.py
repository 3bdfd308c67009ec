"""Paint the title screen's scenes at the window's first size. Run it after changing their art."""

import os
import zlib

import pygame

from shardkeep.campaigns import BASE_CAMPAIGNS, SAGA
from shardkeep.ui.art.scenes import RAW_DEFLATE, baked_path, paint_scene
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.title import MAIN_VIEW, SIDE_VIEW
from shardkeep.ui.toolkit.canvas import LAYOUT

SCENES = {"title": LAYOUT, SAGA: MAIN_VIEW} | dict.fromkeys(BASE_CAMPAIGNS, SIDE_VIEW)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    for name, size in SCENES.items():
        path = baked_path(name, size)
        path.parent.mkdir(exist_ok=True)
        pixels = pygame.image.tobytes(paint_scene(Sprites(), name, size), "RGB")
        path.write_bytes(zlib.compress(pixels, level=9, wbits=RAW_DEFLATE))
        print(path)


if __name__ == "__main__":
    main()
