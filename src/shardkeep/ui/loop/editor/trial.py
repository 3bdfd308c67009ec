"""Plays a draft over the editor. Nothing is saved or earned, and every way out leads back."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any

import pygame
from pygame import FRect

from shardkeep.campaigns import RANDOM_SEEDS
from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.playthrough.session import Session
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.screens.ending import EndScreen, Exit
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui

BACK = tr_later("Back to editor")


class TrialHost(Host):
    def __init__(self, ui: Ui, world: World, content: Content) -> None:
        game = start_trial(world, content, SystemRandom().randrange(RANDOM_SEEDS))
        super().__init__(ui, Session(game))
        self.screen = PlayScreen(self)

    def open_menu(self, topics: Sequence[Topic]) -> None:
        lines = [tr("This is only a trial of your draft. It is not saved, and it earns nothing.")]
        choices = [Choice(tr(BACK), self.leave, palette.LEAF), Choice(tr("Play on"))]
        self.ui.open(Dialog(self.ui, tr("Paused"), lines, choices))

    def leave(self) -> None:
        self.ui.close(self.screen)

    def show_ending(self, context: Any) -> bool:
        self.ui.open(EndScreen(context, [Exit("to_editor", tr(BACK), self.leave)]))
        return True

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        place, back = FRect(corner, (226, 42)), tr(BACK)
        widgets.button(self.ui, "to_editor", place, back, self.leave, palette.PLUM, key=pygame.K_t)
