import pytest

from shardkeep.playthrough import save_writer
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.playthrough.session import Session
from shardkeep.storage.disk import beside
from shardkeep.storage.profile import editing_profile, profile_path, read_profile
from shardkeep.storage.saves import Slot, list_saves
from tests.playthrough.playing import PowerCut, cut_power, finish, only_save, played, saved_digest
from tests.storage.faults import damage, make_newer
from tests.storage.tiny import tiny_game


def recorded():
    return [(run.seed, run.summary) for run in read_profile()[0].runs]


def result_of(playthrough):
    return playthrough.game.setup.seed, playthrough.game.summary()


def test_a_finished_run_moves_from_the_saves_to_the_profile_once(playthrough):
    finish(playthrough)
    playthrough.flush()
    assert recorded() == [result_of(playthrough)]
    playthrough.save()
    playthrough.close()
    assert recorded() == [result_of(playthrough)]
    assert list_saves() == ([], [])


@pytest.mark.parametrize(
    "moment",
    [(save_writer, "editing_profile"), (Slot, "retire")],
    ids=["before the profile is written", "before the save is retired"],
)
def test_a_crash_between_the_writes_still_records_the_run_once(playthrough, monkeypatch, moment):
    with monkeypatch.context() as patch:
        patch.setattr(*moment, cut_power)
        finish(playthrough)
        with pytest.raises(PowerCut):
            playthrough.close()
    Playthrough.resume(only_save()).close()
    assert recorded() == [result_of(playthrough)]
    assert list_saves() == ([], [])


def test_the_save_stays_while_the_profile_cannot_take_the_result(playthrough):
    with editing_profile([]):
        pass
    make_newer(profile_path())
    finish(playthrough)
    assert "newer release" in playthrough.close()
    assert saved_digest() == playthrough.game.digest()


def test_a_lesson_is_remembered_once(playthrough):
    playthrough.learn("walking")
    playthrough.learn("walking")
    playthrough.close()
    assert read_profile()[0].lessons == ["walking"]


def test_a_watched_bot_earns_and_writes_nothing(home):
    watched = Session(tiny_game())
    watched.learn("walking")
    finish(watched)
    watched.pass_time(60)
    assert watched.close() is None
    assert not home.exists()


@pytest.mark.parametrize("copies", [1, 2], ids=["the file", "its backup too"])
@pytest.mark.parametrize(
    "meanwhile",
    [lambda _: None, lambda playthrough: playthrough.learn("walking"), lambda _: read_profile()[1]],
    ids=["nothing", "a write", "a menu reads it"],
)
def test_a_profile_damaged_during_play_is_restored_and_the_player_told_once(copies, meanwhile):
    for seed in (1, 2):
        played(tiny_game(seed))
    before, playthrough = read_profile()[0], Playthrough.begin(tiny_game(3))
    playthrough.flush()
    for file in [profile_path(), beside(profile_path(), "bak")][:copies]:
        damage(file)
    told = meanwhile(playthrough) or []
    playthrough.close()
    told += playthrough.take_notices()
    assert sum("It is kept as profile.json" in note for note in told) == copies
    after, notes = read_profile()
    assert (after.runs, notes, playthrough.take_notices()) == (before.runs, [], [])
    assert set(after.codex) >= set(before.codex) != set()
