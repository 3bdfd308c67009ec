"""The line along which a replay is sought, with a mark at each defeat."""

from collections.abc import Callable

from pygame import FRect

from shardkeep.playthrough.playback import Playback
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.screen import Ui

NAME = "replay_track"


class Track:
    """A seek builds a whole screen, so it waits until the knob is let go."""

    def __init__(self, ui: Ui, playback: Playback, seek: Callable[[float], None]) -> None:
        self._controls, self._playback, self._seek = ui.controls, playback, seek
        self._aimed: float | None = None  # as a share of the replay

    @property
    def is_held(self) -> bool:
        return self._aimed is not None

    def draw(self, canvas: Canvas, box: FRect) -> None:
        playback, length = self._playback, self._playback.replay.length

        def aim() -> None:
            self._aimed = min(1, max(0, (self._controls.mouse[0] - box.left) / box.w))

        if self._aimed is not None and self._controls.pressed != NAME:
            self._seek(self._aimed * length)
            self._aimed = None
        self._controls.add(Control(NAME, box.inflate(24, 20), press=aim, drag=aim))
        share = playback.position / (length or 1) if self._aimed is None else self._aimed
        widgets.bar(canvas, box, share, palette.OCHRE)
        for defeat in playback.defeats:
            mark = widgets.square(
                (box.left + box.w * min(1, defeat / (length or 1)), box.centery), 15
            )
            canvas.shape(chrome.glyph, mark, chrome.CROSS, palette.WOUND)
        knob = widgets.square((box.left + box.w * share, box.centery), 24)
        canvas.shape(chrome.disc, knob, palette.CREAM, 1, 3)
