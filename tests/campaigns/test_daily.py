from datetime import UTC, date, datetime, timedelta

import pytest
from msgspec.structs import replace

from shardkeep.campaigns import CAMPAIGNS, daily
from shardkeep.campaigns.daily import daily_game, daily_seed, is_daily
from shardkeep.engine.content.mods import Mod

DAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("campaign", "day", "seed"),
    [
        ("saga", DAY, 624762),
        ("loop", DAY, 114299),
        ("realms", DAY, 658435),
        ("keeper", DAY, 234627),
        ("loop", date(2030, 1, 1), 524182),
    ],
)
def test_a_days_seed_never_changes(campaign, day, seed):
    assert daily_seed(campaign, day) == seed


def test_the_day_is_that_of_utc_wherever_the_player_lives(monkeypatch):
    class FarEast(datetime):
        @classmethod
        def now(cls, tz=None):
            moment = datetime(2026, 12, 25, 23, tzinfo=UTC)
            return moment.astimezone(tz) if tz else moment + timedelta(hours=13)

    monkeypatch.setattr(daily, "datetime", FarEast)
    assert daily.today() == DAY


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_daily_run_is_known_by_how_it_began(campaign):
    setup = daily_game(campaign, DAY).setup
    assert is_daily(setup, DAY)
    assert not is_daily(setup, DAY + timedelta(1))
    for change in (
        {"mode": "wild"},
        {"world_id": "long_road"},
        {"mods": [Mod("wolves")]},
        {"choices": {"hero": "knight", "rank": 1}},
    ):
        assert not is_daily(replace(setup, **change), DAY)


def test_loops_road_changes_with_the_day():
    roads = {daily_game("loop", DAY + timedelta(days)).run.world.road for days in range(7)}
    assert len(roads) == 7
