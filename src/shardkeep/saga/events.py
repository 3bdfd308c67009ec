"""What can happen in Saga, besides the events of the campaign whose rules are running."""

from typing import Literal

from shardkeep.engine.core.messages import Event
from shardkeep.engine.formats.save import Outcome
from shardkeep.saga.state import Occasion, Option, Phase

Status = Literal[
    "bleed", "burn", "strain", "stagger", "trance", "guard", "empower", "aegis", "echo",
]  # fmt: skip


class PhaseBegan(Event, frozen=True):
    phase: Phase
    act: int


class Offered(Event, frozen=True):
    occasion: Occasion


class Picked(Event, frozen=True):
    occasion: Occasion
    option: Option


class Fired(Event, frozen=True):
    """A relic, building, weapon, shard or creature has acted. What it did follows."""

    source: str
    owner: int  # a fighter's id, or a building's
    targets: list[int]


class StatusChanged(Event, frozen=True):
    target: int
    status: Status
    amount: int  # what it now stands at; 0 when it has ended


class Absorbed(Event, frozen=True):
    """Some or all of a blow was stopped."""

    target: int
    amount: int
    by: Literal["guard", "aegis", "block"]


class GoldChanged(Event, frozen=True):
    amount: int
    at: int  # the fighter or building that it came from, or went to


class FlasksChanged(Event, frozen=True):
    amount: int


class Raised(Event, frozen=True):
    building: int
    tier: int


class Combined(Event, frozen=True):
    building: int
    neighbour: int
    recipe: str


class Planted(Event, frozen=True):
    """The Keeper has built this lair."""

    building: int


class HornSounded(Event, frozen=True):
    pass


class Lured(Event, frozen=True):
    """The horn has drawn it along the road, into the battle."""

    target: int
    place: int


class Roused(Event, frozen=True):
    """The hero has run up to it in a raid, or sounded his horn. What it did follows."""

    building: int


class Wrecked(Event, frozen=True):
    building: int
    by: int


class BrokeThrough(Event, frozen=True):
    """An enemy has left the battle, and marches on behind the hero."""

    target: int


class Escaped(Event, frozen=True):
    """An enemy has left the road, with whatever it carried, or has fled from a raid."""

    target: int


class RelicTaken(Event, frozen=True):
    kind: str
    by: int  # the body that it was given; NOBODY for the tithe


class RelicReturned(Event, frozen=True):
    kind: str
    by: int


class RelicWielded(Event, frozen=True):
    """In the yard the Keeper has taken up this tithe, and called the wave that has just begun."""

    kind: str
    by: int


class ShardWon(Event, frozen=True):
    kind: str


class WaveBegan(Event, frozen=True):
    wave: int
    waves: int  # in a lair, the last brings the chief


class WaveEnded(Event, frozen=True):
    wave: int


class Emerged(Event, frozen=True):
    """An enemy has entered a raid's arena."""

    target: int


class SoldierJoined(Event, frozen=True):
    """A soldier has joined in a raid or at the Gate. The road uses Loop's events for soldiers."""

    soldier: int


class SoldierStruck(Event, frozen=True):
    soldier: int
    target: int


class SoldierHealthChanged(Event, frozen=True):
    soldier: int
    amount: int
    health: int  # he has fallen if it is 0


class RaidEnded(Event, frozen=True):
    ending: Literal["victory", "withdrawal"]
    lairs: list[int]


class Enraged(Event, frozen=True):
    """At the Gate, an enemy has gone over to its later moves."""

    target: int


class Riposted(Event, frozen=True):
    """A perfect defence strikes back, or a Guard that stopped a blow whole."""

    target: int


class MoveMade(Event, frozen=True):
    target: int
    move: str  # its key among the creature's moves


class Ended(Event, frozen=True):
    outcome: Outcome
