"""The banner that announces a new achievement or milestone while play goes on."""

from collections import deque
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.story import story
from shardkeep.playthrough.session import Session
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

SECONDS, SLIDE_SECONDS = 4.5, 0.25
HEIGHT, TOP = 66, 2  # over the top bars: anything lower hides a choice or a fight


class Unlock(NamedTuple):
    title: str
    text: str
    sprite: str
    emblem: str
    look: Look = PLAIN


class UnlockBanner:
    def __init__(self, ui: Ui, session: Session) -> None:
        self._ui, self._session = ui, session
        self._waiting: deque[Unlock] = deque()
        self._since: float | None = None  # when the first of them came up
        self._lit = {*session.profile.milestones, *session.game.milestones()}
        self._looked_at = ui.time

    def draw(self, canvas: Canvas) -> None:
        ui = self._ui
        self._gather()
        if self._since is not None and ui.time - self._since >= SECONDS:
            self._waiting.popleft()
            self._since = None
        if not self._waiting:
            return
        if self._since is None:
            self._since = ui.time
            ui.speaker.play("level_up")
        age = ui.time - self._since
        hidden = max(0.0, 1 - min(age, SECONDS - age) / SLIDE_SECONDS)
        rise = 0 if ui.settings.reduced_motion else hidden * hidden * (HEIGHT + TOP)
        _draw_banner(canvas, self._waiting[0], TOP - rise)

    def _gather(self) -> None:
        session = self._session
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


def _draw_banner(canvas: Canvas, unlock: Unlock, top: float) -> None:
    title = canvas.lettering(unlock.title, 22, palette.GOLD, "heading", is_outlined=True)
    text = canvas.lettering(unlock.text, 15, palette.TEXT)
    width = max(canvas.measure(title)[0], canvas.measure(text)[0]) + 144
    box = FRect(0, top, width, HEIGHT).move_to(centerx=canvas.area.centerx)
    canvas.box(chrome.panel, box, palette.GOLD, False)
    medal = widgets.square((box.left + 37, box.centery - 2), 46)
    canvas.shape(chrome.disc, medal, palette.PLUM, 1, 3)
    canvas.sprite(unlock.sprite, medal.center, 40, unlock.look)
    canvas.sprite(unlock.emblem, (box.right - 36, box.centery - 2), 44)
    canvas.put(title, (box.left + 68, box.top + 21), "midleft")
    canvas.put(text, (box.left + 70, box.top + 45), "midleft")
