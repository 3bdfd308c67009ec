"""The names and explanations of the editor's tools and of the world options."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content import Entry
from shardkeep.engine.files import read_table


class Caption(Entry, frozen=True):
    label: str
    about: str


class Wording(Entry, frozen=True):
    commands: dict[str, Caption]
    tools: dict[str, Caption]
    rules: dict[str, Caption]  # the options on each of two pages, in order
    loot: dict[str, Caption]


@cache
def wording() -> Wording:
    return read_table(Path(__file__).with_name("wording.toml"), Wording)
