"""The banner that tells of a new achievement, while play goes on."""

from collections import deque

from pygame import FRect

from shardkeep.engine.achievements import Achievement
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.screen import Ui

SECONDS, SLIDE_SECONDS = 4.5, 0.25
HEIGHT, TOP = 72, 78  # clear of the bar that each campaign has along the top


class Fanfare:
    def __init__(self, ui: Ui, playthrough: Playthrough) -> None:
        self._ui, self._playthrough = ui, playthrough
        self._waiting: deque[Achievement] = deque()
        self._since: float | None = None  # when the first of them came up

    def draw(self, canvas: Canvas) -> None:
        ui = self._ui
        self._waiting += self._playthrough.take_unlocks()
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


def _draw_banner(canvas: Canvas, achievement: Achievement, top: float) -> None:
    name = canvas.lettering(achievement.name, 22, palette.GOLD, "heading", is_outlined=True)
    task = canvas.lettering(achievement.task, 15, palette.TEXT)
    width = max(canvas.measure(name)[0], canvas.measure(task)[0]) + 152
    box = FRect(0, top, width, HEIGHT).move_to(centerx=canvas.area.centerx)
    canvas.box(chrome.panel, box, palette.GOLD, False)
    medal = widgets.square((box.left + 40, box.centery - 2), 50)
    canvas.shape(chrome.disc, medal, palette.PLUM, 1, 3)
    canvas.sprite(achievement.sprite, medal.center, 42)
    canvas.sprite("trophy", (box.right - 38, box.centery - 2), 46)
    canvas.put(name, (box.left + 74, box.top + 23), "midleft")
    canvas.put(task, (box.left + 76, box.top + 47), "midleft")
