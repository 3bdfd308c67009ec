"""The operating system's window, and how a finished frame gets into it."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pygame
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from shardkeep.engine.errors import Error
from shardkeep.text import tr
from shardkeep.ui.toolkit.canvas import LAYOUT
from shardkeep.ui.toolkit.frame_clock import HIDDEN_RATE, USUAL_RATE, FrameClock
from shardkeep.ui.toolkit.sdl import usable_desktops
from shardkeep.ui.window_place import SMALLEST, on_screen, place_of, recall_place, remember_place

MOST_SCALE = 1.5  # above 1080p, software drawing is too slow, so the GPU enlarges a 1080p frame
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
DISPLAYS_CHANGED = 0x150  # SDL_DISPLAYEVENT, which pygame delivers but does not name
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",  # or an input method's list of candidates is hidden
    "SDL_VIDEO_X11_WMCLASS": "shardkeep",  # by which a dock finds the desktop entry
    "SDL_VIDEO_WAYLAND_WMCLASS": "shardkeep",
}


class GpuPresenter:
    """Waits for vsync, enlarges a frame at no cost, and knows a dense screen's true pixels."""

    def __init__(self, window: pygame.Window, clock: FrameClock) -> None:
        self._clock = clock
        self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._texture: Texture | None = None
        self._staging = pygame.Surface((0, 0))

    @property
    def pixels(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def blank(self, pixels: tuple[int, int]) -> pygame.Surface:
        """What frames of this size are best drawn on."""
        return pygame.Surface(pixels)

    def show(self, frame: pygame.Surface) -> None:
        if self._texture is None or self._staging.size != frame.size:
            quality = SCALEQUALITY_LINEAR
            self._texture = Texture(
                self._renderer, frame.size, streaming=True, scale_quality=quality
            )
            # In the texture's own format; from any other, each update would allocate a whole frame.
            self._staging = pygame.Surface(frame.size, pygame.SRCALPHA)
        self._staging.blit(frame)
        self._texture.update(self._staging)
        self._texture.draw()
        self._clock.await_refresh()
        self._renderer.present()


class PlainPresenter:
    """Shows frames without a GPU, where a texture would only cost two more copies of each."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    @property
    def pixels(self) -> tuple[int, int]:
        return self._window.size

    def blank(self, pixels: tuple[int, int]) -> pygame.Surface:
        """The window's own pixels if they will do, which spares copying each frame."""
        screen, usual = self._window.get_surface(), pygame.Surface((1, 1)).get_masks()
        will_do = (screen.size, screen.get_masks()) == (pixels, usual)
        return screen if will_do else pygame.Surface(pixels)

    def show(self, frame: pygame.Surface) -> None:
        if frame is not (screen := self._window.get_surface()):
            is_stretched = screen.size != frame.size
            screen.blit(pygame.transform.scale(frame, screen.size) if is_stretched else frame)
        self._window.flip()


def presenter_for(window: pygame.Window, clock: FrameClock) -> GpuPresenter | PlainPresenter:
    try:
        return GpuPresenter(window, clock)
    except RuntimeError:
        return PlainPresenter(window)


class NoDisplay(Error):
    def __init__(self, detail: str) -> None:
        super().__init__(
            tr(
                "there is no display to open a window on ({detail}).\nRun it from a desktop, "
                "or play Keeper here with `shardkeep play keeper --terminal`.",
                detail=detail,
            )
        )


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """With no `size`, it opens where it was last closed."""
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        self._clock = FrameClock()
        try:
            with _without_stderr():
                pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay(f"only SDL's {driver} driver is available")
            desktops = [] if size or driver in UNSEEN_DRIVERS else usable_desktops()
            self._place = place = recall_place(desktops) if desktops else None
            self._window = pygame.Window(
                tr("Shardkeep"),
                place.box[2:] if place else size or LAYOUT,
                place.box[:2] if place else pygame.WINDOWPOS_UNDEFINED,
                resizable=True,
                allow_high_dpi=True,
            )
            self._presenter = presenter_for(self._window, self._clock)
        except pygame.error as error:
            raise NoDisplay(str(error)) from None
        pygame.font.init()
        self._window.minimum_size = SMALLEST
        self.is_full_screen, self.is_seen = False, True
        self._is_maximised = bool(place and place.is_maximised)
        if place:
            self._window.position = place.box[:2]  # X11 has put the frame's corner there instead
        if self._is_maximised:
            self._window.maximize()
        self._typing_in: pygame.Rect | None = None
        self._set_text_input()

    @property
    def refresh_rate(self) -> int:
        """The fastest display's rate. On a slower one, vsync holds the frames back."""
        if not self.is_seen:
            return HIDDEN_RATE
        return max(pygame.display.get_desktop_refresh_rates(), default=0) or USUAL_RATE

    @property
    def waits_to_show(self) -> bool:
        """Whether the time between frames passes in `show`, and not in `await_frame`."""
        return isinstance(self._presenter, GpuPresenter)

    @property
    def size(self) -> tuple[int, int]:
        """In the units that mouse events use."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, is_wanted: bool) -> None:
        """Switch at the desktop's own resolution, which is quick and moves no other window."""
        if is_wanted != self.is_full_screen:
            self.is_full_screen = is_wanted
            with suppress(pygame.error):  # the desktop refuses, and it stays as it is
                if is_wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()

    def notice(self, event: pygame.Event) -> None:
        """Follow what the desktop does to the window."""
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.is_seen = False
            case pygame.WINDOWSHOWN | pygame.WINDOWEXPOSED:
                self.is_seen = True
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.is_seen, self._is_maximised = True, event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWFOCUSGAINED:  # Windows' input method obeys only a window with focus
                self._set_text_input()
            case kind if kind == DISPLAYS_CHANGED and self._place and self._is_floating:
                if desktops := usable_desktops():
                    box = on_screen(self._box, desktops)
                    self._window.size, self._window.position = box.size, box.topleft

    def note_place(self) -> None:
        """Record the window's place. Call it after all events: a resize comes before a maximise."""
        if self._place:
            box = self._box if self._is_floating else pygame.Rect(self._place.box)
            self._place = place_of(box, self._is_maximised)

    def type_in(self, field: pygame.Rect | None) -> None:
        """Turn text input on for a box of the canvas's pixels, or off.

        While it is on, an input method takes the letter keys, and shows its candidates at the box.
        """
        if field != self._typing_in:
            self._typing_in = field
            self._set_text_input()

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

    def await_frame(self) -> float:
        """Wait until the display can use another frame, and return the seconds since the last."""
        return self._clock.begin_frame(self.refresh_rate)

    def show(self, frame: pygame.Surface) -> None:
        self._presenter.show(frame)

    def close(self) -> None:
        if self._place:
            remember_place(self._place)
        del self._presenter
        self._window.destroy()
        pygame.display.quit()

    @property
    def _box(self) -> pygame.Rect:
        return pygame.Rect(self._window.position, self._window.size)

    @property
    def _is_floating(self) -> bool:
        return self.is_seen and not (self._is_maximised or self.is_full_screen)

    def _set_text_input(self) -> None:
        if self._typing_in is None:
            pygame.key.stop_text_input()
            return
        # SDL hands the box to Windows as it is, so there it is in pixels, and elsewhere in points.
        width = self._presenter.pixels[0] if sys.platform == "win32" else self.size[0]
        scale = width / self.canvas_pixels()[0]
        pygame.key.start_text_input()
        pygame.key.set_text_input_rect([round(side * scale) for side in self._typing_in])


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Hide the warnings that are printed by the video drivers which SDL tries and rejects."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error
            stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
            for step in (
                partial(os.close, nowhere),
                partial(os.close, stderr),
                partial(os.dup2, stderr, 2),
            ):
                undo.callback(step)
            os.dup2(nowhere, 2)
        yield
