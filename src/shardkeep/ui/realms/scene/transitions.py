"""The changes of scene: a fade, or the hero's fall."""

import math
from collections.abc import Sequence

import pygame

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene.hero_drawing import HeroActor
from shardkeep.ui.toolkit.canvas import Canvas

FADE_SECONDS, FALLING_SECONDS = 0.3, 1.0
DEFEAT_TINT = (150, 70, 90)
NO_FRAME = pygame.Surface((0, 0))


class Transitions:
    def __init__(self, context: RealmsContext, hero: HeroActor) -> None:
        self._ui, self._run, self._hero = context.ui, context.run, hero
        self.defeat: events.Defeated | None = None  # until the player has been told of it
        self._last_frame = self._scene = NO_FRAME
        self._scene_at = -math.inf
        self._since_change = math.inf
        context.listeners.append(self._notice)

    @property
    def is_frozen(self) -> bool:
        """A stage's last frame stays: a while after a defeat, or for good in an encounter."""
        if self._run.state.encounter:
            return self._last_frame is not NO_FRAME
        return self.defeat is not None and self._since_change < FALLING_SECONDS

    def update(self, seconds: float) -> None:
        self._since_change += seconds

    def keep_scene(self, canvas: Canvas) -> None:
        """While health is low, so that a fall is shown without the advice to drink."""
        if self._scene.size != canvas.surface.size:
            self._scene = pygame.Surface(canvas.surface.size)
        self._scene.blit(canvas.surface)
        self._scene_at = self._ui.time

    def draw_fall(self, canvas: Canvas) -> None:
        pygame.transform.scale(self._last_frame, canvas.surface.size, canvas.surface)
        if not self.defeat:
            return
        x, y = canvas.area.center
        self._hero.draw_fall(self._since_change)
        canvas.heading(tr("Defeated"), (x, y - 150), 64, palette.PINK)
        killer = tr("by {cause}", cause=name_of(self._run.content, self.defeat.cause))
        canvas.heading(killer, (x, y - 92), 24, palette.WHITE)

    def draw(self, canvas: Canvas) -> None:
        if self.defeat:
            return
        if self._since_change < FADE_SECONDS:
            canvas.put(self._last_frame, (0, 0), "topleft", 1 - self._since_change / FADE_SECONDS)
        else:
            self._last_frame = NO_FRAME

    def _notice(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Defeated):
                self.defeat = event
            elif isinstance(event, events.Arrived):
                self._last_frame, self._since_change = self._ui.canvas.surface.copy(), 0
                if self.defeat:
                    if self._ui.time - self._scene_at < FADE_SECONDS:
                        self._last_frame = self._scene.copy()
                    self._hero.erase(self._last_frame)
                    self._last_frame.fill(DEFEAT_TINT, special_flags=pygame.BLEND_RGB_MULT)
