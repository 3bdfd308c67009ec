"""The shapes of Realms' content tables. Distances are in tiles, and times in seconds."""

from typing import Annotated, Literal

from msgspec import Meta, field

from shardkeep.campaigns.realms.space.floor import WIDEST
from shardkeep.campaigns.realms.space.layout import Plan
from shardkeep.engine.content.loading import (
    Amount,
    Count,
    Entry,
    Percent,
    PositiveAmount,
    PositiveCount,
    Words,
)

TICKS_PER_SECOND = 60
TOP_SPEED = 100.0  # tiles a second, whatever multiplies it

Debuff = Literal["bleeding", "knockback", "element"]
Slot = Literal["head", "chest", "boots", "weapon"]
Section = Literal["armour", "weapon", "potion"]
Level = Annotated[int, Meta(ge=0, le=3)]  # I to III, or 0 for none
Share = Annotated[float, Meta(ge=0, le=1)]
Tiles = Annotated[float, Meta(ge=0, le=100)]
Speed = Annotated[float, Meta(ge=0.01, le=TOP_SPEED)]
Factor = Annotated[float, Meta(ge=0.01, le=100)]
Multiple = Annotated[float, Meta(ge=0, le=10)]
Few = Annotated[int, Meta(ge=0, le=1000)]
Phases = Annotated[list[Annotated[list[str], Meta(min_length=1)]], Meta(min_length=2, max_length=2)]


def ticks(seconds: float) -> int:
    return int(seconds * TICKS_PER_SECOND + 0.5)


def rounded(value: float) -> int:
    """The rulebook's "round": halves up, and at least 1."""
    return max(1, rounded_down(value + 0.5))


def rounded_down(value: float) -> int:
    """A float may miss a whole number by a hair."""
    return int(value + 1e-9)


class Armour(Entry, frozen=True):
    name: Words
    slot: Literal["head", "chest", "boots"]
    armour: PositiveCount
    level_req: PositiveCount
    cost: Count
    resist: Debuff | None = None
    resist_level: Level = 0


class Weapon(Entry, frozen=True):
    name: Words
    kind: Literal["melee", "ranged"]
    type: str
    damage: PositiveCount
    level_req: PositiveCount
    cost: Count
    reach_tiles: Tiles
    push_force: Tiles
    cooldown_s: PositiveAmount
    debuff: Debuff | None = None
    debuff_level: Level = 0
    top_grade: bool = False  # one of the design's figures, which no rule reads
    family: str | None = None  # by default, chosen by its type or its reach
    is_prize: bool = False  # never sold by a merchant, or found by chance


class Family(Entry, frozen=True):
    name: Words
    kind: Literal["melee", "ranged"]
    chain: Annotated[list[str], Meta(min_length=1)]  # of attacks
    special: str
    special_cooldown_s: PositiveAmount
    default_from_tiles: Tiles | None = None


class AttackSpec(Entry, frozen=True):
    """An arc, a shot's radius or `hits` of 0 is that of `rules.combat`."""

    name: Words
    strike: Literal["arc", "thrust", "dash", "slam", "burst", "shots"]
    damage_mult: Factor = 1.0
    push_mult: Multiple = 1.0
    reach_mult: Multiple = 1.0
    travel_tiles: Tiles = 0.0  # added to its reach
    travel_s: Multiple = 0.2  # of a dash
    rest_beats: Multiple = 1.0
    charge_beats: Multiple = 0.0
    tap_mult: Share = 1.0  # of its damage and push, with no charge at all
    walk_mult: Share = 1.0  # while it is charged
    stagger_s: Multiple = 0.0
    radius_tiles: Tiles = 0.0
    spread_deg: Annotated[float, Meta(ge=0, le=360)] = 0.0
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    speed_mult: Factor = 1.0
    hits: Few = 0
    jump_tiles: Tiles = 0.0
    jump_mult: Share = 1.0


class Potion(Entry, frozen=True):
    name: Words
    kind: str  # potions of one kind share a lock; `<debuff>_resistance` names what it resists
    level: Level
    colour: str
    cooldown_s: Amount
    cost: Count
    pouch_max: PositiveCount
    duration_s: Amount = 0.0
    damage_bonus: Count = 0
    speed_mult: Factor = 1.0
    heal: Count = 0
    resist_levels: Level = 0


ItemSpec = Armour | Weapon | Potion


