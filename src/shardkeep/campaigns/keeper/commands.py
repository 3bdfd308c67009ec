"""What a player can do in Keeper."""

from typing import Annotated

import msgspec

from shardkeep.engine.messages import Command


class Fight(Command, frozen=True):
    """Start the current stage's battle."""


class Challenge(Command, frozen=True):
    """Go through the Keeper's door."""


class Buy(Command, frozen=True):
    kind: str


class BuyShard(Command, frozen=True):
    kind: str


class Attack(Command, frozen=True):
    target: int


class Heal(Command, frozen=True):
    pass


class Flee(Command, frozen=True):
    pass


class Defend(Command, frozen=True):
    """Give the result of a mini-game."""

    score: Annotated[float, msgspec.Meta(ge=0, le=1)]
