"""What can happen in Keeper, in ids and numbers. A number that an enemy hides is `None` (K23).

`text.public` turns these into the events of docs/api.md, in which `who` has become `name`.
"""

from typing import Literal

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.state import BattleEnd, Currency, Source
from shardkeep.engine.core.messages import Event
from shardkeep.engine.formats.save import Outcome


class BattleStarted(Event, frozen=True):
    location: str


class Spawned(Event, frozen=True):
    target: int
    who: Source
    kind: str
    number: int
    health: int | None
    max_health: int | None
    cause: Source | None  # None for the party that a battle starts with


class Spoke(Event, frozen=True):
    who: Source
    kind: str
    occasion: Literal["entrance", "death"]
    is_rare: bool = False  # the speech that now and then replaces the entrance


class TurnStarted(Event, frozen=True):
    turn: int


class Damaged(Event, frozen=True):
    target: int
    who: Source
    cause: Source
    amount: int | None
    health: int | None
    source: int | None = None  # the attacker; None when health is lost and not attacked


class Healed(Event, frozen=True):
    target: int
    who: Source
    cause: Source
    amount: int | None
    health: int | None
    source: int | None = None  # the enemy whose spell it is


class Resized(Event, frozen=True):
    """Maximum health has changed, and perhaps health with it."""

    target: int
    who: Source
    cause: Source
    health: int | None
    max_health: int | None


class Missed(Event, frozen=True):
    target: int
    source: int
    who: Source  # the enemy
    how: Literal["dodged", "blocked", "missed"]


class Affected(Event, frozen=True):
    """Anything else worth a line in the log."""

    target: int | None
    effect: str
    who: Source  # the enemy, location or item that it comes from
    amount: int = 0
    subject: str = ""  # the shard that is shattered, or the key of the behaviour that charges


class Died(Event, frozen=True):
    target: int
    who: Source
    kind: str


class Vanished(Event, frozen=True):
    target: int
    who: Source
    cause: Source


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
    who: Source | None = None  # the item or shard


class Bought(Event, frozen=True):
    kind: str
    who: Source
    price: int


class TokensChanged(Event, frozen=True):
    """Spare tokens were given up for the coins that are gained next."""

    amount: int


class TradeUndone(Event, frozen=True):
    kind: str
    price: int
    currency: Currency
    trade: Literal["buy"] = "buy"  # as in the other campaigns, where there are other trades


class BattleEnded(Event, frozen=True):
    end: BattleEnd
    killer: Source | None


class Ended(Event, frozen=True):
    outcome: Outcome