class DebuffLevel(Entry, frozen=True):
    tick_damage: Count = 0
    tick_interval_s: PositiveAmount = 1.0
    duration_s: Amount = 0.0
    speed_mult: Factor = 1.0
    damage_mult: Factor = 1.0
    push_mult: Factor = 1.0


class DebuffSpec(Entry, frozen=True):
    name: Words
    levels: Annotated[list[DebuffLevel], Meta(min_length=3, max_length=3)]


class HeroLevel(Entry, frozen=True):
    max_health: PositiveCount
    xp_total: Count


class UpgradeLevel(Entry, frozen=True):
    slots: Annotated[int, Meta(ge=1, le=64)]
    level_req: PositiveCount
    cost: Count


class Upgrades(Entry, frozen=True):
    name: Words
    levels: Annotated[list[UpgradeLevel], Meta(min_length=1)]


class Size(Entry, frozen=True):
    radius_tiles: Annotated[float, Meta(ge=0.1, le=WIDEST)]
    drop_chance: Share


class Tier(Entry, frozen=True):
    size: str
    gold: Count
    xp: Count
    trigger_tiles: Tiles
    chase_tiles: Tiles
    first_level: Count = 0  # one of the design's figures, which no rule reads


class MobSpec(Entry, frozen=True):
    tier: str
    health: PositiveCount
    armour: Percent
    speed_tiles_s: Speed
    recovery: Factor
    damage: Amount
    attack: Literal["melee", "ranged"]
    reach_tiles: Tiles
    push_force: Tiles
    cooldown_s: Amount
    move: str = "chaser"
    name: Words = ""  # where a region's cast leaves it out; its drawing is then named by its id
    resist: Debuff | None = None
    resist_level: Level = 0
    debuff: Debuff | None = None
    debuff_level: Level = 0


class Role(Entry, frozen=True):
    """What a mob is called in one region, and how it looks there."""

    name: Words
    sprite: str


class MoveSpec(Entry, frozen=True):
    strike: Literal["arc", "shots", "dash", "circle", "rain"]
    windup_s: PositiveAmount
    recover_s: Amount = 0.0
    walk_mult: Factor = 1.0
    start_tiles: Tiles = 0.0
    damage_mult: Factor = 1.0
    radius_tiles: Tiles = 0.0
    travel_tiles: Tiles = 0.0
    travel_tiles_s: Speed = 1.0
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    spread_deg: Annotated[float, Meta(ge=0, le=360)] = 0.0


class Shield(Entry, frozen=True):
    radius_tiles: Tiles
    damage_mult: Share


class Heal(Entry, frozen=True):
    radius_tiles: Tiles
    period_s: PositiveAmount
    share: Share  # of each mob's full health


class Summon(Entry, frozen=True):
    size: str
    period_s: PositiveAmount
    count: Annotated[int, Meta(ge=1, le=20)]
    most: Annotated[int, Meta(ge=1, le=20)]  # alive at once


class Elite(Entry, frozen=True):
    name: Words
    size: str
    health_mult: Factor = 1.0
    speed_mult: Factor = 1.0
    rest_mult: Factor = 1.0  # of its cooldown, and of the time it stands after a strike
    armour: Percent = 0.0  # added to its own
    move: str | None = None
    last_move: str | None = None
    reward_mult: Factor = 1
    always_drops: bool = True
    shield: Shield | None = None
    heal: Heal | None = None
    summon: Summon | None = None


class HazardSpec(Entry, frozen=True):
    name: Words
    at: Literal["vents", "turrets", "hero"]
    move: str
    period_s: PositiveAmount
    damage: Amount
    push_force: Tiles
    debuff: Debuff | None = None


class ChestSpec(Entry, frozen=True):
    per_plain_stage: Few
    per_boss_stage: Few
    gold_min: Count
    gold_max: Count


class Difficulty(Entry, frozen=True):
    name: Words
    level: Level


class Region(Entry, frozen=True):
    name: Words
    theme: Debuff
    item_chests: Few
    boss: str
    boss_phases: Phases
    gold_mult: Factor = 1.0
    drop_mult: Factor = 1.0
    xp_mult: Factor = 1.0
    hub_requires: str | None = None


class Hub(Entry, frozen=True):
    name: Words
    tiles: str


class Map(Entry, frozen=True):
    name: Words
    region: str
    layout: Literal["pillars", "corridors", "glades", "pits"]
    rooms: Annotated[list[Plan], Meta(min_length=3, max_length=16)]


