"""The shop at its smallest, and without a mouse."""

import pygame
import pytest
from driver.proofreading import misprints

from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.menus.rebinding import RebindingScreen
from tests.ui.loop.scenes import LAST_PLACE, scene
from tests.ui.reading import tooltip, words_on


@pytest.fixture
def visit(driver, start):
    def arrive(items=(), **changes):
        driver.ui.settings.ui_scale = 125
        run = start(scene(items=items, gold=2500, place=LAST_PLACE), **changes)
        driver.wait_until(lambda: driver.sees("leave_shop"))
        driver.wait(0.5, 0.1)
        return run

    return arrive


def test_ten_wares_fit_one_page(driver, visit):
    run = visit()
    driver.button("left")
    assert [driver.sees(f"buy:{kind}") for kind in run.state.shop.buying] == [True] * 10
    assert (driver.sees("more_wares"), misprints(driver)) == (False, [])


def test_turning_the_page_leads_the_focus_to_it(driver, visit):
    run = visit(["anduril_flame_of_the_west", "tree_stump", "doggie_coin"])
    driver.choose("more_wares")
    assert driver.ui.focus.at.name == "unstocked:doggie_coin"
    driver.tap(pygame.K_RETURN)
    assert len(run.hero.bag) == 3
    assert driver.sees("sell:doggie_coin")
    assert not driver.sees("buy:sword")


@pytest.mark.parametrize("name", ["Esc", "B"])
def test_going_back_leaves_the_shop_and_walk_on_says_so(driver, visit, name):
    run = visit()
    driver.steer_to("buy:sword", is_on_pad=name == "B")
    assert name in words_on(driver).splitlines()
    driver.tap(pygame.K_ESCAPE)
    assert (run.state.shop, driver.screen) == (None, driver.play)


def test_start_still_pauses_in_the_shop(driver, visit):
    run = visit()
    driver.button("start")
    assert isinstance(driver.screen, PauseMenu)
    assert run.state.shop


def test_an_escape_meant_for_the_road_does_not_skip_the_shop(driver, start):
    run = start(scene(place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.screen, PauseMenu)
    assert run.state.shop


def test_the_shop_does_not_cover_the_bags_prompt(driver, visit):
    def badge():
        corner = driver.ui.controls.find("bag:0").box.move(-34, -21).topleft
        box = driver.ui.canvas.pixel_box(pygame.FRect(corner, (24, 8)))
        return pygame.image.tobytes(driver.ui.canvas.surface.subsurface(box), "RGB")

    visit()
    driver.button("left")
    beside_the_shop = badge()
    driver.button("b")
    assert badge() == beside_the_shop


def test_a_better_sword_is_not_called_worn_and_its_edge_is_given_as_damage(driver, visit):
    visit(rules={"weapon_growth": 5, "shop_levels": 35})
    shown = words_on(driver).splitlines()
    assert "Sword lv 36" in shown
    assert "worn" not in shown
    assert "Shop weapons: +175% base damage." in tooltip(driver, "hero")


def test_the_rebinding_screen_names_the_button_that_sells(driver, visit):
    run = visit(["staff"])
    driver.button("right_shoulder")
    driver.button("x")
    assert run.hero.bag == []
    driver.ui.open(RebindingScreen(driver.ui))
    assert "Sell (X on a pad)" in words_on(driver)
    assert not any("Sell" in fault for fault in misprints(driver))
