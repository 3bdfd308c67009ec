"""The window's icon, in each system's own format."""

import sys
from pathlib import Path

import pygame
from PIL import Image

from shardkeep.ui.art.sprites import Sprites

SUFFIX, SIDE = {"win32": (".ico", 256), "darwin": (".icns", 512)}.get(sys.platform, (".png", 256))


def write(folder: Path) -> Path:
    shard = Sprites().get("shard", SIDE)
    path = folder / f"shardkeep{SUFFIX}"
    Image.frombytes("RGBA", shard.size, pygame.image.tobytes(shard, "RGBA")).save(path)
    return path
