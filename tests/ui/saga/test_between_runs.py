"""The title's door to Saga, its lobby and its ending."""

from contextlib import closing
from datetime import date, timedelta
from itertools import count

import pygame
import pytest
from driver import SagaDriver
from driver.focus_routes import out_of_reach
from driver.screen_check import misprints

import shardkeep
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.engine.formats.save import Summary
from shardkeep.playthrough.history import past_runs
from shardkeep.playthrough.playback import Playback
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.saga.text.descriptions import describe
from shardkeep.storage.profile import FinishedRun, editing_profile, read_profile, timestamp
from shardkeep.storage.replay import Replay
from shardkeep.ui.replays.list_screen import watch_replay
from shardkeep.ui.saga.screens.ending import EndScreen
from shardkeep.ui.saga.screens.lobby import SagaLobby
from tests.engine.folders import folder_with
from tests.modding.samples import SQUIRES
from tests.ui.lobby.opening import enter, playing
from tests.ui.reading import tooltip, words_on

LOCKED = SQUIRES | {"saga/heroes.toml": SQUIRES["saga/heroes.toml"] + 'opened_by = "first_shard"'}


@pytest.fixture
def driver(open_window):
    return open_window((1024, 576), SagaDriver)


@pytest.fixture
def squires(driver, home):
    driver.ui.settings.mods = ["squires"]
    return folder_with(home / "mods" / "squires", LOCKED)


def remember(outcome, rank=0, score=0, earned=()):
    summary, choices = Summary(outcome, {"rank": rank, "score": score}), {"hero": "knight"}
    with editing_profile([]) as profile:
        long_ago = "2020-01-01T00:00:00+00:00"
        profile.record(
            FinishedRun("saga", "", "standard", 1, [], summary, long_ago, choices=choices)
        )
        profile.earn({f"saga.{name}": timestamp() for name in earned})


def show_hero(driver, hero):
    while not driver.sees(f"hero:{hero}"):
        driver.click("next")


def end(driver, game, outcome):
    game.state.offers, game.state.ending = [], outcome
    game.state.tally.dealt = {"sword": 700, "tower": 41, "kite_shield": 12}
    if outcome == "lost":
        game.run.field.set_hero_health(0, game.run.me.max_health)
    driver.open(game, is_kept=True)
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    driver.wait(1.2, 0.4)


@pytest.mark.parametrize("door", ["saga", "play"])
def test_a_newcomers_first_click_starts_a_run_and_a_later_one_opens_the_lobby(driver, door):
    driver.click(door)
    assert (playing(driver).campaign, playing(driver).choices) == (
        "saga",
        {"hero": "knight", "rank": 0},
    )
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    assert "Continue Saga" in words_on(driver)
    driver.click("saga")
    assert isinstance(driver.screen, SagaLobby)


@pytest.mark.parametrize("scale", [100, 125])
def test_the_title_the_lobby_and_the_ending_fit_and_are_in_a_gamepads_reach(driver, squires, scale):
    driver.ui.settings.ui_scale = scale
    remember("won", score=12_345, earned=["first_shard"])
    game = shardkeep.new_game("saga", 1, mods=[squires])
    for show in (
        driver.ui.go_home,
        lambda: enter(driver, "saga"),
        lambda: end(driver, game, "won"),
    ):
        show()
        driver.wait(0.5, 0.25)
        assert misprints(driver) + out_of_reach(driver.ui) == []


def test_every_twist_and_every_rank_fits_the_lobby_at_the_largest_scale(driver, monkeypatch):
    driver.ui.settings.ui_scale, tables = 125, shardkeep.new_game("saga").run.tables
    remember("won", rank=len(tables.ranks) - 1)
    enter(driver, "saga")
    days = (date(2030, 1, 1) + timedelta(number) for number in count())
    for twist in tables.twists:
        day = next(it for it in days if daily_game("saga", it).state.twists[0] == twist)
        monkeypatch.setattr("shardkeep.ui.saga.screens.lobby.today", lambda day=day: day)
        assert misprints(driver) == []
    for rule in reversed(tables.ranks.values()):
        assert describe(rule) in words_on(driver)
        assert misprints(driver) == []
        driver.click("lower_rank")


