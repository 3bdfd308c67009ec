"""Has the C library give freed memory back. Left alone, glibc holds 100 MB that nothing uses."""

import sys
from contextlib import suppress

TRIM_THRESHOLD, MMAP_THRESHOLD = -1, -3  # glibc's names for its settings
LARGE, SPARE = 2_000_000, 8_000_000  # bytes; no picture that is made in an ordinary frame is large


def return_large_blocks() -> None:
    """From now on, give each large block back to the system as soon as it is freed."""
    _ask_glibc("mallopt", MMAP_THRESHOLD, LARGE)
    _ask_glibc("mallopt", TRIM_THRESHOLD, SPARE)


def return_gaps() -> None:
    """Give back the gaps that small pictures have left. It is slow, so call it between scenes."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
