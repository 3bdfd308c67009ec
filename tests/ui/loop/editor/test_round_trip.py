"""A world that is opened and saved is the same world."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.campaigns.loop.worlds.reader import read_world

CONTENT = loop_content()
OTHER_PEOPLES = Path(__file__).parents[5] / "shared" / "worlds"  # unlicensed, so not in here


def saved(filing):
    """Straight through the editor's filing, since drawing a hundred worlds would be slow."""
    filing.save()
    world = read_world(filing.origin.path, CONTENT).world
    filing.origin.path.unlink()
    return world


def test_every_built_in_world(driver):
    filing = driver.editor.files
    for name in CONTENT.worlds:
        filing.open_copy(world := built_in_world(name, 0, CONTENT))
        assert saved(filing) == replace(world, name=f"{world.name} (copy)")


@pytest.mark.skipif(not OTHER_PEOPLES.is_dir(), reason="there is no collection of worlds")
def test_every_world_from_other_games(driver):
    filing, paths = driver.editor.files, sorted(OTHER_PEOPLES.glob("*.json"))
    assert paths
    for path in paths:
        filing.open_file(path)
        assert saved(filing) == read_world(path, CONTENT).world, path.name
