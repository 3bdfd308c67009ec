"""Play without the mouse: by keys alone, and by gamepad alone."""

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_UP

import shardkeep
from shardkeep.ui.input.codes import CODES
from shardkeep.ui.loop.hud.hints import lessons
from shardkeep.ui.loop.screens.ending import EndScreen
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.controls import SHIFT
from tests.ui.loop.scenes import HUGE, LAST_PLACE, kinds, scene
from tests.ui.reading import words_on


@pytest.fixture(params=["keys", "pad"])
def steer(request, driver):
    """Call it once a game is up, to take up that device."""

    def take_up():
        driver.button("left") if request.param == "pad" else driver.key(K_LEFT)
        assert driver.ui.focus.is_at("card:0")

    return take_up


def test_the_start_of_the_first_world_needs_no_mouse(driver, steer):
    game = shardkeep.new_game("loop", seed=2)
    offer_game(driver.ui, game)
    driver.wait(0)
    steer()
    for _ in range(3):
        driver.use("faster")
    device, done = driver.ui.prompts.device, set()
    driver.play.context.listeners.append(
        lambda events: done.update(type(e).__name__ for e in events)
    )
    driver.follow(shardkeep.new_bot("loop", "smart"), lambda: game.state.cycles == 3, frame=0.25)
    assert {"Built", "Equipped", "ShopClosed"} <= done
    assert (driver.ui.prompts.device, driver.play.clock.speed) == (device, 8)


def test_a_card_leads_the_focus_over_its_legal_cells_and_back_to_the_hand(driver, start, steer):
    run = start(scene(cards=["tower", "trap"]))
    steer()
    driver.use("cards")
    driver.tap(K_RETURN)
    visited = []
    for arrow in [K_UP, *[K_RIGHT] * 9, *[K_DOWN] * 6, K_LEFT, K_UP]:
        driver.tap(arrow)
        visited.append(driver.play.map.grid.cell_at(driver.ui.focus.at.box.center))
    assert set(visited) <= set(run.board.road[1:])
    assert (8, 5) in visited
    driver.tap(K_RETURN)
    assert [(b.kind, (b.x, b.y)) for b in run.state.buildings] == [("trap", visited[-1])]
    assert driver.ui.focus.is_at("card:0")


def test_going_back_returns_the_card_to_its_place(driver, start, steer):
    run = start(scene(cards=["tower", "trap"]))
    steer()
    driver.tap(K_RIGHT, K_RETURN, K_DOWN, K_ESCAPE)
    assert (driver.screen, kinds(run.hero.hand)) == (driver.play, ["tower", "trap"])
    assert driver.ui.focus.is_at("card:1")


def test_a_card_with_no_legal_cell_says_so(driver, start):
    road = {"x": 0, "y": 0, "path": ["RIGHT", "DOWN", "LEFT", "UP"]}
    castle = [{"type": "hero_castle", "x": 0, "y": 0}]
    start(scene(cards=["tower"]), width=2, height=2, path=road, entities=castle)
    driver.choose("card:0")
    assert driver.ui.toast.text == "There is nowhere to build a Tower just now."
    assert driver.play.context.held is None


def test_the_focus_reads_enemies_and_buildings(driver, start, steer):
    entities = [{"type": "hero_castle", "x": 1, "y": 1}, {"type": "tower", "x": 4, "y": 3}]
    start(scene(enemies=[("vampire", 11)]), entities=entities)
    steer()
    driver.use("pause")
    driver.wait(0.5, 0.1)
    feet = next(
        feet for feet, actor in driver.play.map.actor_drawing.drawn if actor.kind == "vampire"
    )
    for point, words in (((feet.x, feet.y - 30), "Vampire"), (driver.cell(4, 3), "Tower")):
        driver.steer_to(point, is_on_pad=driver.ui.prompts.device == "pad")
        assert words in words_on(driver).splitlines()


