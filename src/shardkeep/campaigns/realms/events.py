"""What happens in Realms. A `target` or `source` is a mob's id, 0 for the hero or -1 for nobody."""

from typing import Literal

from shardkeep.campaigns.realms.space.shapes import Shape
from shardkeep.campaigns.realms.state import Cause, CauseCount, TradeAction
from shardkeep.engine.core.messages import Event
from shardkeep.engine.formats.save import Outcome


class Ticked(Event, frozen=True):
    tick: int


class Attacked(Event, frozen=True):
    kind: str
    shape: Shape  # of a fan of shots, the middle lane
    family: str
    attack: str
    charge: float  # from 0 to 1; an attack that needs none has 1
    is_special: bool


class Charging(Event, frozen=True):
    """The hero has begun to raise or draw his weapon."""

    kind: str
    attack: str
    ticks: int  # until the charge is full


class Jumped(Event, frozen=True):
    """A bolt has left the mob that it hit, at this point, for another."""

    x: float
    y: float
    target: int


class Staggered(Event, frozen=True):
    target: int
    ticks: int


class Dodged(Event, frozen=True):
    pass


class Damaged(Event, frozen=True):
    target: int
    source: int
    amount: int
    health: int
    cause: Cause
    debuff: str | None = None  # set for a debuff's tick, which is not a hit


class Healed(Event, frozen=True):
    target: int
    amount: int
    health: int
    source: int | None = None  # a healer


class Shielded(Event, frozen=True):
    """The hit that follows was weakened by another mob's shield."""

    target: int
    source: int


class Summoned(Event, frozen=True):
    source: int
    targets: list[int]


class Afflicted(Event, frozen=True):
    target: int
    debuff: str
    level: int


class Resisted(Event, frozen=True):
    target: int
    debuff: str


class Died(Event, frozen=True):
    target: int
    kind: str
    name: Cause | None  # the ids that a mob's name is made from


class Woke(Event, frozen=True):
    target: int


class WoundUp(Event, frozen=True):
    source: int
    move: str


class Interrupted(Event, frozen=True):
    target: int


class Struck(Event, frozen=True):
    source: int
    move: str
    cause: Cause
    shapes: list[Shape]


class Crashed(Event, frozen=True):
    target: int


class Enraged(Event, frozen=True):
    target: int


class Sealed(Event, frozen=True):
    pass


class GateOpened(Event, frozen=True):
    room: int


class Gained(Event, frozen=True):
    what: Literal["gold", "experience", "item"]
    amount: int = 1
    kind: str | None = None
    id: int | None = None


class LevelledUp(Event, frozen=True):
    level: int


class Opened(Event, frozen=True):
    kind: str
    x: float
    y: float


class Found(Event, frozen=True):
    """A mob or a chest has left an item on the ground."""

    kind: str
    x: float
    y: float
    is_prize: bool


class Overflowed(Event, frozen=True):
    """An item stays on the ground for want of room."""

    kind: str


class Dropped(Event, frozen=True):
    kind: str
    count: int


class Abandoned(Event, frozen=True):
    """An item has gone from the ground to the lost and found."""

    kind: str
    count: int


class Reclaimed(Event, frozen=True):
    kind: str
    count: int


class Drank(Event, frozen=True):
    kind: str


class Equipped(Event, frozen=True):
    id: int
    kind: str


class Unequipped(Event, frozen=True):
    id: int
    kind: str


class Arranged(Event, frozen=True):
    section: str


class Bought(Event, frozen=True):
    kind: str
    price: int
    count: int


class Sold(Event, frozen=True):
    kind: str
    price: int
    count: int


class Upgraded(Event, frozen=True):
    section: str
    level: int
    price: int


class TradeUndone(Event, frozen=True):
    trade: TradeAction
    kind: str  # an item's, or the section that was upgraded
    price: int
    count: int


class Unlocked(Event, frozen=True):
    stage: str
    portal: int


class Cleared(Event, frozen=True):
    stage: str
    is_first: bool


class Defeated(Event, frozen=True):
    stage: str
    cause: Cause
    gold: int  # lost
    wounds: list[CauseCount]


class Arrived(Event, frozen=True):
    region: str
    stage: str | None


class Ended(Event, frozen=True):
    outcome: Outcome
