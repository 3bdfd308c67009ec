"""The ways into a game fit any window, and need no mouse."""

from itertools import combinations

import pygame
import pytest
from driver.focus_routes import routes

from shardkeep.ui.title import TitleScreen
from tests.ui.lobby.opening import playing, seeds

PATHS = [
    (),
    ("loop",),
    ("loop", "New game"),
    ("realms",),
    ("keeper",),
    ("keeper", "New game"),
    ("journal",),
    ("workshop",),
    ("workshop", "Mods"),
]


@pytest.mark.parametrize(
    ("size", "scale", "area"), [((640, 360), 125, (1024, 576)), ((840, 360), 100, (1680, 720))]
)
def test_every_control_is_in_view_clear_of_the_others_and_reached_by_arrows(
    open_window, saved, size, scale, area
):
    saved("loop", 1)
    saved("keeper", *range(5))
    driver = open_window(size)
    ui = driver.ui
    ui.settings.ui_scale = scale
    for path in PATHS:
        ui.go_home()
        driver.wait(0.02)
        for name in path:
            driver.choose(name)
        driver.key(pygame.K_DOWN)
        assert ui.canvas.area.size == pytest.approx(area)
        pressable = [c for c in map(ui.controls.find, ui.controls.names()) if c.click or c.press]
        assert [c.name for c in pressable if not ui.canvas.area.contains(c.box)] == []
        pairs = combinations(pressable, 2)
        assert [(a.name, b.name) for a, b in pairs if a.box.colliderect(b.box)] == []
        assert {c.name for c in pressable} <= {stop.name for stop, _ in routes(ui)}, path


@pytest.mark.parametrize("is_on_pad", [False, True], ids=["keys", "gamepad"])
def test_a_save_is_deleted_and_a_world_is_chosen_without_a_mouse(open_window, saved, is_on_pad):
    saved("loop", 1, 2)
    driver = open_window((640, 360))
    for name in ("loop", "delete:1", "Delete", "New game", "world:bloodfen", "mode:survival"):
        driver.choose(name, is_on_pad=is_on_pad)
    assert seeds() == [2]
    driver.choose("start", is_on_pad=is_on_pad)
    assert (playing(driver).world_id, playing(driver).mode) == ("bloodfen", "survival")


def test_b_leads_back_from_a_lobby_and_a_hub(open_window):
    driver = open_window((640, 360))
    for name in ("realms", "journal"):
        driver.choose(name, is_on_pad=True)
        assert not isinstance(driver.screen, TitleScreen)
        driver.button("b")
        assert isinstance(driver.screen, TitleScreen)
