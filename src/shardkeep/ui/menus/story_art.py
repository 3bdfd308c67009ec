"""The story's pictures that several screens show: the Keep by night, and the shards."""

import math

from shardkeep.campaigns.story import Shard
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui

VIEW = (304, 210)  # the shape of a campaign's picture in its lobby
FIREFLIES = 26


def draw_shard(canvas: Canvas, shard: Shard, centre: Point, size: float, look: Look) -> None:
    canvas.sprite("shard", centre, size, look._replace(recolour=(palette.TEAL, shard.colour)))


def draw_night(ui: Ui) -> None:
    """The Keep under the moon, behind every menu."""
    canvas, time = ui.canvas, ui.ambient_time
    canvas.surface.blit(canvas.scene("title", canvas.area.size))
    for fly in range(FIREFLIES):
        x = (fly * 0.618 % 1) * canvas.area.w + 18 * math.sin(time * 0.4 + fly)
        y = (0.7 + fly * 0.377 % 0.29) * canvas.area.h + 10 * math.cos(time * 0.5 + fly * 3)
        glimmer = 0.65 + 0.35 * math.sin(time * 1.3 + fly * 2)
        canvas.shape(chrome.glow, widgets.square((x, y), 13), palette.CREAM, 0.3, opacity=glimmer)
