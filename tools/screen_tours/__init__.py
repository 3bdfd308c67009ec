"""The screens of each campaign, visited in order."""

from collections.abc import Callable

Shoot = Callable[[str], None]  # takes a picture, and gives it this name
