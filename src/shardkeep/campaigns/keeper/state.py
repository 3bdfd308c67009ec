"""Everything that changes during a game of Keeper. This is the save format.

It is a tree, so it can do without the cycle collector, and `gc=False` makes fields quicker to set.
"""

from typing import Literal

import msgspec

from shardkeep.campaigns.keeper.specs import MinigameName

HERO = 0  # the hero's id; enemies' ids count up from 1 in each battle
BattleEnd = Literal["victory", "defeat", "fled", "escaped"]  # escaping costs nothing (K18)


class Item(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    tier: str | None = None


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
    dies_with: int | None = None
    items: list[Item] = []  # the hero's, while it holds them


class Battle(msgspec.Struct, omit_defaults=True, gc=False):
    location: str
    kit: list[Item]  # the items that count now, oldest first
    health: int = 0
    max_health: int = 0
    enemies: list[Enemy] = []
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
    killer: str | None = None
    coins_won: int = 0
    news: list[str] = []  # for the report


class Report(msgspec.Struct, frozen=True):
    """How the last battle ended."""

    end: BattleEnd
    killer: str | None
    coins: int
    news: list[str] = []  # what else came of it, in sentences


class Tally(msgspec.Struct, gc=False):
    battles: int = 0
    turns: int = 0
    defeats: dict[str, int] = {}  # by killer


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
