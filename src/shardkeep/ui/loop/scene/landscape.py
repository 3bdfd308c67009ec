"""The colours, plants and music of each landscape."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry


class Landscape(Entry, frozen=True):
    music: str
    ground: tuple[str, str, str]
    road: tuple[str, str, str]
    tuft: str
    specks: tuple[str, ...]
    pool: tuple[str, str, str]
    trees: tuple[str, ...]
    scatter: tuple[str, ...]


@cache
def landscapes() -> dict[str, Landscape]:
    return read_table(Path(__file__).with_name("landscapes.toml"), dict[str, Landscape])
