"""Reads how the hero's attacks (attacks.toml), and gates and bosses' scenes (styles.toml) look."""

from functools import cache
from pathlib import Path
from typing import Literal

from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words

Entrance = Literal["roar", "portcullis", "stampede", "gathering"]


class AttackStyle(Entry, frozen=True):
    clip: str
    trail: str
    colour: str
    sound: str
    weight: float
    lunge: float = 0
    charge_sound: str = "bow_draw"
    shot: str = "shot_arrow"
    icon: str = "target"
    stands_in_for: str | None = None


class GateStyle(Entry, frozen=True):
    sprite: str
    size: float
    colour: str


class BossStyle(Entry, frozen=True):
    colours: list[str]
    line: Words = ""  # under its name, as it enters
    entrance: Entrance = "roar"
    props: list[str] = []
    fall: str | None = None
    debris: list[str] = []
    has_shafts: bool = False


class Styles(Entry, frozen=True):
    gates: dict[str, GateStyle]
    bosses: dict[str, BossStyle]


@cache
def styles() -> dict[str, AttackStyle]:
    return read_table(Path(__file__).with_name("attacks.toml"), dict[str, AttackStyle])


def style_of(run: Run, attack: str) -> AttackStyle:
    """A mod's own attack borrows the style of one that strikes in the same way."""
    if style := styles().get(attack):
        return style
    strike = run.tables.attacks[attack].strike
    return next(style for style in styles().values() if style.stands_in_for == strike)


@cache
def scene_styles() -> Styles:
    return read_table(Path(__file__).with_name("styles.toml"), Styles)


def gate_style(region: str) -> GateStyle:
    gates = scene_styles().gates
    return gates.get(region) or next(iter(gates.values()))


def boss_style(sprite: str) -> BossStyle:
    bosses = scene_styles().bosses
    return bosses.get(sprite) or next(iter(bosses.values()))
