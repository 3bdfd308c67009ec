"""The fanfare for a shard won from a boss (K22)."""

import math

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import Ware
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.action_bar import draw_socket
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas, Point
from shardkeep.ui.toolkit.screen import Screen

RISE_SECONDS, SPARKS, SOCKET = 0.6, 8, 62


class ShardRewardScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, context: KeeperContext, shard: Ware) -> None:
        super().__init__(context.ui)
        self._context, self._shard, self._age = context, shard, 0.0
        self.ui.speaker.play("victory")
        context.lead_focus("take_shard")

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._context.input_guard.update()

    def draw(self, canvas: Canvas) -> None:
        ui, context, box = self.ui, self._context, canvas.centred(720, 524).move(0, 10)
        x, held, kinds = box.centerx, len(context.shards), context.tables.shards
        widgets.pop_up(
            ui, box, tr("Your first shard!") if held == 1 else tr("A shard!"), palette.OCHRE
        )
        self._draw_shard(canvas, (x, box.top + 136))
        canvas.heading(self._shard.name, (x, box.top + 246), 38, fit=box.w - 60)
        gives = narration.bonuses(self._shard.gives)
        canvas.heading(gives, (x, box.top + 284), 21, palette.LIME, fit=box.w - 60)
        pitch = min(SOCKET + 6, (box.w - 60) / len(kinds))
        for index, kind in enumerate(kinds):
            centre = (x + (index - (len(kinds) - 1) / 2) * pitch, box.top + 338)
            draw_socket(context, kind, widgets.square(centre, pitch - 6))
        news = narration.shard_progress(held, len(kinds))
        canvas.paragraph(news, (x, box.top + 380), box.w - 80, 17, anchor="midtop")
        place = FRect(0, 0, 240, 52).move_to(midbottom=(x, box.bottom - 26))
        take = self._take
        widgets.button(
            ui, "take_shard", place, tr("Take it"), take, palette.LEAF, key=pygame.K_RETURN
        )
        ui.controls.shortcut("back", self._close, pygame.K_ESCAPE)

    def _draw_shard(self, canvas: Canvas, centre: Point) -> None:
        time = self.ui.ambient_time
        risen = 1 - (1 - min(1, self._age / RISE_SECONDS)) ** 3 if time else 1
        canvas.shape(chrome.glow, widgets.square(centre, 220), palette.GOLD, 0.16, opacity=risen)
        for index in range(SPARKS):
            angle = time * 0.5 + index * math.tau / SPARKS
            at = (
                centre[0] + 190 * risen * math.cos(angle),
                centre[1] + 72 * risen * math.sin(angle),
            )
            spark = widgets.square(at, 36 if index % 2 else 22)
            canvas.shape(chrome.glyph, spark, chrome.SPARK, palette.CREAM, 0, opacity=risen)
        y = centre[1] + 40 * (1 - risen) + 4 * math.sin(2 * time)
        canvas.sprite(self._shard.kind, (centre[0], y), 170, opacity=risen)

    def _take(self) -> None:
        if self._context.input_guard.press():
            self._close()

    def _close(self) -> None:
        self._context.input_guard.wait()
        self.ui.close(self)
