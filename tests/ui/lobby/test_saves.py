"""Several saves of each campaign, and what their cards say."""

from datetime import date, datetime

import pygame
import pytest
from msgspec.structs import replace

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.formats.save import SAVE
from shardkeep.modding.installed import EXAMPLE
from shardkeep.storage.locks import Lock
from shardkeep.ui.lobby.save_card import last_played
from shardkeep.ui.navigation import offer_game
from tests.ui.lobby.opening import enter, playing, seeds
from tests.ui.reading import words_on

SMALL = (640, 360)


@pytest.fixture
def driver(open_window):
    return open_window(SMALL)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_new_game_takes_the_typed_seed_and_is_saved_beside_the_others(driver, saved, campaign):
    saved(campaign, 1)
    enter(driver, campaign)
    driver.click("New game")
    driver.fill_in("seed", "77")
    driver.key(pygame.K_RETURN)
    assert (playing(driver).campaign, playing(driver).seed) == (campaign, 77)
    driver.ui.go_home()
    assert seeds() == [1, 77]


@pytest.mark.parametrize("typed", ["-1", "1.5", "²", "lucky"])
def test_a_bad_seed_starts_nothing(driver, typed):
    enter(driver, "keeper")
    driver.fill_in("seed", typed)
    driver.click("Standard")
    assert f"A seed is a whole number, 0 or more, not “{typed}”." in words_on(driver)
    assert seeds() == []


def test_any_number_of_saves_is_paged_with_the_newest_first(driver, saved):
    saved("keeper", *range(101, 110))
    saved("realms", 5)
    enter(driver, "keeper")
    words = words_on(driver)
    assert "Saves (9)" in words
    assert words.index("seed 109") < words.index("seed 106")
    assert "seed 105" not in words
    driver.hover("delete:0")
    driver.turn_wheel(-1)
    assert "seed 105" in words_on(driver)
    driver.click("next")
    driver.click("continue:8")
    assert playing(driver).seed == 101


def test_each_campaigns_card_shows_its_progress(driver, keep, world_file):
    loop = shardkeep.new_game("loop", 3, world=world_file(), mode="survival", mods=[EXAMPLE])
    loop.state.cycles = 25
    realms, keeper = shardkeep.new_game("realms", 4), shardkeep.new_game("keeper", 5, mode="wild")
    realms.state.tally.clears["dungeon_1_normal"] = 2
    keeper.state.stage, keeper.state.shards = 23, ["death_shard", "hell_shard"]
    for game, expected in (
        (loop, ["Cycle 26", "25% of the goal", "Survival mode, seed 3, with menagerie"]),
        (realms, ["Level 1  ·  Dungeon", "1 of 27 stages", "Standard mode, seed 4"]),
        (keeper, ["Stage 23", "2 of 6 shards", "Wild mode, seed 5"]),
    ):
        keep(game)
        enter(driver, game.setup.campaign)
        words = words_on(driver)
        assert [text for text in [*expected, "Nov 2023 at"] if text not in words] == []


@pytest.mark.parametrize(
    ("day", "said"), [(9, "today"), (8, "yesterday"), (7, "on 7 Mar 2026"), (10, "on 10 Mar 2026")]
)
def test_a_card_says_when_it_was_played(day, said):
    assert last_played(datetime(2026, 3, day, 23, 5), date(2026, 3, 9)) == f"Played {said} at 23:05"


def test_a_save_is_deleted_only_once_confirmed_and_the_last_leads_to_a_new_game(driver, saved):
    saved("keeper", 1, 2)
    enter(driver, "keeper")
    for key in (pygame.K_RETURN, pygame.K_ESCAPE):
        driver.wait(0.5, 0.5)
        driver.click("delete:1")
        driver.key(key)
    assert seeds() == [1, 2]
    for left in ([1], []):
        driver.wait(0.5, 0.5)
        driver.click("delete:0")
        driver.click("Delete")
        assert seeds() == left
    assert driver.sees("Standard")


def test_a_save_open_in_another_copy_says_so_and_stays(driver, saved):
    [path] = saved("keeper", 1)
    with Lock(path):
        enter(driver, "keeper")
        assert "Open in another copy" in words_on(driver)
        driver.click("delete:0")
        driver.click("Delete")
        assert f"{path}: another copy" in words_on(driver)
    assert seeds() == [1]


def test_saves_that_do_not_open_are_named_and_the_others_play(driver, saved):
    _, ruined, unknown = saved("keeper", 1, 2, 3)
    snapshot = SAVE.unseal(unknown.read_bytes(), "")
    unknown.write_bytes(SAVE.seal(replace(snapshot, state=snapshot.state | {"location": "moon"})))
    ruined.write_text("{")
    driver.click("keeper")
    assert ruined.name in words_on(driver)
    driver.click("OK")
    assert f"{unknown.name} does not open" in words_on(driver)
    driver.click("continue:1")
    assert playing(driver).seed == 1


@pytest.mark.parametrize(("answer", "seed"), [("Continue", 2), ("New game", 3)])
def test_the_command_line_offers_the_newest_save(driver, saved, answer, seed):
    saved("keeper", 1, 2)
    driver.ui.close(driver.screen)
    offer_game(driver.ui, shardkeep.new_game("keeper", 3))
    driver.wait(0.02)
    driver.click(answer)
    assert playing(driver).seed == seed


def test_the_title_screen_forgets_a_save_that_its_lobby_deleted(driver, saved):
    saved("realms", 5), saved("keeper", 1)
    enter(driver, "keeper")
    driver.click("delete:0")
    driver.wait(0.5, 0.5)
    driver.click("Delete")
    driver.key(pygame.K_ESCAPE)
    assert "Continue Realms" in words_on(driver)
    driver.key(pygame.K_RETURN)
    assert playing(driver).seed == 5


def test_a_gamepad_types_a_seed_on_digits_alone(driver):
    enter(driver, "keeper")
    driver.choose("seed", is_on_pad=True)
    assert not driver.sees("space")
    driver.choose("letter:1:1", is_on_pad=True)
    driver.button("b")
    driver.choose("Standard", is_on_pad=True)
    assert playing(driver).seed == 7
