"""A short run of tools/monkey.py, and proof that it notices what it looks for."""

from random import Random

import pytest
from driver import Driver
from monkey import run_monkey
from random_input import checks
from random_input.session import MonkeySession

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.window_place import SMALLEST


@pytest.fixture
def driver(open_window):
    return open_window(SMALLEST, Driver)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_random_input_neither_crashes_nor_sticks(driver, campaign):
    session = MonkeySession(driver, campaign, seed=1)
    session.run(1000)
    assert session.visits.total() == 1000
    assert session.visits[f"{campaign}.PlayScreen"] > 0


def test_a_crash_is_reported_with_its_seed_and_comes_again_at_the_same_event(
    monkeypatch, tmp_path, capsys
):
    def fail(context, command):
        raise ValueError(f"no {command} in {context.game.digest()}")

    monkeypatch.setattr(KeeperContext, "apply", fail)
    reports = []
    for home in ("first", "second"):
        monkeypatch.setenv("SHARDKEEP_HOME", str(tmp_path / home))
        assert not run_monkey("keeper", 1000, seed=7)
        reports.append(capsys.readouterr().err)
    assert "FAILED with seed 7, at event" in reports[0]
    assert "ValueError: no " in reports[0]
    assert reports[0] == reports[1]


def test_it_finds_the_workshop_in_a_language_that_it_has_chosen(driver, monkeypatch):
    monkeypatch.setattr("random_input.session.MENUS_EVERY", 1)
    monkeypatch.setattr("random_input.session.BURST", 1)
    driver.ui.choose("language", "ru")
    session = MonkeySession(driver, "keeper", seed=1)
    session.run(8)
    assert {"loop.EditorScreen", "replays.ReplaysScreen", "menus.ModsScreen"} & {*session.visits}


def test_a_menu_with_no_way_out_is_stuck(driver, monkeypatch):
    monkeypatch.setattr(checks, "MOST_TRIES", 20)
    monkeypatch.setattr(PauseMenu, "draw", lambda menu, canvas: None)
    begin_game(driver.ui, shardkeep.new_game("keeper", seed=1))
    with pytest.raises(checks.Stuck, match=r"no way to the title screen, from .* PauseMenu"):
        checks.go_home(driver, Random(1))


def test_a_game_that_takes_no_command_is_stuck(driver, monkeypatch):
    monkeypatch.setattr(checks, "MOST_TRIES", 20)
    monkeypatch.setattr(KeeperContext, "apply", lambda context, command: None)
    begin_game(driver.ui, shardkeep.new_game("keeper", seed=1))
    with pytest.raises(checks.Stuck, match="does not advance"):
        checks.advance(driver, Random(1))
