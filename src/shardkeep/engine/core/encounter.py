"""A bounded piece of a campaign, started in the middle: one fight, or one stretch of road.

Each campaign's `encounter.py` adds the hero, the place, the enemies and how it ends. The game that
it starts is a game like any other: it saves, resumes, clones and replays.
"""

from typing import Literal

import msgspec

from shardkeep.engine.content.mods import Mod


class Encounter(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Plain data, with no reference to a file or another game."""

    seed: int = 0
    mode: str | None = None  # by default the campaign's first
    mods: list[Mod] = []  # the content, laid over the campaign's own


class Result(msgspec.Struct, frozen=True, kw_only=True):
    """How an encounter went. A campaign adds whatever else the hero carries out of it."""

    ending: Literal["victory", "defeat", "withdrawal", "time"]
    health: float  # what the hero has left, as the player would read it
    gold: int  # what he holds now
    kills: dict[str, int]  # by kind
