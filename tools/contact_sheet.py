"""Draw sprites side by side, each above its name, to review them."""

import argparse
import os
from pathlib import Path

import pygame

import shardkeep
from shardkeep.ui.art.drawing import Drawing
from shardkeep.ui.art.shading import shade

SPRITES = Path(shardkeep.__file__).parent / "sprites"
COLUMNS = 10


def contact_sheet(names: list[str], size: int) -> pygame.Surface:
    font, cell = pygame.Font(None, 20), size + 24
    sheet = pygame.Surface((min(COLUMNS, len(names)) * cell, -(-len(names) // COLUMNS) * cell))
    sheet.fill("#6d6488")
    for index, name in enumerate(names):
        stem, *wearing = name.split("+")
        svg = (SPRITES / f"{stem}.svg").read_text("utf-8")
        x, y = index % COLUMNS * cell + cell // 2, index // COLUMNS * cell
        sheet.blit(shade(Drawing(svg), size, wearing=wearing), (x - size // 2, y + 4))
        label = font.render(name, True, "#fff8ea")
        sheet.blit(label, label.get_rect(midtop=(x, y + size + 4)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("png", type=Path)
    parser.add_argument("names", nargs="*", help="such as slug or hero+sword; all by default")
    parser.add_argument("--size", type=int, default=128)
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    names = arguments.names or sorted(file.stem for file in SPRITES.glob("*.svg"))
    pygame.image.save(contact_sheet(names, arguments.size), arguments.png)


if __name__ == "__main__":
    main()
