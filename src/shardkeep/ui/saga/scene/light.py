"""The hour of the day, from 0 at dawn to 1 at night, and the light that it lays on the land."""

from bisect import bisect_right

import pygame

from shardkeep.saga.run import Run
from shardkeep.ui.toolkit.canvas import Canvas

DAWN, MORNING, EVENING, DUSK, LAST_LIGHT, NIGHT = 0.0, 0.12, 0.66, 0.74, 0.86, 1.0
# At each hour, what the top and the bottom of the picture are multiplied by.
LIGHTS = {
    DAWN: ("#ffdcd0", "#ccc8f4"),
    MORNING: ("#fff4e2", "#f0ecf8"),
    0.22: ("#ffffff", "#ffffff"),
    0.5: ("#ffffff", "#ffffff"),
    EVENING: ("#ffe6bc", "#f5dcc8"),
    DUSK: ("#ffd6b0", "#f0cce0"),
    LAST_LIGHT: ("#fcc6bc", "#d2c0ee"),
    NIGHT: ("#6c68b0", "#504a8c"),
}
HOURS, BANDS, WHITE = list(LIGHTS), 48, pygame.Color("white")


def hour_of(run: Run) -> float:
    """The day passes with the laps, and the dusk with the raids."""
    state = run.state
    if state.phase == "day":
        laps = state.lap + state.road.hero.place / len(state.land.road)
        share = 0.9 if run.is_finale else min(1, laps / run.rules.day.laps)
        return MORNING + (EVENING - MORNING) * share
    if state.phase in ("dusk", "raid"):
        if run.is_finale:
            return MORNING
        return LAST_LIGHT - (LAST_LIGHT - DUSK) * min(
            1, state.raids_left / run.rules.raid.each_dusk
        )
    return DAWN if state.phase == "dawn" else NIGHT


def lay_light(canvas: Canvas, hour: float) -> None:
    later = min(len(HOURS) - 1, bisect_right(HOURS, hour))
    start, end = HOURS[later - 1], HOURS[later]
    share = min(1, (hour - start) / (end - start))
    top, bottom = (
        pygame.Color(one).lerp(other, share)
        for one, other in zip(LIGHTS[start], LIGHTS[end], strict=True)
    )
    if top == bottom == WHITE:
        return
    width, height = canvas.surface.size
    for band in range(BANDS):
        y, next_y = band * height // BANDS, (band + 1) * height // BANDS
        colour = top.lerp(bottom, band / BANDS)
        canvas.surface.fill(colour, (0, y, width, next_y - y), pygame.BLEND_RGB_MULT)
