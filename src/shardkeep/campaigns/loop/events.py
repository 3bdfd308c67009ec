"""What can happen in Loop. `target` and `source` are ids; amounts are in whole points."""

from typing import Literal

from shardkeep.campaigns.loop.state import Ending
from shardkeep.engine.core.messages import Event
from shardkeep.engine.formats.save import Outcome


class Walked(Event, frozen=True):
    x: int
    y: int


class CycleCompleted(Event, frozen=True):
    cycle: int


class Spawned(Event, frozen=True):
    target: int
    kind: str
    x: int
    y: int


class BattleStarted(Event, frozen=True):
    enemies: list[int]


class RoundStarted(Event, frozen=True):
    round: int


class BattleEnded(Event, frozen=True):
    pass


class Damaged(Event, frozen=True):
    target: int
    source: int
    amount: float
    health: float  # what is left
    critical: bool = False


class Blocked(Event, frozen=True):
    source: int


class Healed(Event, frozen=True):
    target: int
    source: int
    amount: float
    health: float


class Died(Event, frozen=True):
    target: int
    kind: str


class Revived(Event, frozen=True):
    kind: str  # the item that was consumed
    health: float


class Stunned(Event, frozen=True):
    source: int


class Entranced(Event, frozen=True):
    target: int


class Awoke(Event, frozen=True):
    target: int


class Infected(Event, frozen=True):
    target: int
    source: int
    successor: int  # the enemy that takes the target's place


class Recruited(Event, frozen=True):
    target: int


class Gained(Event, frozen=True):
    what: Literal["gold", "experience", "item", "card"]
    amount: int = 1
    kind: str | None = None  # of the item or card
    id: int | None = None


class Overflowed(Event, frozen=True):
    what: Literal["item", "card"]
    kind: str
    gold: int = 0  # what it paid; `Gained` events follow for both
    experience: int = 0


class Built(Event, frozen=True):
    id: int
    kind: str
    x: int
    y: int


class BuildUndone(Event, frozen=True):
    id: int
    kind: str
    x: int
    y: int
    card: int  # which is back in the hand


class Settled(Event, frozen=True):
    """Buildings or sales can no longer be undone."""

    what: Literal["build", "sell"]
    kinds: list[str]


class WoreOut(Event, frozen=True):
    id: int
    kind: str
    x: int
    y: int


class Equipped(Event, frozen=True):
    id: int
    kind: str


class Unequipped(Event, frozen=True):
    id: int
    kind: str


class Drank(Event, frozen=True):
    kind: str


class ShopOpened(Event, frozen=True):
    pass


class ShopClosed(Event, frozen=True):
    pass


class Bought(Event, frozen=True):
    kind: str
    price: int


class Sold(Event, frozen=True):
    kind: str
    price: int


class TradeUndone(Event, frozen=True):
    trade: Literal["buy", "sell"]
    kinds: list[str]
    price: int


class Ended(Event, frozen=True):
    outcome: Outcome | None
    cause: Ending
