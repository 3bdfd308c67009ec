"""How frames reach the display: the GPU's presenter, vsync and the pace of the frame loop."""

import math
from unittest.mock import patch

import pygame
import pytest
from pygame._sdl2.video import Renderer

from shardkeep.ui import window
from shardkeep.ui.toolkit import frame_clock
from shardkeep.ui.window import GpuPresenter, PlainPresenter, presenter_for


class WatchedRenderer(Renderer):
    """Keeps what was asked of it, and the pixels that it last presented."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        WatchedRenderer.options, WatchedRenderer.shown = options, None

    def present(self):
        WatchedRenderer.shown = self.to_surface()
        super().present()


@pytest.fixture
def gpu(monkeypatch):
    """SDL's software renderer stands in for a GPU's, behind the same calls."""
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    monkeypatch.setattr(window, "Renderer", WatchedRenderer)
    return WatchedRenderer


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(("driver", "kind"), [("software", GpuPresenter), ("", PlainPresenter)])
def test_a_machine_with_no_renderer_gets_the_plain_presenter(monkeypatch, driver, kind):
    monkeypatch.setenv("SDL_RENDER_DRIVER", driver)
    pygame.display.init()
    assert isinstance(presenter_for(pygame.Window(size=(64, 36)), frame_clock.FrameClock()), kind)
    pygame.display.quit()


def test_the_gpu_presenter_asks_for_vsync_and_shows_the_frame_exactly(gpu, open_window):
    driver = open_window((640, 360))
    assert gpu.options["vsync"]
    assert pixels(gpu.shown) == pixels(driver.ui.canvas.surface)


def test_the_gpu_presenter_follows_a_resize_and_clicks_still_land(gpu, open_window):
    driver = open_window((640, 360))
    driver.resize((800, 500))
    assert gpu.shown.size == driver.ui.canvas.size == (800, 500)
    assert pixels(gpu.shown) == pixels(driver.ui.canvas.surface)
    driver.click("options")
    assert type(driver.screen).__name__ == "OptionsScreen"


def test_above_1080p_the_gpu_presenter_enlarges_a_1080p_frame(gpu, open_window):
    game_window = open_window((640, 360)).app.window
    game_window.resize((2560, 1440))
    frame = game_window.blank()
    frame.fill("red")
    frame.fill("blue", (960, 540, 960, 540))
    game_window.show(frame)
    assert (frame.size, gpu.shown.size) == ((1920, 1080), (2560, 1440))
    corners = [gpu.shown.get_at(at) for at in ((1270, 710), (1290, 730), (2559, 1439))]
    assert corners == [pygame.Color(name) for name in ("red", "blue", "blue")]


class Display:
    """A clock that moves only when the game sleeps, draws or waits for vsync."""

    def __init__(self, rate, has_vsync, presenting=0.0):
        self.rate, self.has_vsync, self.presenting = rate, has_vsync, presenting
        self.now = self.slept = 0.0
        self.frames = -1  # the second starts with the first frame

    def sleep(self, seconds):
        self.now, self.slept = self.now + seconds, self.slept + seconds

    def run_for_a_second(self, app, rates):
        def draw(canvas):
            self.now += 0.002

        def present(_):
            self.frames, self.now = self.frames + 1, self.now + self.presenting
            if self.has_vsync:
                self.now = math.ceil(self.now * self.rate) / self.rate
            app.is_running = self.now < 1

        with (
            patch.object(frame_clock, "perf_counter", lambda: self.now),
            patch.object(frame_clock, "sleep", self.sleep),
            patch.object(pygame.display, "get_desktop_refresh_rates", lambda: rates),
            patch.object(app.ui.screens[-1], "draw", draw),
            patch.object(WatchedRenderer, "present", present),
        ):
            app.loop()


@pytest.mark.parametrize("rate", [60, 144, 240])
@pytest.mark.parametrize("has_vsync", [True, False])
def test_there_is_one_frame_to_a_refresh_even_if_vsync_is_refused(
    gpu, open_window, rate, has_vsync
):
    app, display = open_window((640, 360)).app, Display(rate, has_vsync)
    display.run_for_a_second(app, [60, rate])
    assert display.frames == pytest.approx(rate, rel=0.04)
    assert app.ui.time == pytest.approx(1, abs=0.04)


def test_on_the_slower_of_two_displays_vsync_sets_the_pace(gpu, open_window):
    display = Display(60, has_vsync=True)
    display.run_for_a_second(open_window((640, 360)).app, [60, 144])
    assert display.frames == pytest.approx(60, abs=1)


def test_most_of_the_wait_for_vsync_is_left_to_the_sound_thread(gpu, open_window):
    display = Display(60, has_vsync=True)
    display.run_for_a_second(open_window((640, 360)).app, [60])
    assert display.slept > 0.6


@pytest.mark.parametrize("has_vsync", [True, False])
def test_a_renderer_that_is_slow_to_present_still_keeps_the_rate(gpu, open_window, has_vsync):
    display = Display(60, has_vsync, presenting=0.009)
    display.run_for_a_second(open_window((640, 360)).app, [60])
    assert display.frames >= 56


def test_a_display_of_unknown_rate_gets_sixty_frames(gpu, open_window):
    display = Display(60, has_vsync=False)
    display.run_for_a_second(open_window((640, 360)).app, [0])
    assert display.frames == pytest.approx(60, abs=2)


def test_a_minimised_window_idles_until_it_is_restored(gpu, open_window):
    driver, display = open_window((640, 360)), Display(240, has_vsync=False)
    driver.send(pygame.WINDOWMINIMIZED)
    display.run_for_a_second(driver.app, [240])
    assert display.frames <= 21
    driver.send(pygame.WINDOWRESTORED)
    assert driver.app.window.refresh_rate == 60
