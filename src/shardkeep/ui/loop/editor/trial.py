"""Plays a draft over the editor. Nothing is saved or earned, and every way out leads back."""

from functools import partial
from random import SystemRandom

import pygame
from pygame import FRect

from shardkeep.campaigns import RANDOM_SEEDS
from shardkeep.campaigns.loop.specs import Content
from shardkeep.campaigns.loop.starting import start_trial
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import palette
from shardkeep.ui.loop.ending import EndScreen
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui

BACK = "Back to editor"


class TrialScreen(PlayScreen):
    def __init__(self, ui: Ui, world: World, content: Content) -> None:
        game = start_trial(world, content, SystemRandom().randrange(RANDOM_SEEDS))
        super().__init__(ui, Playthrough(game, scribe=None), None, partial(ui.close, self))

    def open_menu(self) -> None:
        lines = ["This is only a trial of your draft. It is not saved, and it earns nothing."]
        choices = [Choice(BACK, self.leave, palette.LEAF), Choice("Play on")]
        self.ui.open(Dialog(self.ui, "Paused", lines, choices))

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        place = FRect(corner, (226, 42))
        widgets.button(self.ui, "to_editor", place, BACK, self.leave, palette.PLUM, key=pygame.K_t)

    def ending(self) -> EndScreen:
        return TrialEnding(self.table, self.leave)


class TrialEnding(EndScreen):
    def draw_buttons(self, box: FRect, key: int | None) -> None:
        place = FRect(0, 0, 300, 54).move_to(midbottom=(box.centerx, box.bottom - 22))
        widgets.button(self.ui, "to_editor", place, BACK, self._leave, palette.LEAF, key=key)
