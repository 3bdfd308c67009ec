"""The operating system's window."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pygame

from shardkeep.engine.errors import Error
from shardkeep.ui.presenters import presenter_for
from shardkeep.ui.toolkit.canvas import LAYOUT

SMALLEST = (640, 360)
MOST_SCALE = 1.5  # above 1080p, software drawing is too slow, so the GPU enlarges a 1080p frame
DESKTOP_SHARE = 0.94
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Error):
    def __init__(self, detail: str) -> None:
        super().__init__(
            f"there is no display to open a window on ({detail}).\n"
            "Run it from a desktop, or play Keeper here with `shardkeep play keeper --terminal`."
        )


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            with _hushed():
                pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay(f"only SDL's {driver} driver is available")
            self._window = pygame.Window(
                "Shardkeep", size or _first_size(), resizable=True, allow_high_dpi=True
            )
            self._presenter = presenter_for(self._window)
        except pygame.error as error:
            raise NoDisplay(str(error)) from None
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self.is_full_screen = False

    @property
    def size(self) -> tuple[int, int]:
        """In the units that mouse events use."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, is_wanted: bool) -> None:
        """At the desktop's own resolution, so that switching is quick and moves no other window."""
        if is_wanted != self.is_full_screen:
            self.is_full_screen = is_wanted
            with suppress(pygame.error):  # the desktop refuses, and it stays as it is
                if is_wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()

    def canvas_pixels(self) -> tuple[int, int]:
        width, height = self._presenter.pixels
        width, height = max(width, SMALLEST[0] // 2), max(height, SMALLEST[1] // 2)
        shrink = max(1, min(width / LAYOUT[0], height / LAYOUT[1]) / MOST_SCALE)
        return round(width / shrink), round(height / shrink)

    def blank(self) -> pygame.Surface:
        """A surface of `canvas_pixels`. It may be the window's own, and then resizes with it."""
        return self._presenter.blank(self.canvas_pixels())

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def show(self, frame: pygame.Surface) -> None:
        self._presenter.show(frame)

    def close(self) -> None:
        del self._presenter
        self._window.destroy()
        pygame.display.quit()


@contextmanager
def _hushed() -> Iterator[None]:
    """Keep the grumbling of the video drivers that SDL tries, and rejects, off standard error."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error
            loud, quiet = os.dup(2), os.open(os.devnull, os.O_WRONLY)
            for step in (
                partial(os.close, quiet),
                partial(os.close, loud),
                partial(os.dup2, loud, 2),
            ):
                undo.callback(step)
            os.dup2(quiet, 2)
        yield


def _first_size() -> tuple[int, int]:
    """The layout's own size, or less on a small desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() in UNSEEN_DRIVERS or (
        width >= LAYOUT[0] and height >= LAYOUT[1]
    ):
        return LAYOUT
    scale = DESKTOP_SHARE * min(width / LAYOUT[0], height / LAYOUT[1])
    return round(LAYOUT[0] * scale), round(LAYOUT[1] * scale)
