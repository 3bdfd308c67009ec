"""Tours that visit each screen in order, for `tools/screenshots.py`."""

from collections.abc import Callable

Shoot = Callable[[str], None]  # takes a picture, and gives it this name
