"""The small bar that shows a fighter's health, or the time left of something."""

import pygame
from pygame import FRect

from shardkeep.ui.art import chrome
from shardkeep.ui.toolkit.canvas import Canvas

RIM = 2  # units


def draw_gauge(canvas: Canvas, box: FRect, share: float, colour: str) -> None:
    """Each `share` is a picture of its own, so round it to a few steps."""
    canvas.put(canvas.cache.get(_gauge, canvas, box.size, share, colour), box.topleft, "topleft")


def preload_gauge(canvas: Canvas, size: tuple[float, float], colour: str) -> None:
    canvas.cache.get(_gauge, canvas, FRect((0, 0), size).size, 1, colour)


def _gauge(canvas: Canvas, size: tuple[float, float], share: float, colour: str) -> pygame.Surface:
    """Cut from a full one, since rasterising each level takes twenty times as long."""
    picture = canvas.picture(chrome.gauge, size, None).copy()
    level = canvas.pixels(RIM + max(RIM, (size[0] - 2 * RIM) * share))
    picture.blit(canvas.picture(chrome.gauge, size, colour), (0, 0), (0, 0, level, picture.height))
    return picture
