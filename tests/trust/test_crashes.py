"""A bug keeps the last good save, leaves a report with the replay, and says where it is."""

import platform
import signal
import tempfile
from pathlib import Path

import pygame
import pytest
from driver import Driver

import shardkeep
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.playthrough.crash_recovery import close_after_bug
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.crashes import MOST_REPORTS, Crash, report_bug
from shardkeep.storage.replay import Replay
from shardkeep.ui import crash_screen, launch
from shardkeep.ui.app import App
from tests.cli.shell import complaint, wait
from tests.playthrough.playing import finish, saved_digest
from tests.storage.processes import running
from tests.storage.tiny import tiny_game, write_world
from tests.terminal.players import AtLines, at_home
from tests.ui.reading import words_on

# The real command, with quick frames, and one function that fails from the game's fifth tick on.
BUGGY_GAME = """
    import pygame
    from shardkeep.campaigns.loop import game
    from shardkeep.cli import main
    from shardkeep.storage.saves import Slot
    from shardkeep.ui.app import App
    from shardkeep.ui.loop.play import PlayScreen

    def planted_bug(*arguments, real={where}):
        if games and games[0].state.ticks >= 5:
            {harm}
            raise ZeroDivisionError("planted")
        return real(*arguments)

    def frame(app, seconds, real=App.frame):
        playthrough = app.ui.screens[0].session
        games[:] = [playthrough.game]
        playthrough.flush()
        real(app, 0.25)

    games, App.frame, {where} = [], frame, planted_bug
    main()
"""
BUGS = {
    "a rule": ("game.clock.start_battle", "games[0].state.hero.gold = 999"),
    "drawing": ("PlayScreen.draw", "pass"),
    "the save writer": ("Slot.write", "pass"),
}


def around_the_fifth_tick():
    """The digests before and after it."""
    game = tiny_game(seed=3)
    while game.state.ticks < 5:
        before = game.digest()
        game.apply({"type": "advance"})
    return before, game.digest()


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_the_real_window(home, tmp_path, bug):
    (where, harm), (before, after) = BUGS[bug], around_the_fifth_tick()
    world = write_world(tmp_path / "tiny.json")
    script = BUGGY_GAME.format(where=where, harm=harm)
    with running(script, "play", "loop", "--world", world, "--seed", 3) as process:
        message = complaint(wait(process), status=1)
    [folder] = (home / "crashes").iterdir()
    assert message.endswith(f"ZeroDivisionError('planted')).\nA report is in {folder}\n")
    assert saved_digest() == (after if bug == "drawing" else before)
    report = (folder / "report.txt").read_text("utf-8")
    facts = (shardkeep.__version__, platform.python_version(), platform.system(), "seed 3")
    assert all(fact in report for fact in (*facts, "in planted_bug"))
    replay = Replay.read(folder / "run.replay")
    assert verify(replay).game.digest() == (before if bug == "a rule" else after)
    assert replay.failed_command() == ({"type": "advance"} if bug == "a rule" else None)
    assert ("Failed command" in report) == (bug == "a rule")


def test_a_bug_in_the_terminal_can_be_had_again_from_its_report(monkeypatch):
    def step(game, command, real=KeeperGame.step):
        events = real(game, command)
        return 1 / 0 if game.state.battle.turn == 2 else events

    monkeypatch.setattr(KeeperGame, "step", step)
    with pytest.raises(Crash) as crash:
        AtLines(["b", *["1"] * 9]).play(at_home())
    last_saved = at_home()
    last_saved.apply({"type": "fight"})
    assert saved_digest() == last_saved.digest()
    replay = Replay.read(crash.value.folder / "run.replay")
    game = verify(replay).game
    with pytest.raises(ZeroDivisionError):
        game.apply(replay.failed_command())


def test_a_bug_after_the_runs_end_is_reported_with_its_archived_replay():
    finish(playthrough := Playthrough.begin(tiny_game()))
    crash = close_after_bug(playthrough, ZeroDivisionError())
    assert verify(Replay.read(crash.folder / "run.replay")).game.is_over


@pytest.fixture
def crashing_window(monkeypatch):
    """A window that somebody can see, and whose game fails as soon as it runs."""
    monkeypatch.setattr(crash_screen, "UNSEEN_DRIVERS", ())
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(App, "run", lambda _: 1 / 0)


@pytest.mark.usefixtures("crashing_window")
def test_the_window_says_where_the_report_is_until_the_player_quits(monkeypatch):
    driver, seen = Driver(), []

    def player(seconds):
        del driver.app.frame
        driver.wait(0.5, 0.5)
        driver.key(pygame.K_RETURN)  # too soon to have read it
        driver.wait(1, 0.5)
        driver.click("Copy the path")
        driver.wait(1, 0.5)
        seen.append((words_on(driver), driver.app.is_running))
        driver.key(pygame.K_RETURN)

    driver.app.frame = player
    monkeypatch.setattr(launch, "App", lambda asked: driver.app)
    with pytest.raises(Crash) as crash:
        launch.launch(tiny_game())
    [(words, was_waiting)] = seen
    assert was_waiting
    assert str(crash.value.folder) in words
    assert saved_digest() == tiny_game().digest()


@pytest.mark.usefixtures("crashing_window")
def test_when_nothing_can_be_drawn_the_system_shows_the_message(monkeypatch):
    boxes = []
    monkeypatch.setattr(App, "frame", lambda *_: 1 / 0)
    monkeypatch.setattr(
        pygame.display, "message_box", lambda _, text, *__, **___: boxes.append(text)
    )
    with pytest.raises(Crash) as crash:
        launch.launch()
    assert [box.splitlines()[-1] for box in boxes] == [str(crash.value.folder)]


def test_reports_never_overwrite_each_other_and_the_oldest_make_room(home):
    kept = report_bug(KeyError("kept")).folder.rename(home / "crashes" / "the one to send")
    folders = [report_bug(KeyError(number)).folder for number in range(MOST_REPORTS + 3)]
    assert set((home / "crashes").iterdir()) == {kept, *folders[3:]}
    for number, folder in list(enumerate(folders))[3:]:
        assert (folder / "report.txt").read_text("utf-8").endswith(f"KeyError: {number}\n")


def test_a_report_that_the_home_refuses_goes_to_the_temporary_folder(home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert Path(report_bug(KeyError()).folder, "report.txt").parents[1] == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert str(report_bug(KeyError())).endswith("No report could be written.")


def test_a_bug_before_the_first_command_is_reported_with_the_game_as_it_stood():
    crash = close_after_bug(Playthrough.begin(tiny_game()), ZeroDivisionError())
    assert verify(Replay.read(crash.folder / "run.replay")).game.digest() == tiny_game().digest()


def test_a_report_to_which_the_player_added_a_file_never_makes_room():
    notes = report_bug(KeyError()).folder / "what I did.txt"
    notes.write_text("mine")
    for _ in range(12):
        report_bug(KeyError())
    assert notes.read_text() == "mine"
