"""Every run is in the history, with its own replays and its own beginning."""

import shutil
from datetime import timedelta

import pytest

import shardkeep
from shardkeep.campaigns.daily import daily_game, today
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.formats.save import Summary
from shardkeep.playthrough.history import past_runs
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.playthrough.session import Session
from shardkeep.storage import replay_archive
from shardkeep.storage.profile import FinishedRun, editing_profile, profile_path, read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.saved_worlds import store_world
from shardkeep.storage.saves import list_saves
from tests.playthrough.playing import only_save, play, played, sit
from tests.storage.faults import make_newer
from tests.storage.tiny import tiny_game
from tests.test_released_formats import FORMAT_1


def history():
    profile, _ = read_profile()
    return past_runs(profile.runs + profile.abandoned, list_saves().saves)


def ends_of(past):
    return [verify(Replay.read(file)).game.digest() for file in past.replays().values()]


def test_runs_of_one_seed_each_keep_their_own_replay():
    ended, given_up = played(tiny_game()), played(tiny_game(), 5)
    abandon(only_save())
    going = played(tiny_game(), 3)
    assert history()[0].standing == "under way"
    assert {past.standing: ends_of(past) for past in history()} == {
        ended.outcome: [ended.digest()],
        "abandoned": [given_up.digest()],
        "under way": [going.digest()],
    }


def test_the_replay_being_recorded_is_known(playthrough):
    play(playthrough)
    playthrough.flush()
    assert playthrough.replay_path() == history()[0].replays()[1]
    assert Session(tiny_game()).replay_path() is None


def test_a_won_run_that_goes_on_is_listed_once_and_is_never_abandoned():
    game = shardkeep.new_game("keeper", 1)
    game.state.won_on_stage = 1
    Playthrough.begin(game).close()
    sit(10)
    [going] = history()
    before = ends_of(going)
    abandon(only_save())
    [left] = history()
    assert (going.standing, left.standing, ends_of(left)) == ("won", "won", before)


@pytest.mark.parametrize("is_won", [False, True])
def test_only_a_result_keeps_a_save_that_the_profile_cannot_take(is_won):
    with editing_profile([]):
        pass
    make_newer(profile_path())
    game = shardkeep.new_game("keeper", 1)
    game.state.won_on_stage = 1 if is_won else None
    Playthrough.begin(game).close()
    if is_won:
        with pytest.raises(BadFile, match="newer release"):
            abandon(only_save())
    else:
        abandon(only_save())
    assert len(list_saves().saves) == is_won


def test_a_long_runs_parts_keep_their_numbers_when_the_first_are_pruned(monkeypatch):
    monkeypatch.setattr(replay_archive, "PART_LIMIT", 6000)
    monkeypatch.setattr(replay_archive, "BUDGET", 25_000)
    for _ in range(10):
        game = sit(20)
    numbers = [*history()[0].replays()]
    assert numbers == [*range(numbers[0], numbers[-1] + 1)]
    assert 1 < numbers[0] < numbers[-1]
    assert ends_of(history()[0])[-1] == game.digest()
    abandon(only_save())
    assert [*history()[0].replays()][-1] == numbers[-1]


@pytest.mark.parametrize("junk", [b"", b"../*-abcdef", b"\xff" * 999])
def test_a_damaged_tag_is_replaced(junk):
    sit(5)
    only_save().with_suffix(".tag").write_bytes(junk)
    game = sit(5)
    abandon(only_save())
    assert ends_of(history()[0]) == [game.digest()]


@pytest.mark.parametrize(
    ("campaign", "options"),
    [("loop", {"world": "endless", "mode": "survival"}), ("keeper", {"mode": "wild"})],
)
def test_a_seed_is_played_again_without_its_replay(campaign, options):
    Playthrough.begin(game := shardkeep.new_game(campaign, 77, **options)).close()
    abandon(only_save())
    shutil.rmtree(replay_archive.archive_folder(), ignore_errors=True)
    assert history()[0].again().digest() == game.digest()


def test_a_world_and_a_mod_that_are_gone_come_back_from_the_replay(tmp_path):
    (mod := tmp_path / "mod" / "loop").mkdir(parents=True)
    (mod / "enemies.toml").write_text("slug.health = 11")
    start = (game := tiny_game(3, mods=[mod.parent])).digest()
    shutil.rmtree(mod.parent)
    played(game)
    assert history()[0].again().digest() == start
    shutil.rmtree(replay_archive.archive_folder())
    with pytest.raises(BadSetup, match="mods"):
        history()[0].again()


def test_a_world_whose_replay_is_gone_comes_from_the_shelf():
    game = played(tiny_game())
    shutil.rmtree(replay_archive.archive_folder())
    with pytest.raises(BadSetup, match="no longer"):
        history()[0].again()
    store_world(game.setup)
    assert history()[0].again().digest() == tiny_game().digest()


def test_a_daily_is_known_days_later():
    day = today() - timedelta(3)
    for game in (daily_game("keeper", day), shardkeep.new_game("keeper", 1)):
        Playthrough.begin(game).close()
    assert {past.daily() for past in history()} == {day, None}


def test_a_run_from_the_first_format_is_listed_and_outlives_a_write(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "profile.json", home)
    [old] = history()
    played(tiny_game())
    assert old in history()
    assert (old.standing, old.replays(), old.again().setup.seed) == ("won", {}, old.run.seed)


def test_a_win_of_format_1_whose_save_plays_on_is_listed_once():
    game = shardkeep.new_game("keeper", 3)
    Playthrough.begin(game).close()
    with editing_profile([]) as profile:
        profile.record(FinishedRun.of(game.setup, Summary("won", {})))
    [past] = history()
    assert (past.standing, past.save.setup) == ("won", game.setup)
