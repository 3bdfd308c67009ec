"""Loads the TOML files in this folder, each of which explains its own fields."""

import tomllib
from collections.abc import Collection
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

EFFECT_FILES = ("shared", "loop", "realms", "keeper", "saga")  # synthesised in this order


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Instrument(Recipe, frozen=True):
    attack: float
    release: float
    partials: tuple[tuple[float, float], ...] = ()
    noise: tuple[tuple[float, float, float], ...] = ()
    fade: float = 0
    damping: float = 0
    vibrato: tuple[float, float] = (0, 0)
    drop: tuple[float, float] = (0, 0)


class Layer(Recipe, frozen=True):
    instrument: str
    notes: str
    hold: float
    at: float = 0
    step: float = 0
    glide: float = 0
    gain: float = 0


class Effect(Recipe, frozen=True):
    loudness: float
    gap: float
    layers: tuple[Layer, ...]
    takes: tuple[float, ...] = (0,)
    reverb: float = 0


class Player(Recipe, frozen=True):
    instrument: str
    gain: float
    pan: float = 0
    lowest: str = "C4"


class Section(Recipe, frozen=True):
    chords: str
    play: dict[str, str]


class Score(Recipe, frozen=True):
    key: str
    tempo: float
    beats: int
    loudness: float
    reverb: float
    players: dict[str, Player]
    lines: dict[str, str]
    sections: tuple[Section, ...]
    swing: float = 0


class Room(Recipe, frozen=True):
    seconds: float
    delay: float
    brightness: float


class Touch(Recipe, frozen=True):
    soft_hit: float
    off_beat: float
    unevenness: float


class Mix(Recipe, frozen=True):
    effect_channels: int
    cross_fade: float
    loudness_window: float
    chamber: Room
    hall: Room
    touch: Touch


@cache
def instruments() -> dict[str, Instrument]:
    return msgspec.convert(_read("instruments.toml"), dict[str, Instrument])


@cache
def effects() -> dict[str, Effect]:
    tables = [_read(f"effects/{name}.toml") for name in EFFECT_FILES]
    return msgspec.convert(dict(chain.from_iterable(map(dict.items, tables))), dict[str, Effect])


def effect_or(name: str, fallback: str, recorded: Collection[str] = ()) -> str:
    """`name` if there is such an effect, or else `fallback`: a mod's entry may have none."""
    return name if name in effects() or name in recorded else fallback


@cache
def scores() -> dict[str, Score]:
    return msgspec.convert(_read("music.toml"), dict[str, Score])


@cache
def mix() -> Mix:
    return msgspec.convert(_read("mix.toml"), Mix)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))
