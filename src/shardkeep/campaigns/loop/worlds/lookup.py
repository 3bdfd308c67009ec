"""Finds the world that a player asks for: a mod's or a built-in one by name, or a file."""

import os
import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import msgspec

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.loading import CONTENT_FOLDER
from shardkeep.campaigns.loop.worlds.generator import generate_road
from shardkeep.campaigns.loop.worlds.json_values import plain
from shardkeep.campaigns.loop.worlds.reader import ParsedWorld, parse_world, read_world
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, World, standard_path
from shardkeep.engine.content.files import parse_json, read_text
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import FROM_FILE, WorldChoice, WorldFile
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.text import tr


def find_world(
    choice: WorldChoice, seed: int, content: Content, mods: Sequence[Mod] = ()
) -> tuple[str, ParsedWorld]:
    """The world, and the id that its saves and results go by."""
    if choice is None:
        choice = next(iter(content.worlds))
    if isinstance(choice, WorldFile):
        reading = parse_world(parse_json(choice.text, choice.name), choice.name, content)
        return foreign_id(reading.world), reading
    if not isinstance(choice, str | os.PathLike):
        raise BadSetup(f"a world is a name or a file, not {type(choice).__name__}")
    brought = {name: mod for mod in mods for name in mod.worlds}
    if isinstance(choice, str) and choice in brought:
        return mod_world(brought[choice], choice, content)
    if isinstance(choice, str) and choice in content.worlds:
        return choice, ParsedWorld(built_in_world(choice, seed, content), [])
    path = Path(choice)
    if isinstance(choice, str) and re.fullmatch(r"[\w' -]*", choice) and not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on an over-long name)
        return _by_name(choice, seed, content, brought)
    reading = read_world(path, content)
    return foreign_id(reading.world), reading


def _by_name(
    name: str, seed: int, content: Content, brought: dict[str, Mod]
) -> tuple[str, ParsedWorld]:
    for world_id, mod in brought.items():
        found = mod_world(mod, world_id, content)
        if plain(name) in (plain(world_id), plain(found[1].world.name)):
            return found
    for world_id in content.worlds:
        world = built_in_world(world_id, seed, content)
        if plain(name) in (plain(world_id), plain(world.name)):
            return world_id, ParsedWorld(world, [])
    known = [*content.worlds, *brought]
    raise BadFile(
        name, tr("there is no such file, and {advice}", advice=unknown("world", name, known))
    )


def mod_world(mod: Mod, name: str, content: Content) -> tuple[str, ParsedWorld]:
    """A mod's world, with an id made as a file's is, so no two mods' worlds share a record."""
    source = f"{mod.name}/loop/worlds/{name}.json"
    reading = parse_world(parse_json(mod.worlds[name], source), source, content)
    return foreign_id(reading.world), reading


def built_in_world(world_id: str, seed: int, content: Content) -> World:
    file = CONTENT_FOLDER / "worlds" / f"{world_id}.json"
    document = parse_json(read_text(file), str(file))
    if generated := content.worlds[world_id].generated:
        road = generate_road(seed, document["width"], document["height"], generated.least_length)
        document["path"] = standard_path(road)
        document["entities"] = [{"type": CASTLE_KIND, "x": road[0][0], "y": road[0][1]}]
    return parse_world(document, str(file), content).world


def foreign_id(world: World) -> str:
    """An id that depends on the world alone, not on its file's name, folder or spelling."""
    nameless = msgspec.structs.replace(world, name="").standard_form()
    return FROM_FILE + sha256(msgspec.json.encode(nameless, order="sorted")).hexdigest()[:12]
