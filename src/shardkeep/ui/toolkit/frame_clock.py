"""Paces frames at the display's rate, whether or not presenting waits for the display."""

from math import inf
from time import perf_counter, sleep

USUAL_RATE = 60  # for a display that does not tell its own
HIDDEN_RATE = 20  # nobody sees these frames, but a watched game keeps its speed
LONGEST_FRAME = 0.1  # seconds; a longer stall is not caught up on
SHORTEST_SHARE = 0.98  # of a refresh; under 1, so that vsync sets the pace wherever it works
LATE_SHARE = 1.1  # a frame that takes longer has missed its refresh
LEAST_MARGIN, MARGIN_STEP = 0.004, 0.002  # seconds
MARGIN_FADES = 0.0001  # seconds in each second


class FrameClock:
    def __init__(self) -> None:
        self._began: float | None = None  # the last frame; None before the first
        self._shown = self._due = -inf
        self._period = 1 / USUAL_RATE
        self._margin = LEAST_MARGIN  # left before a refresh, for presenting
        self._has_slept = False

    def begin_frame(self, rate: int) -> float:
        """Wait until a frame is due, and return the seconds since the last one."""
        self._period, earlier, self._shown = 1 / rate, self._shown, perf_counter()
        if self._has_slept and self._shown - earlier > self._period * LATE_SHARE:
            self._margin += MARGIN_STEP
        self._margin = max(LEAST_MARGIN, self._margin - MARGIN_FADES * self._period)
        self._due = max(self._due + self._period * SHORTEST_SHARE, self._shown)
        _sleep_until(self._due)
        began, self._began = self._began, perf_counter()
        return 0 if began is None else min(self._began - began, LONGEST_FRAME)

    def await_refresh(self) -> None:
        """Sleep through most of the wait for vsync, and less of it where that makes frames late.

        pygame holds the interpreter's lock while it waits, which holds up sounds and saves.
        """
        self._has_slept = _sleep_until(self._shown + self._period - self._margin)


def _sleep_until(moment: float) -> bool:
    """Returns whether it was still to come."""
    if (seconds := moment - perf_counter()) > 0:
        sleep(seconds)
    return seconds > 0
