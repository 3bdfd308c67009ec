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
from tests.ui.reading import tooltip, words_on


def army(enemies=()):
    def arrange(run):
        scene(enemies=enemies)(run)
        run.state.soldiers += [Soldier(run.new_id(), 1000) for _ in range(49)]
        run.state.soldiers[0].health = 400

    return arrange


def drawn(driver, kind):
    return [feet for feet, actor in driver.play.map.actor_drawing.drawn if actor.kind == kind]


def test_an_army_marches_as_a_few_figures_and_a_count(driver, start):
    start(army())
    assert "×49" in words_on(driver).splitlines()
    assert len({tuple(feet) for feet in drawn(driver, "soldier")}) == 3


def test_a_stack_is_one_figure_of_each_kind_and_a_count(driver, start):
    def arrange(run):
        scene(enemies=[("zombie", 11)] * 7 + [("slug", 11)] * 2 + [("zombie", 15)])(run)
        run.state.ticks = 1  # so that it opens paused

    start(arrange)
    assert [line for line in words_on(driver).splitlines() if line.startswith("×")] == ["×9"]
    assert (len(drawn(driver, "zombie")), len(drawn(driver, "slug"))) == (2, 1)
    [slug] = drawn(driver, "slug")
    assert {"Zombie ×7 here.", "Slug ×2 here."} <= set(tooltip(driver, slug - (0, 30)).splitlines())


def test_without_the_close_up_armies_fight_inside_the_map_and_are_counted(driver, start):
    driver.ui.settings.battle_close_up = False
    run = start(army([("vampire", 1)] * 25))
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    driver.use("pause")
    driver.wait(1.5, 0.1)
    counts = {f"×{len(run.state.soldiers)}", f"×{len(run.state.battle.foes)}"}
    assert counts <= set(words_on(driver).splitlines())
    figures = drawn(driver, "soldier") + drawn(driver, "vampire")
    assert len(figures) == 2
    assert all(map(map_area(driver.ui.canvas).inflate(-40, -40).collidepoint, figures))


@pytest.mark.parametrize(("cycles", "title"), [(2, "Zombie"), (3, "Veteran"), (9, "Champion")])
def test_an_enemy_of_four_or_ten_times_its_strength_has_a_rank(driver, start, cycles, title):
    def arrange(run):
        run.state.cycles, run.state.ticks = cycles, 1
        scene(enemies=[("zombie", 11)])(run)

    start(arrange, rules={"enemy_growth": 100})
    [zombie] = drawn(driver, "zombie")
    assert f"\n{title}" in tooltip(driver, zombie - (0, 30))


@pytest.mark.parametrize("kind", ["village", "barracks"])
def test_the_road_shows_under_its_buildings(driver, start, kind):
    def middle_of_the_road():
        cells = [(x, 5.1) for x in (3, 4, 5)] + [(7.95, y) for y in (2, 3, 4)]
        return [driver.ui.canvas.surface.get_at(driver.cell(*cell)) for cell in cells]

    start()
    bare = middle_of_the_road()
    cells = [(3, 5), (4, 5), (5, 5), (8, 2), (8, 3), (8, 4)]
    castle = {"type": "hero_castle", "x": 1, "y": 1}
    start(entities=[castle, *({"type": kind, "x": x, "y": y} for x, y in cells)])
    assert middle_of_the_road() == bare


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
