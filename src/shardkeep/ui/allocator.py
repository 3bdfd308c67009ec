"""Has the C library give large blocks back to the system as soon as they are freed."""

import sys
from contextlib import suppress

TRIM_THRESHOLD, MMAP_THRESHOLD = -1, -3  # glibc's names for its settings
LARGE, SPARE = 2_000_000, 8_000_000  # bytes; no picture that is made in an ordinary frame is large


def return_large_blocks() -> None:
    """Left alone, glibc learns to keep whole frames, and holds 100 MB that nothing uses."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):  # another C library
            library = ctypes.CDLL(None)
            library.mallopt(MMAP_THRESHOLD, LARGE)
            library.mallopt(TRIM_THRESHOLD, SPARE)
