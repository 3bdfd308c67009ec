"""Where the keys go, and what the editor says about an edit."""

from unittest.mock import patch

import pygame

from shardkeep.ui.art import chrome
from shardkeep.ui.loop.editor.layout import lay_out
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.overlays import draw_tooltip
from tests.ui.loop.editor.steps import RING


def test_tab_commits_and_goes_round_the_boxes_of_the_page(ring):
    desk = ring.editor.state
    ring.click("tab:rules")
    ring.click("option:cycle_limit")
    for digit in "53":
        ring.key(ord(digit))
        ring.write(digit)
        ring.key(pygame.K_TAB)
    assert (desk.draft.rules, desk.tool) == ({"cycle_limit": 5, "enemy_growth": 3}, "road")
    for _ in range(3):
        ring.chord(pygame.K_TAB, pygame.KMOD_LSHIFT)
    assert desk.fields.name == "option:shop_levels"


def test_tab_in_the_only_box_returns_to_its_new_value(ring):
    ring.click("tab:goal")
    ring.click("goal:quantity")
    ring.write("7")
    ring.key(pygame.K_TAB)
    ring.key(pygame.K_END)
    ring.write("0")
    ring.key(pygame.K_RETURN)
    assert ring.editor.state.draft.goal.quantity == 70


def test_undo_and_redo_turn_to_the_page_that_they_change(ring):
    ring.fill_in("description", "Far away")
    for key, words in ((pygame.K_z, "Undone: Description"), (pygame.K_y, "Redone: Description")):
        ring.click("tab:goal")
        ring.chord(key)
        assert ring.sees("description")
        assert ring.ui.toast.text == words


def test_a_refusal_names_its_box_and_goes_with_the_next_edit_or_dialog(ring):
    ring.click("tab:rules")
    ring.fill_in("option:cycle_limit", "2.5")
    assert ring.ui.toast.text == "Deadline, in cycles: Expected a whole number, not a fraction."
    ring.wait(0.5, 0.5)
    ring.fill_in("option:cycle_limit", "20")
    assert ring.ui.toast is None
    ring.fill_in("option:cycle_limit", "2.5")
    ring.click("save")
    assert (ring.screen.title, ring.ui.toast) == ("Saved", None)


def test_a_refusal_outlives_the_click_that_raised_it(ring):
    ring.click("tab:rules")
    ring.click("option:cycle_limit")
    ring.write("2.5")
    ring.click("option:ranged")
    assert "Deadline" in ring.ui.toast.text


def test_a_complaint_about_the_road_goes_when_it_is_mended(driver):
    driver.stroke(*RING[:-1])
    driver.click("try_it")
    assert "loose ends" in driver.ui.toast.text
    driver.wait(0.5, 0.5)
    driver.stroke(*RING[-2:])
    assert driver.ui.toast is None


def test_the_tooltip_of_an_option_hides_nothing_on_its_page(ring):
    ring.click("tab:rules")
    for option in ("cycle_limit", "bosses"):
        ring.hover(f"option:{option}")
        with patch.object(Canvas, "box") as drawn:
            draw_tooltip(ring.ui)
        shape, box = drawn.call_args.args
        assert shape is chrome.parchment
        assert box.right <= lay_out(ring.ui.canvas).sidebar.left


def test_l37_a_goal_of_bosses_ticks_their_option_and_holds_it(ring):
    def ticks():
        ring.click("tab:rules")
        with patch.object(Canvas, "sprite", autospec=True, side_effect=Canvas.sprite) as drawn:
            ring.app.frame(0)
        return [call.args[2] for call in drawn.call_args_list if call.args[1] == "check"]

    before = ticks()
    ring.click("tab:goal")
    for _ in range(3):
        ring.click("goal:kind")
    assert set(ticks()) - set(before) == {ring.ui.controls.find("option:bosses").box.center}
    ring.click("option:bosses")
    assert "The goal needs the bosses" in ring.ui.toast.text
    assert not ring.editor.state.draft.rules
