"""Reads styles.toml, which says how each region's gates and each boss's scenes look."""

from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words


class GateStyle(Entry, frozen=True):
    sprite: str
    size: float
    colour: str


class BossStyle(Entry, frozen=True):
    colours: list[str]
    line: Words = ""  # under its name, as it enters
    entrance: str | None = None
    fall: str | None = None
    debris: list[str] = []
    has_shafts: bool = False


class Styles(Entry, frozen=True):
    gates: dict[str, GateStyle]
    bosses: dict[str, BossStyle]


@cache
def scene_styles() -> Styles:
    return read_table(Path(__file__).with_name("styles.toml"), Styles)


def gate_style(region: str) -> GateStyle:
    gates = scene_styles().gates
    return gates.get(region) or next(iter(gates.values()))


def boss_style(sprite: str) -> BossStyle:
    bosses = scene_styles().bosses
    return bosses.get(sprite) or next(iter(bosses.values()))
