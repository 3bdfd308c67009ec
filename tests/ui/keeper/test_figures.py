"""What the fighters wear and do, through the real window."""

from unittest.mock import patch

import pygame
import pytest
from driver import KeeperDriver

from shardkeep.campaigns.keeper.commands import Attack, Challenge
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.state import HERO, Item
from shardkeep.ui.art.sprites import FOLDER
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.keeper.scene.minigames.catalogue import KEEPERS, STAGINGS
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.sound.recipes import effects
from shardkeep.ui.toolkit.canvas import Canvas
from tests.ui.reading import words_on

TABLES = keeper_content().tables


@pytest.fixture
def driver(open_window):
    return open_window((640, 360), KeeperDriver)


def calls_in_a_frame(driver, owner, method):
    with patch.object(owner, method, autospec=True, side_effect=getattr(owner, method)) as spy:
        driver.app.frame(0)
    return spy.call_args_list


def heros_x(driver):
    return next(it.args[1][0] for it in calls_in_a_frame(driver, Figure, "draw") if not it.args[4])


def attached_to(driver, sprite):
    calls = [it for it in calls_in_a_frame(driver, Animator, "figure") if it.args[2] == sprite]
    return {piece.sprite for call in calls for piece in call.kwargs["attached"]}


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_hero_crosses_to_his_target_and_the_number_lands_with_the_blow(
    driver, start, is_reduced
):
    driver.ui.settings.reduced_motion = is_reduced
    start("goblin", "giant")
    home, giant = heros_x(driver), driver.ui.controls.find("foe:2").box
    driver.key(pygame.K_2)
    driver.wait(0.1, 0.05)
    assert "−10" not in words_on(driver)
    driver.wait_until(lambda: "−10" in words_on(driver), 1, 0.02)
    assert heros_x(driver) < home + 30 if is_reduced else heros_x(driver) > giant.left - 100
    driver.wait(0.4, 0.1)
    assert heros_x(driver) == home


def test_an_archers_arrow_flies_at_the_hero(driver, start):
    start("archer", "giant")
    driver.perform(Attack(2))
    driver.key(pygame.K_2)
    path = []
    for _ in range(30):
        driver.wait(0.04, 0.04)
        sprites = calls_in_a_frame(driver, Canvas, "sprite")
        path += [call.args[2][0] for call in sprites if call.args[1] == "shot_arrow"]
    assert len(path) > 2
    assert path == sorted(path, reverse=True)
    assert path[-1] < heros_x(driver) + 120


def test_a_boss_says_his_last_words_and_then_falls_where_he_stood(driver, start):
    start("demon_lord", level=400)
    director, stood = driver.play.context.director, driver.ui.controls.find("foe:1").box.centerx
    driver.key(pygame.K_1)
    driver.wait_until(lambda: director.speech)
    driver.wait_until(lambda: not director.speech, frame=0.5)
    driver.wait(0.5, 0.1)
    (boss,) = (it.args for it in calls_in_a_frame(driver, Figure, "draw") if it.args[4])
    assert (boss[1][0], boss[2], director.verdict) == (pytest.approx(stood), "downfall", None)


def test_the_hero_wears_his_best_gear_until_the_keeper_brings_it_to_life(driver, start):
    kinds = ["obsidian_knife", "tin_helmet", "blank_blade", "basalt_plate"]
    state = start(level=1500, shards=list(TABLES.shards), items=[*map(Item, kinds)])
    worn = attached_to(driver, "hero")
    assert worn == {"worn_tin_helmet", "obsidian_knife", "worn_grip", "basalt_plate"}
    driver.perform(Challenge())
    assert (attached_to(driver, "hero"), driver.play.context.director.actors[HERO].items) == (
        set(),
        (),
    )
    driver.perform(Attack(1))
    held = {enemy.items[0].kind for enemy in state.battle.enemies if enemy.items}
    assert attached_to(driver, "item_spirit") - {"item_eyes"} == held != set()


def test_a_tooltip_does_not_cover_the_blow_that_a_click_asks_for(driver, start):
    start("giant")
    driver.click("foe:1")
    for _ in range(10):
        driver.wait(0.1, 0.1)
        assert "Your Attack would deal" not in words_on(driver)


def test_the_keeper_borrows_no_other_bosss_props_or_words():
    for name, pair in STAGINGS.items():
        for theirs, own in zip(pair, KEEPERS[name], strict=True):
            assert set(own.sprites()) & set(theirs.sprites()) <= {"ward", "warning"}
            assert own.how != theirs.how


def test_all_that_the_scene_names_exists():
    stagings = [staging for pair in (*STAGINGS.values(), *KEEPERS.values()) for staging in pair]
    drawn = {missile.sprite for missile in appearance().missiles.values()}
    drawn |= {prop for staging in stagings for prop in staging.sprites()}
    assert {name for name in drawn if not (FOLDER / f"{name}.svg").is_file()} == set()
    assert {staging.sound for staging in stagings} <= set(effects())
    assert set(appearance().gear) <= set(TABLES.items)
    assert set(appearance().missiles) <= {*TABLES.items, *TABLES.enemies}