def test_two_presses_wear_an_improvement_and_one_takes_it_off(driver, start, steer):
    run = start(scene(items=["staff", "shield", "potion"]))
    steer()
    driver.use("bag")
    driver.tap(K_RETURN)
    assert set(run.hero.worn) == {"weapon", "shield"}
    driver.choose("slot:shield", is_on_pad=driver.ui.prompts.device == "pad")
    assert set(run.hero.worn) == {"weapon"}


def test_the_shop_offers_the_duplicates_then_the_road_and_buys_from_the_bag(driver, start, steer):
    run = start(scene(items=["staff", "staff", "stake"], place=LAST_PLACE))
    steer()
    driver.wait_until(lambda: driver.ui.focus.is_at("sell_duplicates"))
    driver.tap(K_RETURN)
    assert driver.ui.focus.is_at("leave_shop")
    driver.use("bag")
    assert f"to sell it for {run.state.shop.selling['stake']} gold" in words_on(driver)
    driver.tap(K_RETURN | SHIFT) if driver.ui.prompts.device == "pad" else driver.use("sell")
    assert kinds(run.hero.bag) == ["staff"]


@pytest.mark.parametrize(("old", "new", "name"), [("h", "j", "J"), ("pad_y", "pad_back", "Select")])
def test_a_rebinding_changes_the_deed_and_its_prompts(driver, start, old, new, name):
    driver.ui.bindings.bind("loop.drink", CODES[old], CODES[new])
    run = start(scene(enemies=[("vampire", 3)] * 3, health=260, items=["potion"]))
    driver.wait_until(lambda: driver.play.clock.pause)
    press = driver.button if "pad" in old else lambda letter: driver.key(ord(letter))
    press("left" if "pad" in old else old)
    shown = words_on(driver).splitlines()
    assert {f"Low health! Press {name} to drink a potion.", name} <= set(shown)
    press(old.removeprefix("pad_"))
    assert kinds(run.hero.bag) == ["potion"]
    press(new.removeprefix("pad_"))
    assert kinds(run.hero.bag) == []


def test_no_lesson_asks_a_gamepad_for_a_mouse_or_an_unbound_button(driver):
    driver.button("left")
    said = " ".join(map(driver.ui.prompts.spell, [*lessons().hints.values(), *lessons().topics]))
    assert [word for word in ("click", "hover", "drag", "not bound") if word in said.lower()] == []


def test_a_press_meant_for_the_game_does_not_skip_its_end(driver, start, steer):
    start(scene(place=LAST_PLACE), rules={"cycle_limit": 1})
    steer()
    driver.wait_until(lambda: driver.sees("main_menu"))
    driver.tap(K_RETURN, K_RETURN)
    assert isinstance(driver.screen, EndScreen)
    driver.wait(1.2, 0.4)
    driver.tap(K_RETURN)
    assert isinstance(driver.screen, TitleScreen)


def test_losing_the_gamepad_stops_the_game(driver, start):
    run = start()
    driver.button("left")
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    ticks = run.state.ticks
    driver.wait(2, 0.1)
    assert run.state.ticks == ticks


def test_a_close_view_follows_the_hero_and_then_the_card(driver, start):
    run = start(scene(cards=["trap"], place=20), **HUGE)
    small = driver.play.map.grid.cell
    driver.use("zoom")
    driver.use("speed_8")
    driver.wait(2, 0.1)
    area = driver.ui.controls.find("map").box
    assert driver.play.map.grid.cell > 4 * small
    assert area.collidepoint(driver.cell(*run.hero_cell))
    assert not area.collidepoint(driver.cell(1, 1))
    driver.use("cards")
    driver.tap(K_RETURN)
    driver.aim_at((1, 2))
    assert area.collidepoint(driver.cell(1, 2))
    driver.tap(K_RETURN)
    assert [(b.x, b.y) for b in run.state.buildings] == [(1, 2)]
