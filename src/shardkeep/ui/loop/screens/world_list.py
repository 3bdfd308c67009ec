"""The worlds on which a new game may be played: built in, brought by a mod, or on the shelf."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.lookup import built_in_world, foreign_id, mod_world
from shardkeep.campaigns.loop.worlds.reader import read_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.storage.saved_worlds import list_worlds
from shardkeep.ui.toolkit.screen import Ui


def shelved_as(world_id: str, content: Content) -> dict[Path, World]:
    """The files that hold this world, whatever they call it."""
    found = {}
    for file in list_worlds():
        with suppress(BadFile):  # the picker reports it
            if foreign_id(world := read_world(file, content).world) == world_id:
                found[file] = world
    return found


class Offer(NamedTuple):
    id: str
    world: World
    choice: Path | str  # what a new game asks for: a file on the shelf, or a name
    grade: str = ""

    @property
    def file(self) -> Path | None:
        return self.choice if isinstance(self.choice, Path) else None


def gather_offers(ui: Ui, content: Content, mods: Sequence[Mod]) -> list[Offer]:
    """The player is told, once, of a file that does not load."""
    offers = {
        name: Offer(name, built_in_world(name, 0, content), name, _grade(name, content))
        for name in content.worlds
    }
    brought = {name: mod for mod in mods for name in mod.worlds}
    for name, mod in brought.items():
        world_id, (world, _) = mod_world(mod, name, content)
        offers.pop(name, None)  # the built-in world that it replaces
        offers[world_id] = Offer(world_id, world, name, "From a mod")
    faults = []
    for file in list_worlds():
        try:
            world = read_world(file, content).world
            offers.setdefault(foreign_id(world), Offer(foreign_id(world), world, file))
        except BadFile as fault:
            faults.append(f"{fault}. It is left as it is, and will be listed once it loads.")
    ui.report_once("A world does not load", faults)
    return list(offers.values())


def _grade(world_id: str, content: Content) -> str:
    worlds = content.worlds
    challenges = [name for name, spec in worlds.items() if not (spec.teaches or spec.generated)]
    if world_id in challenges:
        return f"Challenge {challenges.index(world_id) + 1}"
    return "Start here" if worlds[world_id].teaches else ""
