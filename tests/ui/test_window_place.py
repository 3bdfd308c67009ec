"""The window's size and place, on desktops measured as SDL measures them: in points."""

import pygame
import pytest
from pygame import Rect

from shardkeep.ui import window
from shardkeep.ui.toolkit.sdl import usable_desktops
from shardkeep.ui.window import DISPLAYS_CHANGED, Window
from shardkeep.ui.window_place import first_box, recall_place

MAIN, BESIDE = Rect(0, 0, 1920, 1032), Rect(1920, 0, 2560, 1392)
WINDOWS_TITLE_BAR = 31


def with_title_bar(box):
    return Rect(box.x, box.y - WINDOWS_TITLE_BAR, box.w, box.h + WINDOWS_TITLE_BAR)


class WatchedWindow(pygame.Window):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        WatchedWindow.last, self.was_maximised = self, False

    def maximize(self):
        self.was_maximised = True


@pytest.fixture
def desktops(monkeypatch):
    connected = [MAIN, BESIDE]
    monkeypatch.setattr(window, "UNSEEN_DRIVERS", ())
    monkeypatch.setattr(window, "usable_desktops", lambda: connected)
    monkeypatch.setattr(pygame, "Window", WatchedWindow)
    return connected


def leave_at(box, *then):
    """Open the window, drag it there, have the desktop do more to it, and close it."""
    game_window = Window()
    for (*corner, width, height), event in ((box, pygame.WINDOWMOVED), *then):
        WatchedWindow.last.position, WatchedWindow.last.size = corner, (width, height)
        game_window.notice(pygame.Event(event))
        game_window.note_place()
    game_window.close()


def opens_at():
    game_window = Window()
    box = Rect(WatchedWindow.last.position, WatchedWindow.last.size)
    game_window.close()
    return box


def test_sdl_tells_the_usable_desktop():
    pygame.display.init()
    assert [desktop.size for desktop in usable_desktops()] == pygame.display.get_desktop_sizes()
    pygame.display.quit()


@pytest.mark.parametrize(
    "desktop",
    [
        (0, 0, 1280, 672),
        (0, 0, 1366, 720),
        (62, 0, 1218, 720),
        (0, 25, 1280, 700),
        (0, 0, 960, 492),
    ],
    ids=["1080p at 150%", "a laptop", "a taskbar at the left", "a menu bar", "1080p at 200%"],
)
def test_the_first_window_fits_with_its_title_bar_and_keeps_its_shape(desktop):
    box = first_box([Rect(desktop), BESIDE])
    assert Rect(desktop).contains(with_title_bar(box))
    assert box.w / box.h == pytest.approx(16 / 9, abs=0.01)
    assert box.h > 0.9 * desktop[3]


def test_on_a_large_desktop_it_is_the_layouts_size(desktops):
    assert opens_at().size == (1280, 720)


def test_it_opens_where_it_was_left(desktops):
    leave_at((2000, 100, 2400, 1200))
    assert opens_at() == (2000, 100, 2400, 1200)


def test_it_opens_on_screen_when_its_monitor_has_gone(desktops):
    leave_at((2000, 100, 2400, 1200))
    desktops.remove(BESIDE)
    assert MAIN.contains(with_title_bar(opens_at()))


def test_it_comes_back_when_its_monitor_goes_during_play(desktops):
    leave_at((2000, 100, 1280, 720))
    game_window = Window()
    desktops.remove(BESIDE)
    game_window.notice(pygame.Event(DISPLAYS_CHANGED))
    assert MAIN.contains(Rect(WatchedWindow.last.position, WatchedWindow.last.size))
    game_window.close()


def test_a_maximised_window_opens_so_and_keeps_its_other_size(desktops):
    leave_at((200, 100, 1000, 600), (MAIN, pygame.WINDOWMAXIMIZED))
    assert opens_at() == (200, 100, 1000, 600)
    assert WatchedWindow.last.was_maximised


@pytest.mark.parametrize("text", ["", "[]", '{"box": [1, 2]}', '{"box": [0, 0, 99999999999, 9]}'])
def test_a_damaged_note_of_its_place_means_the_first_place(home, text):
    home.mkdir()
    (home / "window.json").write_text(text)
    assert Rect(recall_place([MAIN]).box) == first_box([MAIN])
