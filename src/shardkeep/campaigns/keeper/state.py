"""Everything that changes during a game of Keeper. This is the save format.

It is a tree, so it can do without the cycle collector, and `gc=False` makes fields quicker to set.
"""

from typing import Annotated, Literal

import msgspec

from shardkeep.campaigns.keeper.content.schema import LONGEST_MINIGAME, MinigameName

HERO = 0  # the hero's id; enemies' ids count up from 1 in each battle
# Escaping costs nothing (K18), and only an encounter can run out of time.
BattleEnd = Literal["victory", "defeat", "fled", "escaped", "time"]
How = Literal[
    "enemy", "blast", "death", "thorns",  # `kind` is an enemy
    "location", "own_attack", "reflected", "free_heal",  # `kind` is a location
    "shard", "broken_shard",  # `kind` is a shard
    "item", "hero", "heal", "heros_heal", "poison", "shards", "dread", "flight",
    "flames", "bursting", "absorbing", "taken_items", "returned_items",
    "unmatched",  # `kind` is a name in a migrated save that matches no content
]  # fmt: skip
OF_AN_ENEMY: tuple[How, ...] = ("enemy", "blast", "death", "thorns")
OF_A_LOCATION: tuple[How, ...] = ("location", "own_attack", "reflected", "free_heal")
OF_A_SHARD: tuple[How, ...] = ("shard", "broken_shard")
Seconds = Annotated[float, msgspec.Meta(ge=0, le=LONGEST_MINIGAME)]
Currency = Literal["coins", "tokens"]


class Item(msgspec.Struct, frozen=True, omit_defaults=True, cache_hash=True):
    kind: str
    tier: str | None = None


class PartyMember(msgspec.Struct, frozen=True, omit_defaults=True):
    """An enemy that a battle opened with, and that a player who flees will meet again."""

    kind: str
    quirk: str | None = None
    is_summoned: bool = False
    has_paid: bool = False  # it died before the player fled, and drops nothing again


class Trade(msgspec.Struct, frozen=True):
    """A purchase that can still be undone: an item for coins, or a shard for tokens."""

    kind: str
    price: int
    currency: Currency
    slot: int = 0  # where the item stood in the stock
    copies: int = 1


