"""Saves successive frames of the real window as one picture, to review motion."""

from pathlib import Path

import pygame
from pygame import FRect

from driver.base import FRAME, Driver

COLUMNS, WIDEST = 4, 480  # pixels to a frame


def save_strip(
    driver: Driver, path: Path, frames: int = 16, every: int = 2, box: FRect | None = None
) -> None:
    """Play on, keeping `box` (in layout units; by default all) of one frame in `every`."""
    canvas = driver.ui.canvas
    area = canvas.pixel_box(box or canvas.area).clamp(canvas.surface.get_rect())
    area = area.clip(canvas.surface.get_rect())
    shrink = min(1, WIDEST / area.w)
    width, height = round(area.w * shrink), round(area.h * shrink)
    strip = pygame.Surface((COLUMNS * (width + 2), -(-frames // COLUMNS) * (height + 2)))
    for index in range(frames):
        driver.wait(every * FRAME)
        seen = driver.ui.canvas.surface.subsurface(area)
        corner = (index % COLUMNS * (width + 2), index // COLUMNS * (height + 2))
        strip.blit(pygame.transform.smoothscale(seen, (width, height)), corner)
    pygame.image.save(strip, path)
