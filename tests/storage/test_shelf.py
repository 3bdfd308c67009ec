import msgspec

import shardkeep
from shardkeep.storage.shelf import shelve, shelved_worlds, unshelve
from tests.storage.tiny import tiny_game

SETUP = tiny_game().setup


def test_a_world_is_shelved_once_and_plays_as_the_same_world():
    shelve(SETUP)
    shelve(SETUP)
    [path] = shelved_worlds()
    assert shardkeep.new_game("loop", 0, world=path).setup == SETUP


def test_an_unshelved_world_leaves_the_list_but_not_the_disk():
    path = shelve(SETUP)
    unshelve(path)
    assert shelved_worlds() == []
    assert path.with_suffix(".removed").exists()


def test_a_world_id_from_a_shared_save_cannot_overwrite_the_profile(home):
    shelve(msgspec.structs.replace(SETUP, world_id="../profile"))
    assert [path.name for path in home.iterdir()] == ["worlds"]
