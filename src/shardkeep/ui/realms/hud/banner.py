"""The banner that announces a stage, a boss and a victory."""

import math

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.text.names import name_of, stage_title
from shardkeep.campaigns.story import story
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene.boss_scenes import ENTRANCE_SECONDS
from shardkeep.ui.realms.scene.styles import boss_style
from shardkeep.ui.realms.screens.creature_pictures import boss_of
from shardkeep.ui.toolkit.canvas import Canvas

SECONDS, FADE_SECONDS = 4.0, 0.3
TOP, WIDTH = 92, 700
CORNERS = 216  # what it leaves free on each side, for the map


class Banner:
    def __init__(self, context: RealmsContext) -> None:
        self._ui, self._run = context.ui, context.run
        self._title = self._line = ""
        self._left = -math.inf  # seconds
        self._is_pinned = False  # it stays even during a fight

    def update(self, seconds: float) -> None:
        """Count its time down. That waits while it has no room, unless it is pinned or fading."""
        if self._is_pinned or self._left <= FADE_SECONDS or self._ui.notices.box_of("banner"):
            self._left -= seconds

    def make_way(self) -> None:
        """Fade the banner out, so that it does not distract from a fight."""
        if not self._is_pinned:
            self._left = min(self._left, FADE_SECONDS)

    def show(self, event: Event) -> None:
        run = self._run
        match event:
            case events.Arrived(_, str(stage)):
                self.announce(stage_title(run.content, stage), run.tables.stages[stage].about)
            case events.Arrived():
                self._left = 0
            case events.Sealed() if run.scene.stage and (boss := boss_of(run, run.scene.stage)):
                line = boss_style(boss.sprite).line or tr("The door has shut behind you.")
                self.introduce(name_of(run.content, boss.cause), line)
            case events.Cleared(stage) if boss := boss_of(run, stage):
                remark = story().remark("realms", "boss", len(run.state.tally.clears) // 3)
                title = tr("{boss} falls!", boss=name_of(run.content, boss.cause))
                self.announce(title, tr("The Keeper: “{remark}”", remark=remark))
            case events.Cleared() if run.state.encounter:
                self.announce(tr("Stage cleared!"), tr("The last room is empty."))
            case events.Cleared():
                self.announce(tr("Stage cleared!"), tr("A portal home has opened."))

    def draw(self, canvas: Canvas, *, is_held: bool = False) -> None:
        """While play `is_held` for a scene, only that scene's own introduction shows."""
        if self._left <= 0 or (is_held and not self._is_pinned):
            return
        width, opacity = min(WIDTH, canvas.area.w - 2 * CORNERS - 28), self._left / FADE_SECONDS
        title = canvas.lettering(
            self._title, 40, palette.GOLD, "heading", is_outlined=True, fit=width
        )
        words = canvas.lettering(self._line, 17, palette.WHITE)
        if canvas.measure(words)[0] > width:
            words = canvas.wrapped(self._line, width, 17, palette.WHITE, True)
        plate, (across, down) = (
            FRect((0, 0), canvas.measure(words)).inflate(28, 12),
            canvas.measure(title),
        )

        def paint(box: pygame.FRect) -> None:
            plate.midbottom = box.midbottom
            canvas.put(title, box.midtop, "midtop", opacity)
            canvas.box(chrome.plate, plate, palette.PIT, 0.8, opacity=opacity)
            canvas.put(words, plate.center, opacity=opacity)

        wish = FRect(0, 0, max(across, plate.w), down + plate.h + 2)
        self._ui.notices.show("banner", wish.move_to(midtop=(canvas.area.centerx, TOP)), paint)

    def announce(self, title: str, line: str, seconds: float = SECONDS) -> None:
        self._title, self._line, self._left, self._is_pinned = title, line, seconds, False

    def introduce(self, title: str, line: str, seconds: float = ENTRANCE_SECONDS) -> None:
        """Show a banner that stays even during a fight, for `seconds` at the game's speed."""
        self.announce(title, line, seconds * 100 / self._ui.settings.game_speed)
        self._is_pinned = True
