"""Limits the shading in a frame of play. A sprite that is not finished appears a little later."""

from collections.abc import Iterator
from contextlib import contextmanager

from shardkeep.ui.art.sprites import Look, Sprites
from shardkeep.ui.toolkit.frame_load import FrameLoad

# Work is counted in pixels, as the animator's is. A frame's share takes about two milliseconds.
FRAME_PIXELS, STEP_PIXELS = 70_000, 10_000


class ShadingLimit:
    """A sprite that is on disk takes no steps, so it waits only in a crowded fight."""

    def __init__(self, sprites: Sprites, load: FrameLoad) -> None:
        self._sprites, self._load = sprites, load
        self._left: int | None = None  # of this frame's work, if that is limited
        self._steps: Iterator[int] = iter(())  # of the one sprite that is being shaded
        self.is_behind = False  # whether this frame has left a sprite out

    @contextmanager
    def limited(self, is_limited: bool) -> Iterator[None]:
        """Wrap the drawing of one frame."""
        self._left, self.is_behind = FRAME_PIXELS if is_limited else None, False
        try:
            yield
        finally:
            self._left = None

    def allows(self, name: str, size: int, look: Look) -> bool:
        """Whether a sprite can be drawn in this frame."""
        if self.prepare(name, size, look):
            return True
        self.is_behind = True
        return False

    def prepare(self, name: str, size: int, look: Look) -> bool:
        """Spend what is left of this frame's work on a sprite. Returns whether that was enough."""
        while self._left is not None and not self._sprites.has(name, size, look):
            if self._left <= 0 or not self._load.allows_picture((name, size, look)):
                return False
            if (pixels := next(self._steps, None)) is None:
                self._steps = self._sprites.shade_ahead(name, size, look)
            else:
                self._left -= STEP_PIXELS + pixels
        return True
