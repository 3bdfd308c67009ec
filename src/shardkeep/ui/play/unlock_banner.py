"""The banner that announces a new achievement or milestone while play goes on."""

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from shardkeep.campaigns.story import story
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.notices import Rank
from shardkeep.ui.toolkit.screen import Ui

if TYPE_CHECKING:  # it is kept off the title screen's start-up path
    from shardkeep.playthrough.session import Session

SECONDS, FADE_SECONDS = 4.5, 0.25
HEIGHT, TOP = 66, 6


class Unlock(NamedTuple):
    title: str
    text: str
    sprite: str
    emblem: str
    look: Look = PLAIN


class UnlockBanner:
    """Announces unlocks. One that finds no room on a screen is shown on the next."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._session: Session | None = None
        self._waiting: deque[Unlock] = deque()
        self._age = 0.0  # for how long the first of them has been seen
        self._lit: set[str] = set()
        self._looked_at = self._drawn_at = ui.time

    def draw(self, canvas: Canvas) -> None:
        ui, top = self._ui, self._ui.screens[-1]
        passed, self._drawn_at = ui.time - self._drawn_at, ui.time
        if self._waiting and ui.notices.box_of("achievement"):
            if not self._age and passed:
                ui.speaker.play("level_up")
            self._age += passed
        if self._age >= SECONDS:
            self._waiting.popleft()
            self._age = 0.0
        is_page_of_text = not (top.is_pop_up or top.session or top is ui.screens[0])
        is_early = top.is_behind_the_rules and not self._age
        if self._waiting and not (is_page_of_text or is_early):
            opacity = min(1, min(self._age + FADE_SECONDS / 2, SECONDS - self._age) / FADE_SECONDS)
            _offer_banner(ui, canvas, self._waiting[0], opacity)
        self._gather()  # for the next frame, as the one that earns it has a game to save

    def _gather(self) -> None:
        session, earlier, self._session = self._ui.session, self._session, self._ui.session
        if session is None:
            return
        if session is not earlier:
            self._lit = {*session.profile.milestones, *session.game.milestones()}
        for earned in session.take_unlocks():
            self._waiting.append(Unlock(earned.name, earned.task, earned.sprite, "trophy"))
        if session.is_kept and self._ui.time - self._looked_at >= 1:
            self._looked_at, reached = self._ui.time, session.game.milestones()
            for shard in story().shards:
                if shard.milestone in reached and shard.milestone not in self._lit:
                    self._lit.add(shard.milestone)
                    text = tr("{shard} now shines on the title screen.", shard=shard.name)
                    done, total = len(self._lit), len(story().shards)
                    title = tr("Milestone {done} of {total}", done=done, total=total)
                    look = Look(recolour=(palette.TEAL, shard.colour))
                    self._waiting.append(Unlock(title, text, "shard", "keeper", look))


def _offer_banner(ui: Ui, canvas: Canvas, unlock: Unlock, opacity: float) -> None:
    title = canvas.lettering(unlock.title, 22, palette.GOLD, "heading", is_outlined=True)
    text = canvas.lettering(unlock.text, 15, palette.TEXT)
    width = max(canvas.measure(title)[0], canvas.measure(text)[0]) + 144

    def paint(box: FRect) -> None:
        canvas.box(chrome.panel, box, palette.GOLD, False, opacity=opacity)
        medal = widgets.square((box.left + 37, box.centery - 2), 46)
        canvas.shape(chrome.disc, medal, palette.PLUM, 1, 3, opacity=opacity)
        canvas.sprite(unlock.sprite, medal.center, 40, unlock.look, opacity)
        canvas.sprite(unlock.emblem, (box.right - 36, box.centery - 2), 44, opacity=opacity)
        canvas.put(title, (box.left + 68, box.top + 21), "midleft", opacity)
        canvas.put(text, (box.left + 70, box.top + 45), "midleft", opacity)

    wish = FRect(0, TOP, width, HEIGHT).move_to(centerx=canvas.area.centerx)
    ui.notices.show("achievement", wish, paint, Rank.ACHIEVEMENT)
