import os
from datetime import date

import pytest

from shardkeep.engine.errors import Error
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.saves import list_saves
from shardkeep.terminal.displays.display import Leaving
from shardkeep.terminal.start_menu import NewGameOptions, open_game
from tests.storage.faults import contents, damage, disk_failing
from tests.terminal.players import AtLines, AtScreen, at_home


def opened(*lines, options=None):
    player = AtLines(lines)
    try:
        playthrough = open_game(player.display, options or NewGameOptions())
    except Leaving:
        return None, player.output
    playthrough.close()
    return playthrough.game, player.output


@pytest.fixture
def save():
    Playthrough.begin(at_home(stage=7)).close()
    return list_saves().saves[0]


def seeds():
    return sorted(save.setup.seed for save in list_saves().saves)


def test_a_new_game_offers_both_modes_unless_one_was_asked_for_and_replaces_no_save():
    assert opened("wild", options=NewGameOptions(seed=5))[0].setup.mode == "wild"
    assert opened("n", options=NewGameOptions(seed=6, mode="standard"))[0].setup.seed == 6
    assert seeds() == [5, 6]


def test_the_latest_save_is_resumed(save):
    assert opened("")[0].state.stage == 7


def test_any_of_many_saves_can_be_resumed():
    for stage in range(1, 9):
        Playthrough.begin(at_home(stage=stage)).close()
        os.utime(list_saves().saves[0].path, (stage, stage))
    assert opened("s", "3", "")[0].state.stage == 6
    assert opened("s", "more", "2", "")[0].state.stage == 1


@pytest.mark.parametrize("lines", [[], ["n", "back", "q"], ["s", "1", "x"], ["s", "1", "x", "no"]])
def test_looking_round_changes_nothing(home, save, lines):
    before = contents(home)
    assert opened(*lines, options=NewGameOptions(seed=3))[0] is None
    assert contents(home) == before


def test_a_save_is_deleted_once_confirmed(save):
    opened("s", "1", "delete", "y")
    assert seeds() == []


def test_a_save_that_another_copy_holds_is_neither_opened_nor_deleted(save):
    other = Playthrough.resume(save.path)
    game, output = opened("", "s", "1", "x", "y")
    other.close()
    assert game is None
    assert output.count("another copy of Shardkeep has it open") == 2
    assert list_saves().saves == [save]


def test_the_daily_run_is_begun_once_and_then_continued(monkeypatch):
    day = date(2026, 12, 25)
    monkeypatch.setattr("shardkeep.terminal.start_menu.today", lambda: day)
    for game, _ in (opened("d"), opened("d"), opened(options=NewGameOptions(day=day))):
        assert game.setup.seed == 234627
    assert seeds() == [234627]


def test_a_damaged_save_is_reported(save):
    damage(save.path)
    assert "A save does not open" in opened()[1]


def test_it_autosaves_while_waiting_for_a_key():
    game, moments = at_home(), []
    playthrough = Playthrough.begin(game)
    save = playthrough.save
    playthrough.save = lambda: (moments.append(game.digest()), save())
    AtScreen("b", 6, lambda: moments.append("still playing")).play(playthrough)
    assert moments[:2] == [game.digest(), "still playing"]


def test_a_failing_disk_is_shown_and_asked_about_and_fails_the_exit():
    player = AtScreen("q", "escape", 0.1, "q", "t", "y")
    with disk_failing(), pytest.raises(Error, match="the game was not saved"):
        player.play(at_home())
    assert "Leave anyway" in player.screens[1]
    assert "Saving failed:" in player.screens[2]


def test_a_new_party_is_saved_at_once_so_that_killing_the_game_draws_no_other():
    playthrough, saved = Playthrough.begin(at_home()), []
    save = playthrough.save
    playthrough.save = lambda: (saved.append(playthrough.game.state.party), save())
    counted = []
    AtScreen("b", lambda: counted.append(len(saved))).play(playthrough)
    assert (counted, len(saved[0])) == ([1], 3)
