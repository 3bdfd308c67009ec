"""Saga's own commands. Each phase also takes some of its campaign's: see `game.RULES`."""

from shardkeep.engine.core.messages import Command


class Pick(Command, frozen=True):
    """Take one of the open offer's options, counted from 0."""

    option: int


class Raid(Command, frozen=True):
    lair: int  # the building's id


class Withdraw(Command, frozen=True):
    """Leave a raid between two waves, with no prize."""


class OpenGate(Command, frozen=True):
    """End the dusk, and face the night's boss."""


class Drink(Command, frozen=True):
    pass


class UseShard(Command, frozen=True):
    kind: str


class SoundHorn(Command, frozen=True):
    """Rouse every building within reach, in a battle on the road or at the Gate."""


class Guard(Command, frozen=True):
    pass


class Special(Command, frozen=True):
    """The weapon's special at the Gate. A raid's is part of `tick`, and the road's is automatic."""

    target: int
