"""A crowded map can still be read."""

from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.campaigns.loop.state import Soldier
from shardkeep.ui.art import chrome
from shardkeep.ui.loop.context import map_area
from shardkeep.ui.loop.hud.hints import lessons
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit.canvas import Canvas
from tests.ui.loop.scenes import scene
from tests.ui.reading import words_on


def army(enemies=()):
    def arrange(run):
        scene(enemies=enemies)(run)
        run.state.soldiers += [Soldier(run.new_id(), 1000) for _ in range(49)]
        run.state.soldiers[0].health = 400

    return arrange


def drawn(driver, kind):
    return [feet for feet, actor in driver.play.map.actor_drawing.drawn if actor.kind == kind]


def shapes(driver, piece):
    with patch.object(Canvas, "shape", autospec=True, side_effect=Canvas.shape) as shape:
        driver.app.frame(0)
    return [call.args for call in shape.call_args_list if call.args[1] is piece]


def test_an_army_marches_as_a_few_figures_and_a_count(driver, start):
    start(army())
    assert "×49" in words_on(driver).splitlines()
    assert len({tuple(feet) for feet in drawn(driver, "soldier")}) == 6


def test_armies_fight_inside_the_map_with_bars_only_on_the_wounded(driver, start):
    run = start(army([("zombie", 1)] * 30))
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    driver.wait(0.25, 0.05)
    assert "×49" in words_on(driver).splitlines()
    figures = drawn(driver, "soldier") + drawn(driver, "zombie")
    assert len(drawn(driver, "soldier")) == 6
    assert all(map(map_area(driver.ui.canvas).inflate(-40, -40).collidepoint, figures))
    assert len(shapes(driver, chrome.gauge)) == 1


def test_the_reserve_steps_in_for_those_who_fall(driver, start):
    run = start(army([("vampire", 1)] * 25))
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    driver.use("pause")
    driver.wait(1.5, 0.1)
    assert len(drawn(driver, "soldier")) == 6
    assert f"×{len(run.state.soldiers)}" in words_on(driver).splitlines()


@pytest.mark.parametrize("enemy", ["vampire", "zombie"])
def test_l10_cells_that_a_vampire_denies_a_campfire_are_explained(driver, start, enemy):
    start(scene(cards=["campfire"], enemies=[(enemy, 11)]))
    with patch.object(Canvas, "shape", autospec=True, side_effect=Canvas.shape) as shape:
        driver.click("card:0")
    is_crossed = any(chrome.CROSS in call.args[3:4] for call in shape.call_args_list)
    is_said = "Crossed cells are too near a Vampire" in words_on(driver)
    assert is_crossed == is_said == (enemy == "vampire")


def test_a_hint_moves_clear_of_a_cards_tooltip(driver):
    game = shardkeep.new_game("loop", seed=1)
    scene(cards=["zombie_pit"] * 4)(game.run)
    offer_game(driver.ui, game)
    driver.wait(0.5, 0.1)
    driver.hover("card:3")
    with patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as box:
        assert lessons().hints["walk"].text in words_on(driver)
    hint, tip = (call.args[2] for call in box.call_args_list if call.args[1] is chrome.parchment)
    assert not hint.colliderect(tip)


def test_health_is_rounded_up(driver, start):
    start(lambda run: setattr(run.hero, "health", 94_725))
    assert "948 / 1,000" in words_on(driver).splitlines()
