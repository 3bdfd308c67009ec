"""Adds up a frame's work, so that what can wait is left to a quieter frame.

The costs are estimates and not times, so the same play shows the same frames on any machine.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from shardkeep.ui.art.cache import PictureCache

MOST_MS = 2.5  # of claimed and optional work together
PICTURE_MS = 0.25  # for new words, or a new shape
PATIENCE, OVERDUE_MS = 2, 0.3  # after so many frames that turned work away, one does this much


class FrameLoad:
    def __init__(self, cache: PictureCache) -> None:
        self._cache = cache
        self.claimed = 0.0  # milliseconds of work that could not wait
        self._optional = 0.0  # and of work that could
        self._misses = 0  # of the cache, as drawing began
        self._is_limited = self._has_refused = False
        self._full_frames = 0  # in a row
        self._put_off: set[Hashable] = set()  # pictures, in this frame
        self._overdue: set[Hashable] = set()  # and in the last

    @contextmanager
    def limited(self, is_limited: bool) -> Iterator[None]:
        """Wrap the drawing of one frame. What was claimed since the last one counts."""
        self._is_limited, self._has_refused = is_limited, False
        self._optional, self._misses = 0, self._cache.misses
        try:
            yield
        finally:
            is_overdue = self._full_frames >= PATIENCE
            self._full_frames = self._full_frames + 1 if self._has_refused and not is_overdue else 0
            self._is_limited, self.claimed = False, 0
            self._overdue, self._put_off = self._put_off, set()

    def lift_limit(self) -> None:
        """A scene opens in this frame, so nothing may be left out."""
        self._is_limited = False

    def claim(self, milliseconds: float) -> None:
        """Count work that cannot wait. A frame with none has no limit."""
        self.claimed += milliseconds

    @property
    def is_heavy(self) -> bool:
        """Whether this frame should do without refinements."""
        return self._is_limited and self.claimed >= MOST_MS

    def allows(self, milliseconds: float = 0) -> bool:
        """Whether work that can wait may start. If so, it is counted, as new pictures are."""
        if self._is_limited and self.claimed:
            done = self._optional + PICTURE_MS * (self._cache.misses - self._misses)
            is_overdue = self._full_frames >= PATIENCE and done < OVERDUE_MS
            if self.claimed + done + milliseconds >= MOST_MS and not is_overdue:
                self._has_refused = True
                return False
        self._optional += milliseconds
        return True

    def allows_picture(self, key: Hashable) -> bool:
        """Whether a new picture may be made now. None is put off for more than one frame."""
        if key in self._overdue or self.allows():
            return True
        self._put_off.add(key)
        return False

    def add(self, milliseconds: float) -> None:
        """Count optional work whose cost was not known beforehand."""
        self._optional += milliseconds
