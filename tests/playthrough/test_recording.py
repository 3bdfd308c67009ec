"""Every run that a player plays leaves a replay."""

import errno
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.playthrough.history import past_runs
from shardkeep.playthrough.playback import RESUMED, verify
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage import replay_archive
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.profile import read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import list_replays
from shardkeep.storage.saves import list_saves
from tests.playthrough.playing import play_at_random, sit
from tests.playthrough.recorded import watch
from tests.storage.tiny import load, tiny_game


@pytest.mark.slow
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
    with patch.object(replay_archive, "append", side_effect=WriteFailed("the replay", "no room")):
        assert play_at_random(playthrough, 160).flush() is None
    [notice] = playthrough.take_notices()
    assert notice.startswith("the replay: no room")
    play_at_random(playthrough, 120).close()
    assert playthrough.take_notices() == []
    playback = verify(Replay.read(list_replays()[0]))
    assert (playback.position, playback.game.digest()) == (280, playthrough.game.digest())


def test_a_full_replay_that_cannot_be_put_away_stops_growing(home, monkeypatch):
    monkeypatch.setattr(replay_archive, "PART_LIMIT", 12_000)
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


@pytest.mark.slow
def test_a_long_recording_goes_on_in_parts_and_the_oldest_make_room(home, monkeypatch):
    monkeypatch.setattr(replay_archive, "PART_LIMIT", 12_000)
    monkeypatch.setattr(replay_archive, "BUDGET", 60_000)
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


def play_and_abandon(seed):
    play_at_random(Playthrough.begin(shardkeep.new_game("keeper", seed)), 10).close()
    return abandon(list_saves().saves[0].path)


def seeds_in(file):
    replay = Replay.read(file)
    return {replay.snapshot(index).setup.seed for index in range(len(replay.stretches))}


def test_the_budget_takes_the_first_recorded_whatever_the_clock_said(monkeypatch):
    for seed in range(3):
        play_and_abandon(seed)
    for age, file in enumerate(list_replays()):  # the clock ran ahead, and backwards
        os.utime(file, (4e9 + age,) * 2)
    monkeypatch.setattr(
        replay_archive, "BUDGET", 1.1 * sum(f.stat().st_size for f in list_replays())
    )
    play_and_abandon(3)
    assert [seeds_in(file) for file in list_replays()] == [{3}, {2}, {1}]


def test_runs_keep_a_replay_each_while_the_archive_refuses_them(home):
    home.mkdir()
    (home / "replays").write_text("in the way")
    for seed in (1, 2):
        [notice] = play_and_abandon(seed)
        assert notice.startswith(f"{home / 'replays'}: cannot be written")

    def watched():
        runs = past_runs(read_profile()[0].abandoned, [])
        return {past.run.seed: [*map(seeds_in, past.replays().values())] for past in runs}

    assert watched() == {1: [{1}], 2: [{2}]}
    (home / "replays").unlink()
    assert play_and_abandon(3) == []
    assert watched() == {1: [{1}], 2: [{2}], 3: [{3}]}


def test_the_archive_may_be_on_another_drive(home, monkeypatch):
    def replace(path, target, real=Path.replace):
        if path.parent != target.parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert play_and_abandon(1) == []
    assert [(file.parent, seeds_in(file)) for file in list_replays()] == [(home / "replays", {1})]


def test_a_replay_that_is_deleted_during_play_begins_again_and_the_player_is_told_once():
    playthrough = play_at_random(Playthrough.begin(shardkeep.new_game("keeper", 1)), 60)
    playthrough.flush()
    playthrough.replay_path().unlink()
    for _ in range(4):
        play_at_random(playthrough, 20).flush()
    playthrough.close()
    [notice] = playthrough.take_notices()
    assert notice.startswith(f"{playthrough.replay_path()} has gone")
    playback = verify(Replay.read(playthrough.replay_path()))
    assert playback.position >= 40
    assert playback.game.digest() == playthrough.game.digest()
