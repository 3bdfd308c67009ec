"""The shop at its smallest, and without a mouse."""

import pygame
import pytest
from driver.screen_check import misprints

from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.menus.rebinding import RebindingScreen
from tests.ui.loop.scenes import LAST_PLACE, kinds, scene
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


def test_each_ware_says_what_it_does_and_the_merchant_answers_a_trade(driver, start):
    start(scene(gold=500, place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    effects = {"2 damage, 12 to a Vampire", "Blocks 30% of attacks", "Take 5 less, deal 15% less"}
    assert effects <= set(words_on(driver).splitlines())
    driver.click("buy:sword")
    assert ("A fine choice." in words_on(driver), misprints(driver)) == (True, [])


def test_in_a_low_window_each_ware_still_says_what_it_does(driver, visit):
    visit()
    assert {"3 damage, range 3", "Saves your life once"} <= set(words_on(driver).splitlines())
    assert misprints(driver) == []


def test_turning_the_page_leads_the_focus_to_it(driver, visit):
    run = visit(["anduril_flame_of_the_west", "tree_stump", "doggie_coin"])
    driver.choose("more_wares")
    assert driver.ui.focus.at.name == "unstocked:anduril_flame_of_the_west"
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


@pytest.mark.parametrize("device", ["mouse", "keys", "pad", "focus"])
def test_undo_says_what_it_takes_back_and_does_so(driver, visit, device):
    run = visit(["staff"])
    driver.click("sell:staff")
    driver.click("buy:potion")
    for label in ("Undo: buy Health Potion", "Undo: sell Staff"):
        assert (label in words_on(driver), misprints(driver)) == (True, [])
        if device == "mouse":
            driver.click("undo_trade")
        elif device == "keys":
            driver.key(pygame.K_z)
        elif device == "pad":
            driver.button("right_stick")
        else:
            driver.choose("undo_trade", is_on_pad=True)
    assert (run.hero.gold, kinds(run.hero.bag)) == (2500, ["staff"])


def test_auto_equip_wears_only_what_is_better_in_every_figure_and_undo_reverses_it(driver, visit):
    driver.ui.settings.auto_equip = True
    run = visit(rules={"weapon_growth": 5, "shop_levels": 10})
    for kind, level in (("stake", 0), ("sword", 11)):
        driver.click(f"buy:{kind}")
        driver.wait(0.2, 0.1)
        assert (run.hero.worn["weapon"].kind, run.hero.worn["weapon"].level) == ("sword", level)
    driver.click("undo_trade")
    assert (run.hero.worn["weapon"].level, kinds(run.hero.bag)) == (0, ["stake"])


def test_auto_equip_does_not_give_up_the_staffs_trance(driver, visit):
    driver.ui.settings.auto_equip = True
    run = visit(["staff"])
    driver.click("bag:0", pygame.BUTTON_RIGHT)
    driver.click("buy:sword")
    driver.wait(0.2, 0.1)
    assert run.hero.worn["weapon"].kind == "staff"


def test_a_battle_at_the_castle_says_that_the_shop_comes_next(driver, start):
    run = start(scene(place=LAST_PLACE, enemies=[("vampire", 1)]))
    driver.wait_until(lambda: run.state.battle)
    assert "Shop after this battle" in words_on(driver)


def test_a_better_sword_is_not_called_worn_and_its_edge_is_given_as_damage(driver, visit):
    visit(rules={"weapon_growth": 5, "shop_levels": 35})
    shown = words_on(driver).splitlines()
    assert "Sword lv 36" in shown
    assert "worn" not in shown
    assert "Shop weapons: +175% base damage." in tooltip(driver, "hero")


def test_a_pad_sells_with_its_menu_button_and_the_rebinding_screen_lists_the_verb(driver, visit):
    run = visit(["staff"])
    driver.button("right_shoulder")
    driver.button("x")
    assert run.hero.bag == []
    driver.ui.open(RebindingScreen(driver.ui))
    assert "Sell" in words_on(driver).splitlines()
    assert not any("Sell" in fault for fault in misprints(driver))
