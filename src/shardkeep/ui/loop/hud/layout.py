"""How the play screen is shared between the map, the hand and the sidebar."""

from pygame import FRect

from shardkeep.ui.toolkit.canvas import Canvas

SIDEBAR = 280
HAND, LOW_HAND = 136, 112
LOW_WINDOW = 680


def sidebar_area(canvas: Canvas) -> FRect:
    return FRect(canvas.area.w - SIDEBAR, 0, SIDEBAR, canvas.area.h)


def hand_area(canvas: Canvas) -> FRect:
    height = HAND if canvas.area.h > LOW_WINDOW else LOW_HAND
    return FRect(0, canvas.area.h - height, canvas.area.w - SIDEBAR, height)


def map_area(canvas: Canvas) -> FRect:
    return FRect((0, 0), hand_area(canvas).topright)