def test_a_locked_hero_says_how_he_opens_and_that_achievement_opens_him(driver, squires):
    for earned, hero in (([], "knight"), (["first_shard"], "squire")):
        remember("lost", earned=earned)
        enter(driver, "saga")
        driver.key(pygame.K_n)
        show_hero(driver, "squire")
        assert (driver.ui.controls.find("hero:squire").refusal or "").endswith(
            "at the Gate."
        ) != bool(earned)
        driver.click("hero:squire")
        driver.click("begin")
        assert playing(driver).choices["hero"] == hero


@pytest.mark.parametrize(("outcome", "rank"), [("lost", 0), ("won", 1)])
def test_only_a_win_opens_the_next_rank(driver, squires, outcome, rank):
    remember(outcome, score=1234)
    enter(driver, "saga")
    assert "Best score: 1,234" in words_on(driver)
    rule = next(iter(shardkeep.new_game("saga", mods=[squires]).run.tables.ranks.values()))
    assert describe(rule) in tooltip(driver, "rank:1")
    for _ in range(2):
        driver.click("higher_rank")
    driver.click("begin")
    assert playing(driver).choices["rank"] == rank


def test_the_lobby_shows_the_twists_of_the_daily_run(driver):
    enter(driver, "saga")
    words = words_on(driver)
    driver.click("daily")
    run = driver.context.run
    assert playing(driver).mode == "twisted"
    assert len(run.state.twists) == 2
    assert all(describe(run.tables.twists[twist]) in words for twist in run.state.twists)


def test_the_ending_credits_the_damage_and_names_what_was_unlocked(driver, squires):
    remember("lost", earned=["first_shard"])
    game = shardkeep.new_game("saga", 1, mods=[squires])
    end(driver, game, "won")
    words = words_on(driver)
    assert f"{game.summary().count('score'):,}" in words
    assert "Sword\n700\nTower\n41\nKite Shield\n12" in words
    assert "New hero: Squire" in words
    victory = game.run.rules.score.victory
    assert f"Victory: {victory:,}\nHealth left: {game.run.health}" in tooltip(driver, "score")
    driver.click("next_rank")
    assert playing(driver).choices == {"hero": "knight", "rank": 1}


def test_play_again_keeps_the_hero_the_rank_and_the_mods_on_a_new_road(driver, squires):
    driver.ui.settings.mods = []
    game = shardkeep.new_game("saga", 10**7, mods=[squires], hero="squire", rank=1)
    end(driver, game, "lost")
    assert not driver.sees("next_rank")
    driver.key(pygame.K_RETURN)
    again = playing(driver)
    assert (again.choices, again.mods) == (game.setup.choices, game.setup.mods)
    assert again.seed != game.setup.seed


def test_the_replay_of_a_lost_run_ends_by_naming_its_killer(driver):
    with closing(Playthrough.begin(shardkeep.new_game("saga", 1))) as playthrough:
        game, bot = playthrough.game, shardkeep.new_bot("saga", "idle")
        while not game.is_over:
            playthrough.apply(game.parse(bot.choose(game)))
    [past] = past_runs(read_profile()[0].runs, [])
    watch_replay(driver.ui, Playback(Replay.read(past.replays()[1])))
    driver.wait(0.5, 0.25)
    driver.key(pygame.K_END)
    killer = game.run.tables.creatures[game.state.killer].name
    driver.wait_until(lambda: f"Slain by: {killer}." in words_on(driver), most_seconds=5)


def test_playing_again_leaves_the_daily_runs_twists_behind(driver):
    end(driver, daily_game("saga", today()), "lost")
    driver.click("again")
    assert playing(driver).mode == "standard"
