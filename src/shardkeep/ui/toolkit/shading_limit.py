"""Lets a frame of play shade one new sprite. Any others appear in the frames that follow."""

from collections.abc import Iterator
from contextlib import contextmanager

from shardkeep.ui.art.sprites import Look, Sprites


class ShadingLimit:
    """A sprite that is on disk costs next to nothing, so only a first launch is ever held up."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._misses: int | None = None  # of the disk cache, as a limited frame began
        self.is_behind = False  # whether this frame has left a sprite out

    @contextmanager
    def limited(self, is_limited: bool) -> Iterator[None]:
        """Wrap the drawing of one frame."""
        self._misses, self.is_behind = self._sprites.disk.misses if is_limited else None, False
        try:
            yield
        finally:
            self._misses = None

    def allows(self, name: str, size: int, look: Look) -> bool:
        if self._misses in (None, self._sprites.disk.misses) or self._sprites.has(name, size, look):
            return True
        self.is_behind = True
        return False
