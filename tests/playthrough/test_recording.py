"""Every run that a player plays leaves a replay."""

import os
import shutil
from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.playthrough.playback import RESUMED, verify
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage import archive
from shardkeep.storage.archive import list_replays
from shardkeep.storage.replay import Replay
from shardkeep.storage.saves import list_saves
from tests.playthrough.playing import play_at_random, sit
from tests.playthrough.recorded import watch
from tests.storage.tiny import load, tiny_game


def test_several_sittings_make_one_replay():
    for commands in (120, 0, 1100):
        game = sit(commands)
    [file] = list_replays()
    playback = verify(Replay.read(file))
    assert (playback.position, playback.game.digest()) == (1220, game.digest())


def test_a_finished_run_and_an_abandoned_one_move_to_the_archive(home):
    playthrough = play_at_random(Playthrough.begin(tiny_game()), 5000, "loop")
    playthrough.close()
    sit(10)
    abandon(list_saves().saves[0].path)
    assert [file.parent for file in list_replays()] == [home / "replays"] * 2
    outcomes = {verify(Replay.read(file)).game.outcome for file in list_replays()}
    assert outcomes == {playthrough.game.outcome, None} != {None}


def test_resuming_an_earlier_save_is_a_cut_and_no_divergence(tmp_path):
    sit(30)
    save = list_saves().saves[0].path
    shutil.copy(save, tmp_path / "earlier.json")
    sit(30)
    shutil.copy(tmp_path / "earlier.json", save)
    game = sit(5)
    assert watch(list_replays()[0].read_bytes())[1] == [(60, RESUMED)]
    assert verify(Replay.read(list_replays()[0])).game.digest() == game.digest()


@pytest.mark.parametrize("harm", ["delete", "truncate", "garble", "block"])
def test_a_broken_replay_never_costs_a_save(harm):
    sit(60)
    [file] = list_replays()
    data = file.read_bytes()
    file.unlink()
    if harm == "block":
        file.mkdir()
    elif harm != "delete":
        file.write_bytes(data[:-9] if harm == "truncate" else data[::-1])
    game = sit(60)
    assert load(list_saves().saves[0].path)[0].digest() == game.digest()
    if harm != "block":
        assert watch(file.read_bytes())[0].game.digest() == game.digest()


def test_what_the_disk_refuses_is_recorded_once_it_takes_it_again():
    playthrough = Playthrough.begin(shardkeep.new_game("keeper", 1))
    with patch.object(archive, "append", side_effect=OSError):
        assert play_at_random(playthrough, 160).flush() is None
    play_at_random(playthrough, 120).close()
    playback = verify(Replay.read(list_replays()[0]))
    assert (playback.position, playback.game.digest()) == (280, playthrough.game.digest())


def test_a_full_replay_that_cannot_be_put_away_stops_growing(home, monkeypatch):
    monkeypatch.setattr(archive, "PART_LIMIT", 12_000)
    home.mkdir()
    (home / "replays").write_text("in the way")
    for _ in range(8):
        sit(60)
    assert 12_000 <= list_replays()[0].stat().st_size < 24_000


def test_the_command_that_met_a_bug_is_in_the_replay():
    playthrough = Playthrough.begin(shardkeep.new_game("realms", 1))
    playthrough.apply(Tick())
    with patch.object(playthrough.game, "step", side_effect=KeyError), pytest.raises(KeyError):
        playthrough.apply(Tick(aim=99))
    playthrough.close()
    replay = Replay.read(list_replays()[0])
    assert replay.stretches[-1].frames[-1].unpack("").failed["aim"] == 99
    assert verify(replay).position == 1


def test_a_long_recording_goes_on_in_parts_and_the_oldest_make_room(home, monkeypatch):
    monkeypatch.setattr(archive, "PART_LIMIT", 12_000)
    monkeypatch.setattr(archive, "BUDGET", 60_000)
    (home / "replays").mkdir(parents=True)
    treasured = home / "replays" / "2026-01-02-1200-ring-1-best.replay"
    treasured.write_bytes(bytes(70_000))
    os.utime(treasured, (0, 0))
    for _ in range(25):
        game = sit(40)
    newest, *older, oldest = list_replays()
    assert oldest == treasured
    assert 40_000 < sum(file.stat().st_size for file in older) <= 60_000
    assert verify(Replay.read(newest)).game.digest() == game.digest()
