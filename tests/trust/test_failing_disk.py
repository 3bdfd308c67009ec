"""A full disk, a read-only folder and a short write, at each step of every kind of write."""

import os
import shutil
import sys
from itertools import count, cycle

import pygame
import pytest
from driver import Driver
from fault_injection.disk import FAULTS, failing_disk

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.errors import BadFile, Error
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import editing_profile, read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import replay_of
from shardkeep.storage.saves import list_saves
from shardkeep.storage.settings import Settings, read_settings, write_settings
from shardkeep.ui.navigation import offer_game, resume_game
from tests.playthrough.playing import finish, only_save, play, saved_digest
from tests.storage.faults import damage
from tests.storage.processes import output_of
from tests.storage.tiny import load, save, tiny_game
from tests.terminal.players import AtLines, at_home
from tests.ui.reading import tooltip, words_on

each_fault = pytest.mark.parametrize("fault", FAULTS)
each_duration = pytest.mark.parametrize("is_lasting", [True, False], ids=["for good", "once"])


@pytest.fixture(autouse=True)
def _quick_syncs(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def at_each_step(home, attempt):
    """`attempt` gets the number of the step to fail, and returns the steps that were tried."""
    for number in count():
        shutil.rmtree(home, ignore_errors=True)
        if len(steps := attempt(number)) <= number:
            break
    return {f"{file}: {action}" for file, action in steps}


@each_fault
@each_duration
def test_an_autosave_keeps_a_good_save_tells_of_a_failure_and_makes_it_up(home, fault, is_lasting):
    def attempt(number):
        playthrough = Playthrough.begin(tiny_game())
        playthrough.flush()
        earlier = playthrough.game.digest()
        play(playthrough, 3)
        with failing_disk(fault, number, is_lasting) as steps:
            problem = playthrough.flush()
        shutil.copytree(home, copy := home / "copy", ignore=shutil.ignore_patterns("*.lock"))
        on_disk, notes = load(copy / only_save().relative_to(home))
        assert (on_disk.digest(), notes) == (earlier if problem else playthrough.game.digest(), [])
        assert problem is None or problem.startswith(f"{only_save()}: cannot be written")
        assert playthrough.close() is None
        assert saved_digest() == playthrough.game.digest()
        assert verify(Replay.read(replay_of(only_save()))).position == 3
        return steps

    steps = at_each_step(home, attempt)
    assert {"save: open", "save: sync", "save: rename to .json", "replay: finish writing"} <= steps


@each_fault
def test_a_run_that_ends_is_always_in_a_save_or_in_the_profile(home, fault):
    nearly_won = tiny_game()
    bot = shardkeep.new_bot("loop", "idle")
    while not nearly_won.outcome:
        before = nearly_won.dumps()
        nearly_won.apply(bot.choose(nearly_won))

    def attempt(number):
        playthrough = Playthrough.resume(save(shardkeep.loads(before)))
        playthrough.flush()
        with failing_disk(fault, number) as steps:
            finish(playthrough)
            problem = playthrough.close()
        assert problem or len(read_profile()[0].runs) == 1
        for each in list_saves().saves:
            finish(resumed := Playthrough.resume(each.path))
            assert resumed.close() is None
        profile, notes = read_profile()
        assert (len(profile.runs), notes, list_saves()) == (1, [], ([], []))
        return steps

    steps = at_each_step(home, attempt)
    assert {"profile: lock", "profile: sync", "save: rename to .old"} <= steps


def _learn(word):
    with editing_profile([]) as profile:
        profile.lessons = [word]


FILES = {
    "profile": (_learn, lambda: (read_profile()[0].lessons, read_profile()[1])),
    "settings": (
        lambda word: write_settings(Settings(mods=[word])),
        lambda: (read_settings()[0].mods, read_settings()[1]),
    ),
}


@each_fault
@each_duration
@pytest.mark.parametrize("kind", FILES)
def test_a_write_succeeds_or_says_why_not_and_keeps_what_was_there(home, kind, fault, is_lasting):
    write, read = FILES[kind]

    def attempt(number):
        write("old")
        try:
            with failing_disk(fault, number, is_lasting) as steps:
                write("new")
        except BadFile as refusal:
            expected, is_named = "old", kind in refusal.source
        else:
            expected, is_named = "new", True
        assert (read(), is_named) == (([expected], []), True)
        return steps

    assert {f"{kind}: open", f"{kind}: finish writing", f"{kind}: sync"} <= at_each_step(
        home, attempt
    )


@each_fault
@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_save_opens_on_a_failing_disk_and_is_saved_when_it_recovers(fault, is_damaged):
    path = save(game := tiny_game(), game)
    spoilt = damage(path) if is_damaged else None
    with failing_disk(fault):
        playthrough = Playthrough.resume(path)
        assert playthrough.game.digest() == game.digest()
        assert any("backup" in note for note in playthrough.notes) == is_damaged
        play(playthrough)
        assert "cannot be written" in playthrough.flush()
    assert playthrough.close() is None
    assert saved_digest() == playthrough.game.digest()
    kept = [file.read_bytes() for file in path.parent.glob("*.damaged-*")]
    assert kept == ([spoilt] if is_damaged else [])


def test_a_save_opened_without_its_lock_never_overwrites_another_copys_progress():
    path = save(tiny_game())
    with failing_disk("read-only folder"):
        late = Playthrough.resume(path)
    play(other := Playthrough.resume(path), 5)
    other.close()
    play(late)
    assert "another copy of Shardkeep has saved it" in late.close()
    assert saved_digest() == other.game.digest()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_write_that_the_system_itself_cuts_short_is_told_and_loses_nothing():
    script = """
        import pathlib, resource, sys
        from shardkeep.playthrough.playthrough import Playthrough

        playthrough = Playthrough.resume(pathlib.Path(sys.argv[1]))
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        playthrough.apply(playthrough.game.parse({"type": "advance"}))
        print(playthrough.close())
    """
    path = save(tiny_game())
    assert output_of(script, path).startswith(f"{path}: cannot be written")
    assert saved_digest() == tiny_game().digest()


@pytest.mark.parametrize(("campaign", "fault"), [*zip(CAMPAIGNS, cycle(FAULTS))])
def test_the_window_says_that_saving_fails_and_asks_before_leaving(open_window, campaign, fault):
    driver = open_window(kind=Driver)
    offer_game(driver.ui, shardkeep.new_game(campaign, 1))
    driver = open_window(kind=Driver)
    [saved] = list_saves().saves
    with failing_disk(fault):
        resume_game(driver.ui, saved)
        driver.ui.screens[0].session.save()
        driver.send(pygame.QUIT)
        assert driver.app.is_running
        assert f"{saved.path}: cannot be written" in words_on(driver)
        driver.click("Stay")
        while len(driver.ui.screens) > 1:
            driver.key(pygame.K_ESCAPE)
        assert "cannot be written" in tooltip(driver, "saving_failed")
        driver.ui.store_settings()
        assert "Your options were not saved" in words_on(driver)
        driver.send(pygame.QUIT)
    driver.click("Try again")
    assert not driver.app.is_running
    assert saved_digest() == driver.ui.screens[0].session.game.digest()


@each_fault
def test_the_terminal_says_that_saving_fails_and_asks_before_leaving(fault):
    player = AtLines(["q", "t", "y"])
    with failing_disk(fault), pytest.raises(Error, match=r"not saved: .* cannot be written"):
        player.play(at_home())
    assert "cannot be written" in player.output
    assert player.output.count("Leave anyway") == 2