class Source(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Who or what did something, or had something done to it. `text.names` gives its name."""

    how: How
    kind: str | None = None
    quirk: str | None = None
    item: Item | None = None  # the item itself, or the one that an enemy is named after

    @property
    def id(self) -> str:
        """Such as `blast:goblin:explosive`."""
        item = (self.item.kind, self.item.tier) if self.item else ()
        return ":".join(filter(None, (self.how, self.kind, self.quirk, *item)))


class News(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line of the report on a battle."""

    what: Literal[
        "item", "shard", "shard_missed", "shard_for_sale", "tokens", "changed", "level",
        "little_pay", "may_fall", "fell", "unmatched",
    ]  # fmt: skip
    kind: str = ""  # of the item or shard; or a sentence in a migrated save that matches nothing
    tier: str | None = None
    amount: int = 0  # the number in its sentence: tokens, a level, a percent, defeats or a stage
    gains: tuple[int, int, int] = (0, 0, 0)  # the HP, Attack and Heal that the level added


class Wound(msgspec.Struct, omit_defaults=True, gc=False):
    """All the health that the hero has lost to one source in one battle."""

    source: Source
    amount: int = 0
    is_masked: bool = False


class PuzzleAnswer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: Annotated[str, msgspec.Meta(max_length=5)]
    seconds: Seconds = 0.0  # on the puzzle's clock, when it was given


class PuzzleProgress(msgspec.Struct, frozen=True):
    """How far the player has come in the mini-game that waits for its score."""

    is_timed: bool
    seconds: Seconds
    answers: list[PuzzleAnswer]


class Intent(msgspec.Struct, omit_defaults=True, gc=False):
    """What an enemy will do this turn: its attack, if it has one, and then its moves."""

    damage: int | None = None
    moves: list[str] = []  # keys of its behaviours
    subject: str | None = None  # the shard it has picked


class Enemy(msgspec.Struct, omit_defaults=True, gc=False):
    id: int
    kind: str
    stage: int  # the one it is scaled to
    health: int
    max_health: int
    damage: int
    dodge: int
    coins: int
    number: int = 0  # from 1: what the player calls it, whoever else comes or goes
    quirk: str | None = None
    is_summoned: bool = False
    intent: Intent | None = None
    turns: int = 0  # intents rolled before the current one
    buff: int = 0  # percent added to its damage
    hits: int = 0  # taken from the hero's Attacks
    is_slain: bool = False  # by an Attack
    has_split: bool = False
    has_revived: bool = False
    has_paid: bool = False  # in an earlier battle, from which the player fled
    dies_with: int | None = None
    items: list[Item] = []  # the hero's, while it holds them

    def as_source(self, how: How = "enemy") -> Source:
        return Source(how, self.kind, self.quirk, self.items[0] if self.items else None)


class Battle(msgspec.Struct, omit_defaults=True, gc=False):
    location: str
    kit: list[Item]  # the items that count now, oldest first
    health: int = 0
    max_health: int = 0
    enemies: list[Enemy] = []
    is_rematch: bool = False  # against a party that the player fled from
    party_ids: list[int] = []  # of the enemies that it opened with, in order
    last_id: int = HERO
    boss: str | None = None
    act: int = 0  # the Keeper's stage, from 1; 0 in any other battle
    is_hopeless: bool = False
    # The turn:
    turn: int = 0  # 0 also when a fresh first turn is due
    actions: int = 0
    next_actions: int | None = None
    queue: list[int] = []  # the enemies that have yet to act
    minigame: MinigameName | None = None  # waiting for its score
    puzzle: PuzzleProgress | None = None  # once the player has begun that mini-game
    score: float | None = None
    has_repeated: bool = False
    has_healed: bool = False
    # The hero's condition:
    heals: int = 0
    poison: int = 0
    attack_percent: int = 100
    vigour: int = 1  # multiplies maximum health
    last_target: int | None = None
    streak: int = 0  # Attacks in a row on the last target
    shattered: list[str] = []
    taken: list[Item] = []  # by the Keeper, and not yet dealt out
    prizes: list[Item] = []  # kept only on victory
    killer: Source | None = None
    coins_won: int = 0
    news: list[News] = []  # for the report


class Report(msgspec.Struct, frozen=True):
    """How the last battle ended."""

    end: BattleEnd
    killer: Source | None
    coins: int
    news: list[News] = []  # what else came of it


class Defeats(msgspec.Struct, gc=False):
    killer: Source
    count: int


class Tally(msgspec.Struct, gc=False):
    battles: int = 0
    turns: int = 0
    defeats: list[Defeats] = []


class EncounterState(msgspec.Struct, gc=False):
    """The limits of a game that is a single battle, and what its result needs."""

    can_flee: bool
    turn_limit: int | None
    is_out_of_time: bool = False
    kills: dict[str, int] = {}  # by kind
    health: int = 0  # what the hero had when it ended


class State(msgspec.Struct, gc=False):
    location: str
    coins: int
    tokens: int = 0
    stage: int = 1
    level: int = 0
    checkpoint: int = 1
    items: list[Item] = []  # oldest first
    shards: list[str] = []
    stock: list[Item] = []
    next_boss: str | None = None
    beaten: list[str] = []
    witnessed: list[str] = []  # enemies whose secret the player has seen
    battle: Battle | None = None
    report: Report | None = None
    tally: Tally = msgspec.field(default_factory=Tally)  # up to the Keeper's death
    won_on_stage: int | None = None
    party: list[PartyMember] = []  # of this location's battle, from its start until it is completed
    trades: list[Trade] = []  # since the last battle, oldest first
    wounds: list[Wound] | None = None  # of the latest battle; None if its start was not recorded
    encounter: EncounterState | None = None
    met: list[tuple[str, ...]] = []  # the members of the latest named parties, oldest first
    setbacks: int = 0  # defeats in a row on this stage, where they can cost it


THE_HERO = Source("hero")
