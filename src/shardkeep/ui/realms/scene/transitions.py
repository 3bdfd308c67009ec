"""The changes of scene, and the banners that announce them."""

import math
from collections.abc import Callable, Sequence

import pygame

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.text.names import name_of, stage_title
from shardkeep.campaigns.story import story
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.screens.creature_pictures import boss_of
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

FADE_SECONDS, FALLING_SECONDS, BANNER_SECONDS = 0.3, 1.0, 4.0
ENTRANCE_SECONDS = 1.8  # for which play stands still while a boss is announced
BANNER_TOP, BANNER_WIDTH = 118, 700
CORNERS = 216  # what a banner leaves free on each side, for the map
DEFEAT_TINT = (150, 70, 90)
NO_FRAME = pygame.Surface((0, 0))


class Transitions:
    def __init__(self, context: RealmsContext, locate_hero: Callable[[], Point]) -> None:
        self._ui, self._run = context.ui, context.run
        self.defeat: events.Defeated | None = None  # until the player has been told of it
        self._last_frame = NO_FRAME
        self._since_change = self._since_banner = math.inf
        self._banner = ("", "")
        self._is_pinned = False  # the banner stays even during a fight
        self._locate_hero = locate_hero
        self._fell_at: Point = (0, 0)
        context.listeners.append(self._notice)

    @property
    def is_frozen(self) -> bool:
        """A stage's last frame stays: a while after a defeat, or for good in an encounter."""
        if self._run.state.encounter:
            return self._last_frame is not NO_FRAME
        return self.defeat is not None and self._since_change < FALLING_SECONDS

    def update(self, seconds: float) -> None:
        self._since_change += seconds
        self._since_banner += seconds

    def hide_banner(self) -> None:
        """A banner would hide the mobs, so it fades as soon as a fight begins."""
        if not self._is_pinned:
            self._since_banner = max(self._since_banner, BANNER_SECONDS - FADE_SECONDS)

    def draw_fall(self, canvas: Canvas) -> None:
        pygame.transform.scale(self._last_frame, canvas.surface.size, canvas.surface)
        if not self.defeat:
            return
        x, y = canvas.area.center
        canvas.shape(chrome.glow, square(self._fell_at, 190), palette.PIT, 0.5)
        canvas.sprite("grave", self._fell_at, 120)
        canvas.heading(tr("Defeated"), (x, y - 150), 64, palette.PINK)
        killer = tr("by {cause}", cause=name_of(self._run.content, self.defeat.cause))
        canvas.heading(killer, (x, y - 98), 24, palette.WHITE)

    def draw(self, canvas: Canvas) -> None:
        if self._since_banner < BANNER_SECONDS:
            (title, line), x = self._banner, canvas.area.centerx
            opacity = min(1, (BANNER_SECONDS - self._since_banner) / FADE_SECONDS)
            width = min(BANNER_WIDTH, canvas.area.w - 2 * CORNERS - 28)
            canvas.heading(title, (x, BANNER_TOP), 40, fit=width, opacity=opacity)
            words = canvas.lettering(line, 17, palette.WHITE)
            if canvas.measure(words)[0] > width:
                words = canvas.wrapped(line, width, 17, palette.WHITE, True)
            box = pygame.FRect((0, 0), canvas.measure(words)).inflate(28, 12)
            box.midtop = (x, BANNER_TOP + 30)
            canvas.box(chrome.plate, box, palette.PIT, 0.8, opacity=opacity)
            canvas.put(words, box.center, opacity=opacity)
        if self.defeat:
            return
        if self._since_change < FADE_SECONDS:
            canvas.put(self._last_frame, (0, 0), "topleft", 1 - self._since_change / FADE_SECONDS)
        else:
            self._last_frame = NO_FRAME

    def _notice(self, happened: Sequence[Event]) -> None:
        run = self._run
        for event in happened:
            match event:
                case events.Defeated():
                    self.defeat, self._fell_at = event, self._locate_hero()
                case events.Arrived(_, stage):
                    self._last_frame, self._since_change = self._ui.canvas.surface.copy(), 0
                    self._since_banner = math.inf
                    if self.defeat:
                        self._last_frame.fill(DEFEAT_TINT, special_flags=pygame.BLEND_RGB_MULT)
                    elif stage:
                        self._announce(
                            stage_title(run.content, stage), run.tables.stages[stage].about
                        )
                case events.Sealed() if run.scene.stage and (boss := boss_of(run, run.scene.stage)):
                    self._announce(
                        name_of(run.content, boss.cause), tr("The door has shut behind you.")
                    )
                    lasts = ENTRANCE_SECONDS * 100 / self._ui.settings.game_speed
                    self._since_banner, self._is_pinned = BANNER_SECONDS - lasts, True
                case events.Cleared(stage) if boss := boss_of(run, stage):
                    remark = story().remark("realms", "boss", len(run.state.tally.clears) // 3)
                    title = tr("{boss} falls!", boss=name_of(run.content, boss.cause))
                    self._announce(title, tr("The Keeper: “{remark}”", remark=remark))
                case events.Cleared() if run.state.encounter:
                    self._announce(tr("Stage cleared!"), tr("The last room is empty."))
                case events.Cleared():
                    self._announce(tr("Stage cleared!"), tr("A portal home has opened."))

    def _announce(self, title: str, line: str) -> None:
        self._banner, self._since_banner, self._is_pinned = (title, line), 0, False
