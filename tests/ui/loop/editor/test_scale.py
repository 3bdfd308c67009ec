"""The editor at a larger UI scale."""

from itertools import combinations

import pygame
import pytest
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints

from shardkeep.ui.loop.editor.layout import lay_out
from shardkeep.ui.toolkit.canvas import COMPACT

PAGES = ("world", "goal", "rules", "loot")


def enlarge(driver, scale=125, size=(1280, 720)):
    driver.ui.settings.ui_scale = scale
    driver.resize(size)
    driver.wait(0)


def faults(driver):
    """Misprints, and fields and tick boxes that are out of place."""
    controls, area = driver.ui.controls, driver.ui.canvas.area
    boxes = {
        control.name: control.box
        for control in map(controls.find, controls.names())
        if (control.click or control.press) and control.box and control.name != "map"
    }
    return [
        *misprints(driver),
        *out_of_reach(driver.ui),
        *(f"{name} leaves the window" for name, box in boxes.items() if not area.contains(box)),
        *(f"{a} overlaps {b}" for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])),
    ]


@pytest.mark.parametrize(
    ("scale", "size"),
    [
        (125, (1024, 576)),
        (125, (1920, 1080)),
        (125, (1024, 768)),
        (125, (1720, 720)),
        (110, (1280, 720)),
        (100, (1280, 720)),
    ],
    ids=str,
)
def test_it_is_enlarged_and_every_page_fits_and_is_in_reach(ring, scale, size):
    ring.stroke((5, 2), (5, 4))
    enlarge(ring, scale, size)
    usual = min(size[0] / 1280, size[1] / 720)
    assert ring.ui.canvas.scale == pytest.approx(usual * scale / 100)
    for page in PAGES:
        ring.click(f"tab:{page}")
        assert faults(ring) == []
        ring.button("down")
        assert faults(ring) == []


def test_a_deep_goal_and_a_long_name_fit(ring):
    enlarge(ring)
    assert ring.ui.canvas.area.size == COMPACT
    ring.fill_in("name", "The long and winding road that leads to the Vampire's door")
    ring.click("tab:goal")
    ring.click("goal:nest")
    for depth in range(6):
        ring.click(f"goal.1{'.2' * depth}:nest")
        ring.hover("goal_tree")
        ring.turn_wheel(-9)
        ring.hover((-1, -1))
        assert faults(ring) == []


def test_the_longest_verdict_fits_beside_both_of_its_buttons(ring):
    enlarge(ring)
    ring.stroke((11, 2), (13, 2), (13, 4), (11, 4), (11, 2))
    ring.stroke((11, 7), (13, 7))
    assert len(ring.editor.state.problems) == 2
    for _ in range(2):
        ring.click("next_problem")
        ring.hover((-1, -1))
        assert ring.sees("show")
        assert faults(ring) == []


def test_each_tool_is_wider_than_any_word_of_its_name(driver):
    enlarge(driver)
    canvas = driver.ui.canvas
    for kind, spec in driver.editor.state.content.buildings.items():
        box = driver.ui.controls.find(f"tool:{kind}").box
        assert lay_out(canvas).toolbox.contains(box)
        for word in spec.name.split():
            assert canvas.measure(canvas.lettering(word, 14, "white"))[0] < box.w


def test_the_page_keys_go_round_the_pages_and_the_shoulder_buttons_pick_tools(driver):
    desk = driver.editor.state
    driver.key(pygame.K_PAGEUP)
    assert desk.page == "loot"
    driver.tap(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert desk.page == "goal"
    driver.button("right_shoulder")
    assert (desk.page, desk.tool) == ("goal", "eraser")
