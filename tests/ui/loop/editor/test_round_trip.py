"""A world that is opened and saved is the same world."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.campaigns.loop.worlds.reader import read_world

CONTENT = loop_content()
OTHER_PEOPLES = Path(__file__).parents[5] / "shared" / "worlds"  # unlicensed, so not in here


def saved(open_save):
    """Save through `OpenSave` alone, since drawing a hundred worlds would be slow."""
    open_save.save()
    world = read_world(open_save.origin.path, CONTENT).world
    open_save.origin.path.unlink()
    return world


def test_every_built_in_world(driver):
    open_save = driver.editor.files
    for name in CONTENT.worlds:
        open_save.open_copy(world := built_in_world(name, 0, CONTENT))
        assert saved(open_save) == replace(world, name=f"{world.name} (copy)")


@pytest.mark.skipif(not OTHER_PEOPLES.is_dir(), reason="there is no collection of worlds")
def test_every_world_from_other_games(driver):
    open_save, paths = driver.editor.files, sorted(OTHER_PEOPLES.glob("*.json"))
    assert paths
    for path in paths:
        open_save.open_file(path)
        assert saved(open_save) == read_world(path, CONTENT).world, path.name
