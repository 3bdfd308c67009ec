import os
import threading

import pytest

import shardkeep
from shardkeep.campaigns.loop.commands import LeaveShop
from shardkeep.engine.formats.save import SAVE
from shardkeep.playthrough.playthrough import AUTOSAVE_SECONDS, Playthrough
from shardkeep.storage.backups import read_stored
from shardkeep.storage.saves import Slot
from tests.playthrough.playing import only_save, play, saved_digest
from tests.storage.faults import WRITE_STEPS, disk_failing
from tests.storage.processes import PATIENCE
from tests.storage.tiny import load, tiny_game


@pytest.fixture
def writes(playthrough, monkeypatch):
    """Everything written to the save after its first version."""
    written = []
    monkeypatch.setattr(Slot, "write", lambda _, data: written.append(data))
    return written


def test_a_new_game_is_saved_at_once(playthrough):
    assert saved_digest() == playthrough.game.digest()


def test_ten_seconds_of_play_never_pass_without_an_autosave(playthrough, writes):
    seconds = []
    for _ in range(30):
        play(playthrough)
        playthrough.pass_time(1)
        seconds.append(playthrough.game.dumps())
    playthrough.close()
    assert all(set(seconds[start : start + 10]) & set(writes) for start in range(21))
    assert len(writes) < 10


def test_a_paused_game_is_not_written_again(playthrough, writes):
    playthrough.pass_time(60)
    playthrough.close()
    assert writes == []


def test_play_goes_on_while_the_disk_is_busy(playthrough, monkeypatch):
    is_free, waits = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(is_free.wait(PATIENCE)))
    playthrough.save()
    play(playthrough)
    is_free.set()
    assert playthrough.flush() is None
    assert set(waits) == {True}
    assert saved_digest() == playthrough.game.digest()


@pytest.mark.parametrize("step", WRITE_STEPS)
def test_a_failed_write_is_reported_keeps_a_good_save_and_is_made_up_for(playthrough, step):
    path = only_save()
    good = read_stored(path, SAVE)
    play(playthrough)
    with disk_failing(step):
        playthrough.flush()
    assert playthrough.problem.startswith(f"{path}: cannot be written")
    assert read_stored(only_save(), SAVE) == good
    assert list(path.parent.glob("*.tmp")) == []
    assert playthrough.flush() is None
    assert saved_digest() == playthrough.game.digest()


def test_the_autosave_tries_again_even_while_the_game_is_paused(playthrough, monkeypatch):
    play(playthrough)
    with disk_failing():
        assert "No space left" in playthrough.flush()
    is_written = threading.Event()
    monkeypatch.setattr(Slot, "write", lambda *_: is_written.set())
    playthrough.pass_time(AUTOSAVE_SECONDS)
    assert is_written.wait(PATIENCE)


def test_leaving_on_a_full_disk_says_so_and_the_earlier_save_loads(playthrough):
    earlier = playthrough.game.digest()
    play(playthrough)
    with disk_failing():
        assert "No space left" in playthrough.close()
    assert load(only_save())[0].digest() == earlier


def test_a_game_begun_with_nowhere_to_save_is_saved_once_there_is(home):
    home.write_text("a file where the folder should be")
    playthrough = Playthrough.begin(tiny_game())
    assert "cannot be written" in playthrough.flush()
    home.unlink()
    assert playthrough.close() is None
    assert saved_digest() == playthrough.game.digest()


def test_a_refused_command_does_not_stop_saving(playthrough):
    play(playthrough)
    with pytest.raises(shardkeep.IllegalCommand):
        playthrough.apply(LeaveShop())
    playthrough.close()
    assert saved_digest() == playthrough.game.digest()


@pytest.mark.parametrize("steps_afterwards", [0, 1])
def test_a_crash_inside_a_command_keeps_the_last_good_save(
    playthrough, monkeypatch, steps_afterwards
):
    def crash_half_way(_):
        playthrough.game.state.hero.gold = -1
        raise ZeroDivisionError

    good = playthrough.game.digest()
    play(playthrough)
    with monkeypatch.context() as patch:
        patch.setattr(playthrough.game.run, "emit", crash_half_way)
        with pytest.raises(ZeroDivisionError):
            play(playthrough)
    play(playthrough, steps_afterwards)
    playthrough.close()
    assert saved_digest() == good


def test_a_bug_on_the_writing_thread_comes_to_light_and_frees_the_save(playthrough, monkeypatch):
    monkeypatch.setattr(Slot, "write", lambda *_: 1 / 0)
    play(playthrough)
    with pytest.raises(ZeroDivisionError):
        playthrough.close()
    assert load(only_save())[0].digest() == tiny_game().digest()
