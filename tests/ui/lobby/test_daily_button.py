from datetime import UTC, date, datetime

import pytest

from shardkeep.campaigns import CAMPAIGNS, daily
from shardkeep.campaigns.daily import daily_game
from shardkeep.modding.installed import EXAMPLE_KEY
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.ui.navigation import offer_game
from tests.ui.lobby.opening import enter, playing, seeds
from tests.ui.reading import words_on

DAY = date(2026, 12, 25)
SEEDS = {"saga": 624762, "loop": 114299, "realms": 658435, "keeper": 234627}


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(datetime):
        day_shown = 25

        @classmethod
        def now(cls, tz=None):
            return datetime(2026, 12, cls.day_shown, tzinfo=UTC)

    monkeypatch.setattr(daily, "datetime", Calendar)
    return Calendar


@pytest.fixture
def driver(open_window):
    return open_window((640, 360))


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_daily_run_begins_without_mods_and_is_then_continued(driver, campaign):
    driver.ui.settings.mods = [EXAMPLE_KEY]
    for status in ("Not played yet", "Under way"):
        enter(driver, campaign)
        assert f"Daily run, 25 Dec\n{status}" in words_on(driver)
        driver.click("daily")
        assert (playing(driver).seed, playing(driver).mods) == (SEEDS[campaign], [])
    driver.ui.go_home()
    assert seeds() == [SEEDS[campaign]]


def test_the_days_best_result_shows_until_midnight(driver, calendar):
    for experience in (1500, 900):
        game = daily_game("loop", DAY)
        game.state.hero.experience, game.state.ending = experience, "death"
        Playthrough.begin(game).close()
    enter(driver, "loop")
    assert "Daily run, 25 Dec\nBest score: 1,500 XP" in words_on(driver)
    calendar.day_shown = 26
    assert "Daily run, 26 Dec\nNot played yet" in words_on(driver)


def test_a_card_names_the_day_of_its_daily_run(driver, keep):
    keep(daily_game("keeper", date(2023, 11, 1)))
    enter(driver, "keeper")
    assert "Daily, 1 Nov  ·  Standard, seed" in words_on(driver)


def test_a_deleted_game_is_no_result(driver, keep):
    abandon(keep(daily_game("loop", DAY)))
    enter(driver, "loop")
    assert "Not played yet" in (words := words_on(driver))
    assert "Best" not in words


def test_a_win_shows_though_play_goes_on(driver):
    game = daily_game("keeper", DAY)
    game.state.won_on_stage, game.state.tally.battles = 60, 71
    Playthrough.begin(game).close()
    enter(driver, "keeper")
    assert "Won in 71 battles" in words_on(driver)


def test_the_command_line_offers_no_other_save_in_place_of_the_daily_run(driver, saved):
    saved("keeper", 1)
    for is_asked in (False, True):
        driver.ui.close(driver.ui.screens[0])
        offer_game(driver.ui, daily_game("keeper", DAY))
        driver.wait(0.02)
        assert driver.sees("Continue") is is_asked
    driver.click("Continue")
    assert playing(driver).seed == SEEDS["keeper"]
