"""Cards and items, by dragging and by clicking."""

from unittest.mock import patch

import pygame
import pytest

from shardkeep.campaigns.loop.state import Item
from shardkeep.ui.toolkit.draw_cache import Memo
from tests.ui.loop.scenes import LAST_PLACE, kinds, scene
from tests.ui.reading import tooltip, words_on


def drag(driver, source, target):
    driver.drag(source, target)


def click_then_click(driver, source, target):
    driver.click(source)
    driver.click(target)


either_way = pytest.mark.parametrize("move", [drag, click_then_click])


@either_way
def test_a_card_is_built_where_it_is_put(driver, start, move):
    run = start(scene(cards=["trap", "tower"]))
    move(driver, "card:1", driver.cell(4, 3))
    assert [(b.kind, b.x, b.y) for b in run.state.buildings] == [("tower", 4, 3)]
    assert kinds(run.hero.hand) == ["trap"]


@either_way
def test_an_illegal_placement_keeps_the_card_and_says_why(driver, start, move):
    run = start(scene(cards=["trap"]))
    move(driver, "card:0", driver.cell(4, 3))
    assert kinds(run.hero.hand) == ["trap"]
    assert "A Trap must stand on the road." in words_on(driver)


def test_holding_a_card_lights_its_legal_cells_only(driver, start):
    start(scene(cards=["trap"]))
    driver.key(pygame.K_SPACE)
    driver.wait(0.5)
    road, ground = (tuple(map(int, driver.cell(*cell))) for cell in ((5, 5), (4, 3)))
    before = driver.ui.canvas.surface.copy()
    driver.click("card:0")
    after = driver.ui.canvas.surface
    assert sum(after.get_at(road)) > sum(before.get_at(road))
    assert sum(after.get_at(ground)) < sum(before.get_at(ground))


def test_time_waits_while_a_card_is_held_and_escape_puts_it_down(driver, start):
    run = start(scene(cards=["trap"]))
    driver.click("card:0")
    ticks = run.state.ticks
    driver.wait(2, 0.1)
    assert run.state.ticks == ticks
    driver.key(pygame.K_ESCAPE)
    driver.wait(1, 0.1)
    assert run.state.ticks > ticks


@either_way
def test_l28_an_item_is_worn_and_taken_off(driver, start, move):
    run = start(scene(items=["stake"]))
    move(driver, "bag:0", "slot:weapon")
    assert (run.hero.worn["weapon"].kind, kinds(run.hero.bag)) == ("stake", ["sword"])
    move(driver, "slot:weapon", "bag:7")
    assert (run.hero.worn, kinds(run.hero.bag)) == ({}, ["sword", "stake"])


def test_duplicates_stack_and_the_stack_gives_its_best(driver, start):
    def arrange(run):
        for level, kind in ((1, "stake"), (1, "potion"), (9, "stake"), (4, "stake")):
            run.hero.bag.append(Item(run.new_id(), kind, level))

    run = start(arrange, rules={"weapon_growth": 5})
    places = [name for name in driver.ui.controls.names() if name.startswith("bag:")]
    assert len(places) == 2 + 12
    with patch.object(Memo, "draw", lambda memo, box, key, paint: paint()):
        shown = set(tooltip(driver, "bag:0").splitlines())
    assert {"×3", "4 / 16", "Stake, level 9 ×3"} <= shown
    driver.click("bag:0", pygame.BUTTON_RIGHT)
    assert run.hero.worn["weapon"].level == 9


def test_the_wrong_slot_refuses_an_item(driver, start):
    run = start(scene(items=["helmet"]))
    driver.drag("bag:0", "slot:shield")
    assert kinds(run.hero.bag) == ["helmet"]
    assert "Helmet goes in the helmet slot." in words_on(driver)


def test_a_right_click_or_a_second_click_wears_an_item(driver, start):
    run = start(scene(items=["helmet", "shield"]))
    driver.click("bag:0", pygame.BUTTON_RIGHT)
    click_then_click(driver, "bag:0", "bag:0")
    assert set(run.hero.worn) == {"weapon", "helmet", "shield"}


def test_l26_h_drinks_and_says_when_it_cannot(driver, start):
    run = start(scene(items=["potion", "potion"], health=400))
    driver.key(pygame.K_h)
    assert "1,000 / 1,000" in words_on(driver)
    driver.key(pygame.K_h)
    assert kinds(run.hero.bag) == ["potion"]
    assert "already at full health" in words_on(driver)


def test_l27_what_overflow_will_destroy_is_marked(driver, start):
    start(scene(cards=["trap"] * 8, items=["staff"] * 16))
    assert "the next card destroys this one, for 20 gold or 50 XP" in tooltip(driver, "card:0")
    assert "your Staff goes, for 50 XP and 20 gold" in tooltip(driver, "bag:0")
    assert "destroys" not in tooltip(driver, "card:1")


def test_l5_the_player_builds_equips_and_drinks_in_the_shop(driver, start):
    run = start(scene(cards=["tower"], items=["helmet", "potion"], health=10, place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    driver.drag("card:0", driver.cell(4, 3))
    driver.drag("bag:0", "slot:helmet")
    driver.key(pygame.K_h)
    assert (kinds(run.state.buildings), run.hero.bag) == (["tower"], [])
    assert driver.sees("leave_shop")


def test_the_shop_sells_duplicates_in_one_click(driver, start):
    run = start(scene(items=["sword", "staff", "staff", "potion", "potion"], place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    driver.click("sell_duplicates")
    assert kinds(run.hero.bag) == ["staff", "potion", "potion"]
    assert run.hero.gold == run.state.shop.selling["sword"] + run.state.shop.selling["staff"]


def test_l31_a_disabled_button_says_why(driver, start):
    run = start(scene(gold=400, place=LAST_PLACE), mode="survival")
    driver.wait_until(lambda: driver.sees("leave_shop"))
    driver.click("buy:potion")
    driver.click("buy:potion")
    assert kinds(run.hero.bag) == ["potion"]
    assert "Survival mode allows only 1 Health Potion per visit." in words_on(driver)
