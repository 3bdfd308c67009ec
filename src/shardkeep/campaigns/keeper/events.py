"""What can happen in Keeper. `name` and `cause` are as the player reads them.

A number that K23 masks is `None`.
"""

from typing import Literal

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.state import BattleEnd, Currency
from shardkeep.engine.core.messages import Event
from shardkeep.engine.formats.save import Outcome


class BattleStarted(Event, frozen=True):
    location: str


class Spawned(Event, frozen=True):
    target: int
    name: str
    kind: str
    number: int
    health: int | None
    max_health: int | None
    cause: str | None  # None for the party that a battle starts with


class Spoke(Event, frozen=True):
    name: str
    kind: str
    text: str
    occasion: Literal["entrance", "death"]


class TurnStarted(Event, frozen=True):
    turn: int


class Damaged(Event, frozen=True):
    target: int
    name: str
    cause: str
    amount: int | None
    health: int | None
    source: int | None = None  # the attacker; None when health is lost and not attacked


class Healed(Event, frozen=True):
    target: int
    name: str
    cause: str
    amount: int | None
    health: int | None


class Resized(Event, frozen=True):
    """Maximum health has changed, and perhaps health with it."""

    target: int
    name: str
    cause: str
    health: int | None
    max_health: int | None


class Missed(Event, frozen=True):
    target: int
    source: int
    name: str  # of the enemy
    how: Literal["dodged", "blocked", "missed"]


class Affected(Event, frozen=True):
    """Anything else worth a line in the log."""

    target: int | None
    effect: str
    text: str


class Died(Event, frozen=True):
    target: int
    name: str
    kind: str


class Vanished(Event, frozen=True):
    target: int
    name: str
    cause: str


class DefenceNeeded(Event, frozen=True):
    source: int
    minigame: MinigameName


class Defended(Event, frozen=True):
    score: float
    percent: int  # of the damage that gets through


class Gained(Event, frozen=True):
    what: Literal["coins", "tokens", "item", "shard"]
    amount: int = 1
    kind: str | None = None
    name: str | None = None


class Bought(Event, frozen=True):
    kind: str
    name: str
    price: int


class TradeUndone(Event, frozen=True):
    kind: str
    price: int
    currency: Currency


class BattleEnded(Event, frozen=True):
    end: BattleEnd
    killer: str | None


class Ended(Event, frozen=True):
    outcome: Outcome
