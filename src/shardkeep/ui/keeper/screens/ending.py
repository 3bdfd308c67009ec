"""The campaign's ending (K32)."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.story import story
from shardkeep.text import DOT, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen


class EndScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, context: KeeperContext, leave: Action) -> None:
        super().__init__(context.ui)
        self._context, self._leave = context, leave
        self.ui.speaker.play("victory")

    def draw(self, canvas: Canvas) -> None:
        ui, context, box = self.ui, self._context, canvas.centred(860, 530).move(0, 8)
        widgets.pop_up(ui, box, tr("The Keep is open"), palette.LEAF)
        centre, shards = pygame.Vector2(box.centerx, box.top + 164), context.tables.shards
        canvas.shape(chrome.glow, widgets.square((centre.x, centre.y), 280), palette.CREAM, 0.12)
        canvas.sprite("mystical_crystal", (centre.x, centre.y), 170)
        for index, shard in enumerate(shards):
            angle = ui.ambient_time * 0.5 + index * math.tau / len(shards)
            canvas.sprite(
                shard, (centre.x + 230 * math.cos(angle), centre.y + 88 * math.sin(angle)), 68
            )
        canvas.paragraph(
            story().epilogue, (box.centerx, box.top + 300), box.w - 110, 18, anchor="midtop"
        )
        figures = context.game.summary().figures
        tally = DOT.join(
            [
                tr_count("{count} battle", "{count} battles", figures["battles"]),
                tr("{defeats} lost", defeats=context.game.defeats()),
                tr("won at stage {stage}", stage=figures["stage"]),
            ]
        )
        canvas.heading(tally, (box.centerx, box.bottom - 122), 23)
        place, close = FRect(box.centerx - 266, box.bottom - 84, 260, 54), partial(ui.close, self)
        widgets.button(
            ui, "play_on", place, tr("Play on"), close, palette.LEAF, key=pygame.K_ESCAPE
        )
        widgets.button(ui, "main_menu", place.move(272, 0), tr("Main menu"), self._leave)
