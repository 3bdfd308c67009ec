"""What the merchants and the epilogue say."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words


class Merchant(Entry, frozen=True):
    name: Words
    line: Words


class Trade(Entry, frozen=True):
    title: Words
    stranger: Merchant  # in a region that a mod adds
    regions: dict[str, Merchant]


class Dialogue(Entry, frozen=True):
    trades: dict[str, Trade]
    epilogue: Words
    fates: dict[str, str]  # by region


@cache
def dialogue() -> Dialogue:
    return read_table(Path(__file__).with_suffix(".toml"), Dialogue)
