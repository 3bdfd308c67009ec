import msgspec

import shardkeep
from shardkeep.storage.saved_worlds import list_worlds, remove_world, store_world
from tests.storage.tiny import tiny_game

SETUP = tiny_game().setup


def test_a_shelved_world_plays_as_the_same_world():
    store_world(SETUP)
    [path] = list_worlds()
    assert shardkeep.new_game("loop", 0, world=path).setup == SETUP


def test_an_unshelved_world_leaves_the_list_but_not_the_disk():
    path = store_world(SETUP)
    remove_world(path)
    assert list_worlds() == []
    assert path.with_suffix(".removed").exists()


def test_an_edited_copy_is_not_replaced_by_a_new_one():
    edited = store_world(SETUP)
    edited.write_text("by hand")
    assert shardkeep.new_game("loop", 0, world=store_world(SETUP)).setup == SETUP
    assert edited.read_text() == "by hand"


def test_every_removed_world_of_one_name_is_kept(home):
    for text in ("first", "second", "third"):
        (path := store_world(SETUP)).write_text(text)
        remove_world(path)
    kept = {file.suffix: file.read_text() for file in (home / "worlds").iterdir()}
    assert kept == {".removed-1": "first", ".removed-2": "second", ".removed": "third"}


def test_a_world_id_from_a_shared_save_cannot_overwrite_the_profile(home):
    store_world(msgspec.structs.replace(SETUP, world_id="../profile"))
    assert [path.name for path in home.iterdir()] == ["worlds"]
