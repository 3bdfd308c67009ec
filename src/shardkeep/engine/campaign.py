"""What a campaign hands to the rest of Shardkeep."""

from collections.abc import Callable, Mapping
from os import PathLike
from typing import NamedTuple

from shardkeep.engine.game import Bot, Game
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Snapshot

FROM_FILE = "file_"  # begins the id of every world that is not built in


class WorldFile(NamedTuple):
    """A world file that has been read already, so that the file may change or go."""

    name: str
    text: str


WorldChoice = str | PathLike[str] | WorldFile | None


class Campaign(NamedTuple):
    start: Callable[[int, str | None, WorldChoice, list[Mod]], Game]  # seed, mode, world, mods
    resume: Callable[[Snapshot, str], Game]  # the text names the file, for errors
    bots: Mapping[str, Callable[[int], Bot]]  # each is made from a seed
    max_steps: int  # where a simulated run counts as unfinished
    runs: int = 20  # in a simulation, unless more or fewer are asked for
