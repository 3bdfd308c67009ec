"""Looks for a world on the shelf."""

from contextlib import suppress
from pathlib import Path

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.lookup import foreign_id
from shardkeep.campaigns.loop.worlds.reader import read_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.errors import BadFile
from shardkeep.storage.saved_worlds import shelved_worlds


def shelved_as(world_id: str, content: Content) -> dict[Path, World]:
    """The files that hold this world, whatever they call it."""
    found = {}
    for file in shelved_worlds():
        with suppress(BadFile):  # the picker reports it
            if foreign_id(world := read_world(file, content).world) == world_id:
                found[file] = world
    return found
