"""Everything that changes during a game of Saga. This is the save format.

It holds each campaign's own state while that campaign's rules are running. The road's lasts the
whole run, and keeps the buildings, the hand, the soldiers and, between fights, the hero's health.
"""

from typing import Literal

from msgspec import Struct, field

from shardkeep.campaigns.keeper.state import State as KeeperState
from shardkeep.campaigns.loop.state import State as LoopState
from shardkeep.campaigns.realms.state import State as RealmsState

HERO, NOBODY = 0, -1  # ids
FIRST_FIGHTER_ID = 1_000_000  # in a raid or at the Gate, above those of soldiers and buildings

Cell = tuple[int, int]
Phase = Literal["dawn", "day", "dusk", "raid", "night"]
FieldName = Literal["road", "raid", "gate"]
Occasion = Literal[
    "start", "trade", "boss", "card", "prize", "trophy", "spoils", "tithe", "temper", "replace"
]
OptionKind = Literal["relic", "card", "weapon", "boss", "ware", "gold", "leave"]
Step = Literal[
    "dawn", "trade", "boss", "day", "dusk", "spoils", "tithe", "yard", "march", "door", "victory",
]  # fmt: skip


class Held(Struct):
    """A relic at its level, or a weapon at its grade."""

    kind: str
    level: int = 1


class Hero(Struct):
    kind: str
    weapon: Held
    gold: int
    flasks: int = 0
    might: int = 0  # these three are what he has gained for good
    armour: int = 0
    vigour: int = 0
    relics: list[Held] = []
    shards: list[str] = []
    spent: list[str] = []  # the keys of the rules that have had their use for the day


class Affliction(Struct):
    """Bleed or Burn."""

    amount: int  # of damage, each beat
    beats: int
    source: str  # what last laid it on
    owner: int


class Fighter(Struct, omit_defaults=True):
    """What Saga knows of the hero or an enemy. Its health and place are the field's."""

    kind: str
    max_health: int = 0
    damage: int = 0
    tier: int = 1
    bleed: Affliction | None = None
    burn: Affliction | None = None
    hits: int = 0  # taken, up to 2
    strain: int = 0  # staggers taken, towards its poise
    staggered: int = 0  # beats left
    trance: int = 0  # beats left
    guard: int = 0
    empowered: int = 0  # percent added to its next blow
    aegis: int = 0  # blows that will be turned back
    echo: int = 0  # attacks or powers that will happen twice
    counts: dict[str, int] = {}  # by a rule's key
    cooldowns: dict[str, int] = {}  # beats left, by a rule's key or a power's id
    is_summoned: bool = False  # it pays nothing
    wields: list[Held] = []
    carries: Held | None = None  # a relic of the hero's, which its death returns
    gold: int = 0  # stolen, and likewise returned
    rounds: int = 0  # fought in its present battle on the road
    turn: int = 0  # its place in its cycle of moves
    is_enraged: bool = False
    misses_turn: bool = False


class Option(Struct, frozen=True, omit_defaults=True):
    what: OptionKind
    kind: str = ""
    amount: int = 1  # levels of a relic, grades of a weapon, or gold
    price: int = 0


class Offer(Struct):
    occasion: Occasion
    options: list[Option]
    incoming: Option | None = None  # the relic for which a slot must be freed


class Arrival(Struct, frozen=True):
    """A creature that will come onto the road as the next lap begins."""

    kind: str
    place: int
    tier: int = 1


class Land(Struct):
    road: list[Cell]  # in walking order, from the Castle
    plots: list[Cell]
    tiers: dict[int, int] = {}  # by building, where above the first
    wrecked: list[int] = []  # buildings that do nothing until dawn


class Ally(Struct):
    """Where a soldier stands in a raid."""

    id: int
    x: float
    y: float
    vx: float = 0.0  # tiles a tick
    vy: float = 0.0
    ready: int = 0  # the tick from which he may strike
    grace_ends: int = 0


class Volley(Struct, frozen=True):
    """A building's shot in flight."""

    building: int
    target: int
    fired: int
    lands: int


class Raid(Struct):
    realms: RealmsState
    centre: Cell  # of the arena, on the map
    lairs: list[int]  # none in the Castle's yard
    buildings: list[int]  # that take part
    waves: list[list[Arrival]]  # still to come; their `place` counts the arena's entrances
    wave_count: int
    plan: str | None = None  # the card whose `lair.raid` it follows
    flees_at: int | None = None  # the tick at which this wave gives up
    waiting: list[Arrival] = []  # of this wave
    next_spawn: int = 0
    rests_until: int | None = None  # between waves
    allies: list[Ally] = []
    volleys: list[Volley] = []
    visited: list[int] = []  # buildings, in this wave
    rearmed_at: dict[int, int] = {}  # the tick from which each building can strike again
    rousable_at: dict[int, int] = {}  # and that from which it can be roused again
    has_evaded: bool = False  # in this roll
    ending: Literal["victory", "withdrawal"] | None = None


class Gate(Struct):
    keeper: KeeperState
    buildings: list[int]  # that stand near the Castle, and take part
    guarded_turn: int = 0  # the last in which the hero took the Guard action
    enemies_turn: int = 0  # the last in which the enemies have begun to act
    covered_turn: int = 0  # the last in which a soldier took a blow for the hero


class Ruin(Struct, frozen=True):
    """A lair that fell."""

    kind: str
    cell: Cell


class Tally(Struct):
    ticks: int = 0  # of raids
    decisions: int = 0
    kills: dict[str, int] = {}
    dealt: dict[str, int] = {}  # by relic, card, weapon or shard, or to soldiers
    taken: dict[FieldName, int] = {}
    offered: dict[str, int] = {}  # by relic or card
    picked: dict[str, int] = {}
    raided: list[int] = []  # the tier of each lair that fell
    ruins: list[Ruin] = []
    recipes: list[str] = []
    most_soldiers_at_gate: int = 0


class State(Struct):
    hero: Hero
    rank: int
    land: Land
    road: LoopState
    twists: list[str] = []
    phase: Phase = "dawn"
    act: int = 0  # from 1; the one after the last is the Keeper's
    agenda: list[Step] = []  # what follows, once no offer is open
    offers: list[Offer] = []  # the last is open
    fighters: dict[int, Fighter] = {}
    boss: str | None = None  # tonight's
    lap: int = 0  # completed today
    meter: int = 0
    arrivals: list[Arrival] = []  # besides the lairs' own
    raids_left: int = 0
    has_horn: bool = False  # it has not been sounded in this lap, or at this Gate
    raid: Raid | None = None
    gate: Gate | None = None
    tithed: list[Held] = []
    escaped: list[Held] = []  # the relics whose bodies reached the Castle
    tally: Tally = field(default_factory=Tally)
    killer: str | None = None
    ending: Literal["won", "lost"] | None = None
