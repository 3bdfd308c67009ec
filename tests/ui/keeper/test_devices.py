"""Keeper by keys alone and by gamepad alone."""

import pygame
import pytest
from driver import KeeperDriver
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack, Buy, Heal
from shardkeep.campaigns.keeper.state import Item
from shardkeep.ui.input.codes import CODES
from shardkeep.ui.keeper.hud.hints import lessons
from shardkeep.ui.navigation import begin_game
from tests.ui.reading import words_on

TRIO = ("goblin", "warrior", "giant")


@pytest.fixture
def driver(open_window):
    return open_window((640, 360), KeeperDriver)


@pytest.mark.parametrize("is_on_pad", [False, True], ids=["keys", "pad"])
def test_three_battles_and_their_shopping_need_no_mouse(driver, is_on_pad):
    def press(key, button):
        driver.button(button) if is_on_pad else driver.key(key)

    game, twin = (shardkeep.new_game("keeper", seed=1) for _ in range(2))
    advisor = shardkeep.new_bot("keeper", "smart")
    begin_game(driver.ui, game)
    driver.wait(0.1, 0.1)
    driver.choose("buy:padded_vest", is_on_pad=is_on_pad)
    twin.step(Buy("padded_vest"))
    while twin.state.stage < 4:
        twin.step(command := twin.parse(advisor.choose(twin)))
        match command:
            case Attack(target):
                number = next(f.number for f in driver.play.context.view.foes if f.id == target)
                driver.choose(f"foe:{number}", is_on_pad=is_on_pad)
            case Buy(kind):
                driver.choose(f"buy:{kind}", is_on_pad=is_on_pad)
            case Heal():
                press(pygame.K_h, "y")
            case _:
                press(pygame.K_a, "right_trigger")
        while driver.play.context.is_behind:
            press(pygame.K_RETURN, "a")
        driver.wait(0.6, 0.6)
        assert game.digest() == twin.digest()


def test_the_focus_is_on_the_next_enemy_after_a_kill_and_on_the_same_one_next_turn(driver, start):
    state = start(*TRIO)
    driver.button("a")
    assert driver.ui.focus.is_at("foe:2")
    driver.button("right")
    driver.button("a")
    driver.wait_until(lambda: not driver.play.context.is_behind)
    assert driver.ui.focus.is_at("foe:3")
    assert [enemy.health for enemy in state.battle.enemies] == [15, 40]


def test_an_enemy_in_focus_is_explained_only_on_request(driver, start):
    start(*TRIO)
    driver.button("right")
    assert "Your Attack would deal" not in words_on(driver)
    driver.button("left_trigger")
    assert "Your Attack would deal 10, and kill it." in words_on(driver)
    driver.button("left_trigger")
    assert "Your Attack would deal" not in words_on(driver)


def test_mashing_through_a_victory_neither_buys_nor_starts_the_next_battle(driver, start):
    state = start("goblin")
    for _ in range(10):
        driver.button("a")
        driver.wait(0.2, 0.1)
    assert (state.battle, state.stage, state.items) == (None, 2, [])
    driver.wait(0.6, 0.1)
    driver.button("a")
    assert state.battle


def test_a_second_press_on_a_bought_ware_does_nothing(driver, start):
    state = start(coins=1000)
    driver.choose("buy:whetstone", is_on_pad=True)
    driver.button("a")
    assert (state.items, state.battle) == ([Item("whetstone")], None)


def test_the_shoulder_buttons_go_round_the_tabs_and_take_the_focus_along(driver, start):
    start(items=[Item("padded_vest")])
    for _ in range(3):
        driver.button("left_shoulder")
    assert "+6 HP each." in words_on(driver)


def test_a_rebinding_changes_the_effect_and_every_prompt(driver, start):
    state = start("giant", health=10)
    driver.ui.bindings.bind("keeper.heal", CODES["h"], CODES["j"])
    shown = words_on(driver).splitlines()
    assert ("J" in shown, "H" in shown) == (True, False)
    driver.key(pygame.K_h)
    assert state.battle.health == 10
    driver.key(pygame.K_j)
    assert state.battle.health == 25
    driver.key(pygame.K_F1)
    assert "heal with J" in words_on(driver)


def test_no_lesson_tells_a_gamepad_player_to_click_or_names_what_a_gamepad_lacks(driver):
    driver.button("up")
    for advice in [*lessons().hints.values(), *lessons().topics]:
        words = driver.ui.prompts.spell(advice).lower()
        assert not any(word in words for word in ("click", "hover", "number", "not bound"))


@pytest.mark.parametrize("foes", [(), ("demon_lord", *["mini_radioactive_slime", "giant"] * 4)])
def test_the_fullest_screens_fit_the_compact_area(open_window, driver, start, foes):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale, driver.ui.settings.hints = 125, False
    start(*foes, location="waste_land", health=5, coins=123_456, stage=109, level=120)
    driver.button("left_trigger")
    assert driver.ui.canvas.area.size == (1024, 576)
    assert misprints(driver) + out_of_reach(driver.ui) == []


@pytest.mark.parametrize("beat", [0.4, 0.7, 1.2])
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_steady_tapping_stops_at_home_and_is_told_why(driver, start, device, beat):
    state = start("goblin")
    spot = driver.ui.controls.find("attack").box.center
    tap = {
        "mouse": lambda: driver.click(spot),
        "keys": lambda: driver.key(pygame.K_RETURN),
        "pad": lambda: driver.button("a"),
    }[device]
    for _ in range(8):
        driver.wait(beat, 0.1)
        tap()
    assert (state.battle, state.stage) == (None, 2)
    assert "Stop pressing for a moment" in words_on(driver)
    driver.wait(2 * beat, 0.1)
    assert "Stop pressing for a moment" not in words_on(driver)
    tap()
    assert state.battle


def test_moving_the_focus_after_tapping_needs_no_pause(driver, start):
    state = start("goblin", coins=1000)
    for _ in range(4):
        driver.wait(1, 0.1)
        driver.button("a")
    driver.choose("buy:whetstone", is_on_pad=True)
    assert state.items == [Item("whetstone")]