class Draw(Entry, frozen=True):
    tier: str
    count: Few
    scale: Factor


class BossFight(Entry, frozen=True):
    health: PositiveCount
    damage: Amount
    modifier_level: Level
    gold: Count
    xp: Count
    prize: str | None = None  # what it drops, unless the hero owns one


class Stage(Entry, frozen=True):
    map: str
    difficulty: str
    about: Words
    level_req: PositiveCount
    mobs: dict[str, Draw]  # by size, or any other label
    health_mult: Factor
    damage_mult: Factor
    requires: str | None = None
    elites: list[str] = []
    hazards: list[str] = []
    prize: str | None = None  # what the first elite drops, until the stage has been cleared
    boss: BossFight | None = None
    boss_phases: Phases | None = None


class HeroRules(Entry, frozen=True):
    level: PositiveCount
    gold: Count
    equipped: list[str]
    carried: list[str]
    pouch: str
    pouch_count: Count
    speed: Speed
    dodge_tiles: Tiles
    dodge_s: PositiveAmount
    dodge_cooldown_s: Amount
    level_up_heals: Share
    recovery: Factor
    death_costs: Share


class CombatRules(Entry, frozen=True):
    arc_deg: Annotated[float, Meta(ge=0, le=360)]
    shot_radius: Tiles
    shot_speed: Speed
    shot_hits: PositiveCount
    cooldown_mult: Factor
    grace_s: Amount
    resistance_cap: Level
    push_s: Annotated[float, Meta(ge=0.02, le=10)]
    push_mult: Share
    spare_resistance_mults: tuple[Factor, Factor, Factor]
    armour_cap: Annotated[int, Meta(ge=0, le=100)]
    view: tuple[Tiles, Tiles]
    chain_s: Amount = 0.5


class ItemRules(Entry, frozen=True):
    potion_stack: PositiveCount
    sale_share: Share
    magnet_tiles: Tiles
    magnet_speed: Speed
    touch_tiles: Tiles
    use_tiles: Tiles
    most_on_ground: PositiveCount = 24
    sorts_by_effect: bool = True


class MobRules(Entry, frozen=True):
    theme_weight: PositiveCount
    pack_size: PositiveCount
    alarm_tiles: Tiles
    patience_s: Amount
    ranged_range_mult: Factor
    crash_recover_mult: Factor
    rain_interval_s: Annotated[float, Meta(ge=0.02, le=10)]
    boss_speed_mult: Factor
    boss_phase_share: Share
    boss_skip_s: Amount
    stragglers: Count = 2
    has_gates: bool = True
    spacing_tiles: Tiles = 0.45
    steers_by_grid: bool = False


class RewardRules(Entry, frozen=True):
    xp_mult: Amount
    gold_mult: Amount
    elite_mult: Factor
    groups: dict[Literal["armour", "melee", "ranged", "potion"], Count]
    level_reqs: PositiveCount
    lowest_ceiling: Count
    levels_ahead: Count
    base_weight: PositiveCount
    favoured: dict[Literal["melee", "ranged"], list[Debuff]]
    rolls_for_elites: bool = True


class AdviceRules(Entry, frozen=True):
    resistance_points: dict[Debuff, Amount] = {}
    theme_mult: Factor = 1.0


class Rules(Entry, frozen=True):
    hero: HeroRules
    combat: CombatRules
    items: ItemRules
    mobs: MobRules
    rewards: RewardRules
    advice: AdviceRules = field(default_factory=AdviceRules)


class Tables(Entry, frozen=True):
    rules: Rules
    armour: dict[str, Armour]
    weapons: dict[str, Weapon]
    families: dict[str, Family]
    attacks: dict[str, AttackSpec]
    potions: dict[str, Potion]
    debuffs: dict[str, DebuffSpec]
    levels: dict[str, HeroLevel]
    upgrades: dict[str, Upgrades]
    sizes: dict[str, Size]
    tiers: dict[str, Tier]
    mobs: dict[str, MobSpec]
    casts: dict[str, dict[str, Role]]  # by region, then by mob
    moves: dict[str, MoveSpec]
    elites: dict[str, Elite]
    hazards: dict[str, HazardSpec]
    chests: dict[str, ChestSpec]
    difficulties: dict[str, Difficulty]
    regions: dict[str, Region]
    hubs: dict[str, Hub]  # by region
    maps: dict[str, Map]
    stages: dict[str, Stage]
