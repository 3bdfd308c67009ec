"""How Keeper's fighters, intents and weather are shown."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry


class Weather(Entry, frozen=True):
    colour: str
    size: tuple[int, int]
    drift: tuple[int, int]


class Staging(Entry, frozen=True):
    sizes: dict[str, int]
    epithets: dict[str, str]
    omens: dict[str, str]
    weather: dict[str, Weather]

    def titled(self, kind: str, name: str) -> str:
        return f"{name} {self.epithets[kind]}" if kind in self.epithets else name

    def size(self, kind: str, rank: str) -> int:
        return self.sizes.get(kind) or self.sizes.get(rank) or self.sizes["ordinary"]


@cache
def staging() -> Staging:
    return read_table(Path(__file__).with_name("appearance.toml"), Staging)
