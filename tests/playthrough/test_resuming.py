import shutil

import pytest

import shardkeep
from shardkeep.playthrough.playthrough import Playthrough, abandon
from shardkeep.storage.disk import beside
from shardkeep.storage.locks import InUse
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from tests.playthrough.playing import only_save, play, saved_digest
from tests.storage.faults import damage
from tests.storage.tiny import save, tiny_game


@pytest.mark.slow
def test_quitting_and_resuming_at_every_step_changes_nothing():
    unbroken, bot = tiny_game(), shardkeep.new_bot("loop", "random")
    playthrough, quit_in = Playthrough.begin(tiny_game()), set()
    while unbroken.outcome is None:
        assert playthrough.close() is None
        playthrough = Playthrough.resume(only_save())
        assert playthrough.game.digest() == unbroken.digest()
        quit_in |= {scene for scene in ("battle", "shop") if unbroken.view()[scene]}
        command = unbroken.parse(bot.choose(unbroken))
        assert playthrough.apply(command) == unbroken.step(command)
    playthrough.close()
    assert quit_in == {"battle", "shop"}


def test_a_save_outlives_its_mod(tmp_path):
    mod = tmp_path / "mod"
    (mod / "loop").mkdir(parents=True)
    (mod / "loop" / "rules.toml").write_text("[hero]\nhealth = 1234")
    Playthrough.begin(tiny_game(mods=[mod])).close()
    shutil.rmtree(mod)
    resumed = Playthrough.resume(only_save())
    resumed.close()
    assert resumed.game.view()["hero"]["max_health"] == 1234


def test_resuming_from_the_backup_tells_the_player_and_mends_the_save():
    older = tiny_game(seed=1)
    path = save(older, tiny_game(seed=2))
    damage(path)
    resumed = Playthrough.resume(path)
    resumed.close()
    assert resumed.notes[0].startswith(str(path))
    assert saved_digest() == older.digest()


def test_a_save_that_does_not_open_is_not_left_locked():
    game = tiny_game()
    path = save(game)
    damage(path)
    with pytest.raises(shardkeep.BadFile) as refusal:
        Playthrough.resume(path)
    assert refusal.value.source == str(path)
    path.write_bytes(game.dumps())
    assert Playthrough.resume(path).close() is None


@pytest.mark.parametrize("intrude", [Playthrough.resume, abandon])
def test_a_game_in_play_cannot_be_taken_over(playthrough, intrude):
    with pytest.raises(InUse):
        intrude(only_save())
    assert saved_digest() == playthrough.game.digest()


def test_an_abandoned_run_leaves_the_list_without_a_result_and_its_last_save_stays(playthrough):
    play(playthrough)
    playthrough.close()
    path = only_save()
    abandon(path)
    assert list_saves() == ([], [])
    assert read_profile()[0].runs == []
    assert beside(path, "old").read_bytes() == playthrough.game.dumps()


def test_abandoning_a_damaged_save_keeps_it_and_its_good_backup():
    older = tiny_game(seed=1)
    path = save(older, tiny_game(seed=2))
    remains = damage(path)
    abandon(path)
    assert beside(path, "old").read_bytes() == older.dumps()
    assert beside(path, "damaged-1").read_bytes() == remains
