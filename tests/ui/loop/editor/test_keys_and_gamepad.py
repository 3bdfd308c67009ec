"""Making a world without the mouse."""

from contextlib import contextmanager

import pygame
import pytest
from pygame import K_DOWN, K_LEFT, K_RETURN, K_RIGHT, K_UP

from shardkeep.ui.toolkit.controls import SHIFT
from tests.ui.loop.editor.steps import files

ROUND = [*[K_RIGHT] * 3, *[K_DOWN] * 2, *[K_LEFT] * 3, *[K_UP] * 2]


@pytest.fixture(params=["keys", "pad"])
def steered(request, driver):
    driver.button("up") if request.param == "pad" else driver.key(K_UP)
    driver.steer_to("map", is_on_pad=request.param == "pad")
    return driver


@contextmanager
def holding(driver):
    is_on_pad = driver.ui.prompts.device == "pad"
    driver.set_button("a", True) if is_on_pad else driver.hold(K_RETURN)
    yield
    driver.set_button("a", False) if is_on_pad else driver.let_go(K_RETURN)
    driver.wait(0)


def test_a_world_is_drawn_built_on_changed_and_saved(steered):
    x, y = steered.editor.map.input.cursor.cell
    with holding(steered):
        steered.tap(*ROUND)
    steered.use("previous_tool")
    steered.tap(K_RIGHT, K_RETURN)
    steered.use("pages")
    assert steered.ui.focus.is_at("tab:world")
    for name in ("landscape:snow", "save"):
        steered.choose(name, is_on_pad=steered.ui.prompts.device == "pad")
    (world,) = files().values()
    assert (len(world["path"]["path"]), world["landscape"]) == (10, "snow")
    assert {"type": "trap", "x": x + 1, "y": y} in world["entities"]


def test_the_other_button_erases_and_undo_brings_it_back(steered):
    with holding(steered):
        steered.tap(*ROUND)
    steered.tap(K_RIGHT, K_RETURN | SHIFT)
    assert steered.editor.state.diagnosis.world is None
    steered.use("undo")
    assert len(steered.editor.state.diagnosis.world.road) == 10


def test_the_focus_leaves_the_map_at_its_edge_but_not_during_a_stroke(steered):
    with holding(steered):
        steered.tap(*[K_UP] * 5)
        assert steered.ui.focus.is_at("map")
    steered.tap(K_UP)
    assert not steered.ui.focus.is_at("map")


def test_a_stroke_pulls_a_zoomed_view_along(driver):
    driver.fill_in("width", "60")
    driver.key(pygame.K_SPACE)
    for _ in range(6):
        driver.use("zoom_in")
    view, (x, y) = driver.editor.map.camera, driver.editor.map.input.cursor.cell
    assert not view.area.collidepoint(view.centre(x + 20, y))
    with holding(driver):
        driver.tap(*[K_RIGHT] * 20)
    assert view.area.contains(view.square((x + 20, y)))
    assert [set(p.cells) for p in driver.editor.state.problems] == [{(x, y), (x + 20, y)}]
