"""Choosing a world, and bringing one's own."""

import json
from pathlib import Path

import pygame
import pytest

import shardkeep
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.storage.saves import list_saves
from shardkeep.ui.art.sprites import FOLDER
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.screens.ending import EndScreen
from shardkeep.ui.loop.screens.lobby import LoopLobby
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.title import TitleScreen
from tests.ui.loop.scenes import kinds, scene
from tests.ui.reading import words_on

OTHER_PEOPLES = Path(__file__).parents[4] / "shared" / "worlds"


def test_l32_the_picker_starts_the_chosen_world_in_the_chosen_mode(driver):
    driver.click("loop")
    assert all(driver.sees(f"world:{name}") for name in loop_content().worlds)
    driver.click("world:endless")
    driver.click("mode:berserker")
    driver.click("start")
    setup = driver.play.context.game.setup
    assert (setup.world_id, setup.mode) == ("endless", "berserker")


def test_l36_a_dropped_world_plays_and_stays_in_the_picker_with_its_rules_and_best(
    driver, world_file
):
    goal = {"goal-condition": {"goal": "gold", "quantity": 0}}
    file = world_file("my_road", rules={"enemy_growth": 15, "village_heal": 5}, **goal)
    driver.drop_file(file)
    world_id = driver.play.context.game.setup.world_id
    file.unlink()
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    driver.click("main_menu")
    driver.click("loop")
    driver.click("next")
    driver.click(f"world:{world_id}")
    shown = words_on(driver)
    for text in (
        "My road",
        "Goal: 0 gold",
        "Best: won in 0:00",
        "Enemies gain 15% strength a cycle",
    ):
        assert text in shown
    assert "Villages" not in shown
    driver.click("remove")
    assert not driver.sees("next")


def test_a_broken_world_is_named_and_the_game_goes_on(driver, start, tmp_path):
    start()
    game, broken = driver.play.context.game, tmp_path / "oops.json"
    broken.write_text('{\n"width": 4,\n}')
    driver.drop_file(broken)
    assert f"{broken}: line " in words_on(driver)
    driver.click("OK")
    assert driver.screen.context.game is game


def test_the_player_sees_what_was_skipped(driver, world_file):
    driver.drop_file(
        world_file(entities=[{"type": f"dragon{n}", "x": 2, "y": 2} for n in range(30)])
    )
    assert "unknown entity 'dragon0', skipped" in words_on(driver)
    while driver.sees("More"):
        driver.click("More")
    assert "'dragon29'" in words_on(driver)
    driver.click("OK")
    assert isinstance(driver.screen, PlayScreen)


@pytest.mark.parametrize(
    ("answer", "saves", "screen"),
    [
        ("Continue", 1, PlayScreen),
        ("New game", 2, PlayScreen),
        ("All saves", 1, LoopLobby),
        ("Cancel", 1, TitleScreen),
    ],
)
def test_dropping_a_world_again_offers_its_save(driver, start, world_file, answer, saves, screen):
    start()
    driver.drop_file(world_file())
    driver.click(answer)
    assert isinstance(driver.screen, screen)
    driver.ui.go_home()
    seeds = [save.setup.seed for save in list_saves().saves]
    assert (len(seeds), seeds[-1]) == (saves, 1)


@pytest.mark.parametrize(("width", "height"), [(2, 2), (256, 2), (2, 256), (8, 14), (256, 256)])
def test_any_shape_of_map_fits_and_can_be_built_on(driver, start, width, height):
    across, down = width - 1, height - 1
    steps = ["RIGHT"] * across + ["DOWN"] * down + ["LEFT"] * across + ["UP"] * down
    castle = [{"type": "hero_castle", "x": 0, "y": 0}]
    path = {"x": 0, "y": 0, "path": steps}
    run = start(scene(cards=["trap"]), width=width, height=height, path=path, entities=castle)
    assert driver.ui.controls.find("map").box.contains(driver.play.map.grid.box)
    driver.drag("card:0", driver.cell(across, down))
    assert kinds(run.state.buildings) == ["trap"]


@pytest.mark.skipif(not OTHER_PEOPLES.is_dir(), reason="other people's worlds are not here")
def test_other_peoples_worlds_of_every_size_play_in_the_window(open_window):
    driver = open_window((640, 360))
    worlds = {file: json.loads(file.read_bytes()) for file in sorted(OTHER_PEOPLES.glob("*.json"))}
    by_size = {(world.get("width"), world.get("height")): file for file, world in worlds.items()}
    for file in by_size.values():
        driver.drop_file(file)
        while not isinstance(driver.screen, PlayScreen):
            driver.key(pygame.K_RETURN)
        driver.wait(0.2, 0.1)
        assert driver.play.context.run.state.ticks, file


def test_a_small_road_on_a_large_map_is_shown_close_up(driver, start):
    start(width=200, height=200)
    assert driver.play.map.grid.cell > 50


def test_a_modded_run_stays_in_the_lobby_and_its_drawings_leave_with_it(
    driver, world_file, tmp_path
):
    (tmp_path / "mod/sprites").mkdir(parents=True)
    (tmp_path / "mod/sprites/slug.svg").write_text((FOLDER / "rock.svg").read_text("utf-8"))
    game = shardkeep.new_game("loop", world=world_file(), mods=[tmp_path / "mod"])
    offer_game(driver.ui, game)
    modded = driver.ui.canvas
    driver.ui.go_home()
    assert driver.ui.canvas.cache is not modded.cache
    driver.wait(0.1)
    driver.click("loop")
    driver.click("continue:0")
    assert driver.play.context.game.setup == game.setup


def test_a_finished_run_is_played_again_on_its_world_and_seed(driver, world_file):
    file = world_file("my_road", **{"goal-condition": {"goal": "gold", "quantity": 0}})
    driver.drop_file(file)
    first = driver.play.context.game
    file.unlink()
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    driver.wait(0.5, 0.5)
    driver.click("again")
    assert driver.play.context.game is not first
    assert driver.play.context.game.setup == first.setup


def test_a_goal_that_ends_in_a_choice_reads_without_brackets(driver):
    driver.click("loop")
    assert "6,000 XP and either 4,000 gold or 12 cycles" in words_on(driver)
