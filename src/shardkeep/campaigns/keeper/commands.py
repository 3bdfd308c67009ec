"""What a player can do in Keeper."""

from typing import Annotated

import msgspec

from shardkeep.campaigns.keeper.state import PuzzleAnswer, Seconds
from shardkeep.engine.core.messages import Command


class Fight(Command, frozen=True):
    """Start the current stage's battle."""


class Challenge(Command, frozen=True):
    """Go through the Keeper's door."""


class Buy(Command, frozen=True):
    kind: str


class BuyShard(Command, frozen=True):
    kind: str


class UndoTrade(Command, frozen=True):
    """Take back the latest purchase made since the last battle, in either shop."""


class Attack(Command, frozen=True):
    target: int


class Heal(Command, frozen=True):
    pass


class Flee(Command, frozen=True):
    pass


class Defend(Command, frozen=True):
    """Give the result of a mini-game."""

    score: Annotated[float, msgspec.Meta(ge=0, le=1)]


class KeepPuzzle(Command, frozen=True):
    """Record how far the waiting mini-game has come, so that it resumes there. Bots need not."""

    is_timed: bool
    seconds: Seconds
    answers: list[PuzzleAnswer]
