"""Everything that a game of Realms saves. A moment in time is a value of `State.tick`."""

from typing import Literal

from msgspec import Struct, field

from shardkeep.campaigns.realms.content.schema import Debuff, Section, Slot
from shardkeep.campaigns.realms.space.shapes import Shape
from shardkeep.engine.formats.save import Outcome

HERO, NOBODY = 0, -1  # ids; hazards and corpses strike as nobody
Mode = Literal["asleep", "chasing", "winding", "charging", "recovering", "returning"]
TradeAction = Literal["buy", "sell", "upgrade"]


class Cause(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """What deals a blow: an entry of a content table.

    An old save may name something that the content lacks. That is `unknown`, with the name as kind.
    """

    table: Literal["weapons", "debuffs", "hazards", "mobs", "unknown"]
    kind: str
    region: str = ""  # a mob has another name in each
    elite: str | None = None

    @property
    def id(self) -> str:
        return ":".join(filter(None, (self.table, self.kind, self.region, self.elite)))


class CauseCount(Struct):
    cause: Cause
    count: int


def add_count(counts: list[CauseCount], cause: Cause, amount: int) -> None:
    for entry in counts:
        if entry.cause == cause:
            entry.count += amount
            return
    counts.append(CauseCount(cause, amount))


class Item(Struct):
    id: int
    kind: str
    count: int = 1


class Flask(Struct):
    """An assigned slot of the pouch, which may have run dry."""

    kind: str
    count: int = 0


class Buff(Struct):
    potion: str
    ends: int


class Affliction(Struct):
    level: int
    ends: int
    next_tick: int
    source: int


class Slide(Struct):
    """A push or a dodge under way."""

    dx: float
    dy: float
    step: float
    ticks: int


class Blow(Struct, frozen=True):
    source: int
    cause: Cause
    damage: float  # before the target's armour
    push_force: float
    debuff: Debuff | None = None
    level: int = 0
    stagger: int = 0  # ticks for which it stops a mob


class Charge(Struct, frozen=True):
    """An attack that the hero is holding back, to make it stronger."""

    attack: str
    weapon: int  # the item's id
    since: int
    full: int

    def share(self, now: int) -> float:
        return min(1.0, (now - self.since) / (self.full - self.since))


class Threat(Struct):
    """An attack that is being shown, and has not yet struck."""

    move: str
    shapes: list[Shape]
    blow: Blow
    since: int
    strikes: int


class Shot(Struct):
    x: float
    y: float
    dx: float
    dy: float
    step: float
    left: float  # tiles, to the end of its range or the first wall
    radius: float
    blow: Blow
    look: str  # the type of the hero's weapon, or else the move
    fired: int
    struck: list[int] = []
    attack: str | None = None  # the hero's
    hits: int = 0  # the most mobs that it hits, if not the rules' usual number


class Body(Struct, kw_only=True):
    id: int
    x: float
    y: float
    health: int
    afflictions: dict[Debuff, Affliction] = {}
    push: Slide | None = None


class Hero(Body, kw_only=True):
    level: int
    xp: int
    gold: int
    aim: int = 0
    bags: dict[Section, list[Item | None]] = {}
    worn: dict[Slot, int] = {}
    pouch: list[Flask | None] = []
    upgrades: dict[str, int] = {}  # the level of each section, and of the pouch
    buffs: dict[str, Buff] = {}  # by kind of potion
    locks: dict[str, int] = {}
    dodge: Slide | None = None
    dodge_ready: int = 0
    attack_ready: int = 0
    grace_ends: int = 0
    attacked: int = 0  # when he last struck
    chain: int = 0  # the place of his next attack in his weapon's chain
    charge: Charge | None = None
    special_ready: int = 0


class Mob(Body, kw_only=True):
    kind: str
    room: int
    home: tuple[float, float]
    elite: str | None = None
    carries: str | None = None
    mode: Mode = "asleep"
    until: int = 0  # when a wind-up or a recovery ends
    ready: int = 0  # when its next wind-up may begin
    provoked: int = 0  # when it was last hit, or last had the hero near
    vx: float = 0.0  # tiles a tick
    vy: float = 0.0
    threat: Threat | None = None
    charged: float = 0.0  # tiles
    has_hit: bool = False  # in this charge
    phase: int = 0  # a boss's
    turn: int = 0  # its place in that phase's moves
    move: str | None = None  # given by an encounter, in place of its own
    role_ready: int = 0  # when it may next heal or summon
    summoner: int | None = None  # the mob that called it up


class Loot(Struct):
    id: int
    kind: str
    count: int
    x: float
    y: float
    rests_until: int
    is_flying: bool = False
    is_shunned: bool = False  # the hero dropped it, and has not yet walked away
    is_refused: bool = False  # he has been told that it does not fit


class Chest(Struct):
    kind: str  # an id of chests.toml, or "item"
    room: int
    x: float
    y: float
    is_open: bool = False


class EmptiedSlot(Struct, frozen=True):
    index: int
    item: int  # the id of what it held


class Trade(Struct, frozen=True):
    """A purchase, a sale or an upgrade, with what it takes to undo it."""

    action: TradeAction
    kind: str  # an item's, or the section that was upgraded
    price: int  # for all of them
    count: int = 1
    worn_before: str | None = None  # the kind that was worn in the slot of a purchase
    emptied: EmptiedSlot | None = None  # by a sale


class Scene(Struct):
    """A hub, or one visit to a stage."""

    region: str
    stage: str | None = None
    mobs: list[Mob] = []
    shots: list[Shot] = []
    threats: list[Threat] = []  # those that no mob is holding
    loot: list[Loot] = []
    chests: list[Chest] = []
    room: int | None = None  # the hero's; none in a passage
    seen: list[int] = []  # rooms
    gate: int | None = None  # the room whose way on is barred
    since: int = 0  # when the hero arrived
    is_sealed: bool = False
    is_cleared: bool = False
    gold: int = 0
    wounds: list[CauseCount] = []  # health lost
    last_wound: Cause | None = None
    trades: list[Trade] = []  # of this visit to a hub, the latest last


class Tally(Struct):
    kills: int = 0
    defeats: list[CauseCount] = []
    clears: dict[str, int] = {}  # by stage


class Victory(Struct):
    tick: int
    level: int
    tally: Tally


class EncounterState(Struct):
    """How an encounter ends, and whether it has."""

    room: int  # the one to clear
    last_tick: int | None
    may_leave: bool
    kills: dict[str, int] = {}  # by kind
    ending: Literal["victory", "defeat", "withdrawal", "time"] | None = None
    health: int | None = None  # as he left the stage, if he has; a hub restores it

    @property
    def outcome(self) -> Outcome | None:
        """Won or lost. A withdrawal or a timeout has no outcome."""
        if self.ending == "victory":
            return "won"
        return "lost" if self.ending == "defeat" else None


class State(Struct):
    hero: Hero
    scene: Scene
    tick: int = 0
    next_id: int = 1
    portals: dict[str, list[int]] = {}  # the entrances unlocked, by stage
    tally: Tally = field(default_factory=Tally)
    victory: Victory | None = None
    lost_and_found: dict[str, int] = {}  # counts by kind, the latest arrival last
    encounter: EncounterState | None = None
