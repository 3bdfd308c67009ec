import random
import time

import pytest

from shardkeep.storage.locks import InUse, Lock
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from tests.storage.processes import ASCII_LOCALE, PATIENCE, output_of, running
from tests.storage.tiny import load, save, tiny_game, write_world

WRITER = """
    import pathlib, sys
    from shardkeep.storage.saves import Slot

    slot = Slot(pathlib.Path(sys.argv[1]))
    data = slot.load()[0].dumps()
    print("writing", flush=True)
    while True:
        slot.write(data)
"""
LEARNER = """
    import sys
    from shardkeep.storage.profile import editing_profile

    print("ready", flush=True)
    for lesson in input().split():
        with editing_profile([]) as profile:
            profile.lessons.append(lesson)
"""
PLAYER = """
    import sys, shardkeep
    from shardkeep.playthrough.playthrough import Playthrough
    from shardkeep.storage.saves import list_saves
    from shardkeep.storage.settings import Settings, read_settings, write_settings

    game = shardkeep.new_game("loop", world=sys.argv[1], mods=[sys.argv[2]])
    assert Playthrough.begin(game).close() is None
    resumed = Playthrough.resume(list_saves().saves[0].path)
    resumed.learn("walking")
    assert resumed.close() is None
    write_settings(Settings(music_volume=5))
    assert read_settings() == (Settings(music_volume=5), [])
    print(resumed.game.digest())
"""


def wait_until_free(path):
    """Windows frees a dead process's locks a moment after its death."""
    Lock(path, PATIENCE).release()


def test_a_writer_killed_at_any_moment_leaves_a_whole_save():
    game, moments = tiny_game(), random.Random(0)
    path = save(game)
    for _ in range(10):
        with running(WRITER, path) as writer:
            assert writer.stdout.readline() == "writing\n"
            time.sleep(moments.uniform(0, 0.02))
        wait_until_free(path)
        assert [each.path for each in list_saves().saves] == [path]
        survivor, notes = load(path)
        assert (survivor.digest(), notes) == (game.digest(), [])


def test_a_save_is_locked_until_its_holder_dies():
    game = tiny_game()
    path = save(game)
    with running(WRITER, path) as writer:
        assert writer.stdout.readline() == "writing\n"
        with pytest.raises(InUse, match="another copy of Shardkeep has it open"):
            load(path)
    wait_until_free(path)
    assert load(path)[0].digest() == game.digest()


def test_two_copies_that_change_the_profile_at_once_both_count():
    lessons = [f"lesson_{number}" for number in range(20)]
    with running(LEARNER) as first, running(LEARNER) as second:
        assert first.stdout.readline() == second.stdout.readline() == "ready\n"
        print(*lessons[:10], file=first.stdin, flush=True)
        print(*lessons[10:], file=second.stdin, flush=True)
        assert first.wait(PATIENCE) == second.wait(PATIENCE) == 0
    assert sorted(read_profile()[0].lessons) == sorted(lessons)


@pytest.mark.parametrize("locale", [{}, ASCII_LOCALE], ids=["usual locale", "ASCII locale"])
def test_files_may_live_under_any_name(tmp_path, monkeypatch, locale):
    folder = tmp_path / "Мои игры 游戏 [1]"
    monkeypatch.setenv("SHARDKEEP_HOME", str(folder))
    world, mod = write_world(folder / "мир 世界.json"), folder / "мод 模组"
    (mod / "loop").mkdir(parents=True)
    (mod / "loop" / "items.toml").write_text("[sword]\ndamage = 9")
    digest = output_of(PLAYER, world, mod, env=locale).strip()
    [saved] = list_saves().saves
    assert saved.path.is_relative_to(folder)
    assert load(saved.path)[0].digest() == digest
    assert read_profile()[0].lessons == ["walking"]
