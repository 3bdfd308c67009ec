"""The options window."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.ui.art import palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Screen

VOLUMES = {"music_volume": "Music", "effects_volume": "Effects"}
SWITCHES = {
    "reduced_motion": ("Reduced motion", "No shaking, flashing, bobbing or drifting sparks."),
    "hints": ("Show hints", "Short lessons, each shown once. They never stop play."),
    "auto_equip": ("Auto-equip", "Wear new gear at once when its slot is empty."),
    "pause_on_low_health": ("Pause on low health", "Loop pauses when your health runs low."),
    "pause_on_boss": ("Pause for a boss", "Loop pauses when a boss appears or attacks."),
    "timed_minigames": ("Timed mini-games", "Off, Keeper's mini-games are puzzles with no clock."),
    "fast_battles": ("Fast battles", "Keeper's animations play three times as fast."),
}


class OptionsScreen(Screen):
    is_pop_up = True
    _has_new_volume = False

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(500, 568)
        widgets.pop_up(ui, box, "Options")
        left, y = box.left + 44, box.top + 74
        for setting, label in VOLUMES.items():
            volume, track = getattr(ui.settings, setting), FRect(left + 96, y - 9, 244, 18)
            canvas.text(label, (left, y), 18)
            widgets.slider(ui, setting, track, volume, partial(self._set_volume, setting))
            canvas.heading(f"{volume}%", (box.right - 40, y), 18, palette.WHITE, "midright")
            y += 46
        for setting, (label, about) in SWITCHES.items():
            widgets.switch(ui, FRect(left, y - 12, 280, 32), label, setting, about)
            y += 44
        done = FRect(0, 0, 200, 52).move_to(midbottom=(box.centerx, box.bottom - 28))
        close = partial(ui.close, self)
        widgets.button(ui, "done", done, "Done", close, palette.LEAF, key=pygame.K_ESCAPE)

    def _set_volume(self, setting: str, volume: int) -> None:
        if volume != getattr(self.ui.settings, setting):
            setattr(self.ui.settings, setting, volume)
            self._has_new_volume = True
            self.ui.apply_volumes()
            self.ui.speaker.play("coin")

    def closed(self) -> None:
        if self._has_new_volume:
            self.ui.store_settings()
