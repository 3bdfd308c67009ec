"""The shape of Saga's content files. The numbers themselves are in content/*.toml.

Relics, cards, weapons, shards and creatures all say what they do in one language: a `Rule` is a
trigger, some conditions and an `Effect`, on behalf of its owner (docs/saga-rules.md).
"""

from typing import Annotated, Literal

from msgspec import Meta

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.engine.content.loading import Entry, PositiveAmount, Words

TOP_LEVEL = 3  # of a relic, and the top tier of a building
Number = Annotated[int, Meta(ge=-10_000, le=10_000)]
Whole = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Few = Annotated[int, Meta(ge=1, le=30)]
Tiles = Annotated[float, Meta(ge=0, le=30)]
# The same at every level, or one for each. msgspec 0.23 misreads a fixed tuple in such a union.
Levels = Number | Annotated[tuple[Number, ...], Meta(min_length=TOP_LEVEL, max_length=TOP_LEVEL)]
Names = Annotated[tuple[str, ...], Meta(min_length=1)]

Trigger = Literal[
    "begin", "beat", "dealing", "hit", "kill", "taking", "hurt", "evade", "heal", "overheal",
    "flask", "power", "stagger", "kindle", "ally_falls", "dying", "death",
    "volley", "step", "visit", "lap",  # a building's own
]  # fmt: skip
Condition = Literal[
    "bleeding", "burning", "staggered", "entranced", "unhurt", "untouched", "wounded",
    "lesser", "greater",
    "low", "healthy", "guarded", "alone", "escorted",  # these five are asked of the owner
]  # fmt: skip
Action = Literal[
    "hurt", "strike", "bleed", "rupture", "burn", "stagger", "trance", "execute", "shatter",
    "heal", "guard", "empower", "aegis", "echo", "hasten", "survive", "scale", "add",
    "gold", "steal", "flask", "might", "vigour", "recruit", "command", "summon",
]  # fmt: skip
Whom = Literal["target", "next", "near", "around", "random", "all", "self", "allies"]
Basis = Literal[
    "points", "might", "event", "overkill", "max_health", "guard", "bleed", "burn", "allies",
]  # fmt: skip
Stat = Literal[
    "might", "armour", "health", "damage", "healing", "block", "luck", "gold", "might_per_gold",
    "flasks", "flask_heal", "cooldowns", "bleed_cap", "burn", "weaken", "keeps_guard",
    "soldiers", "soldier_damage", "soldiers_evade", "buildings", "shared_hits",
]  # fmt: skip
Change = Literal[
    "lair_tier", "keeper_chooses", "flasks", "dawn_heal", "health", "gold", "prices", "raids",
    "relic_options", "creatures", "lesser_health", "chief_health", "boss_health", "enemy_damage",
]  # fmt: skip


def at_level(levels: Levels, level: int) -> int:
    return levels if isinstance(levels, int) else levels[level - 1]


class Effect(Entry, frozen=True, kw_only=True):
    do: Action
    to: Whom | None = None  # by default the target for what harms, and else the owner
    amount: Levels = 1
    of: Basis = "points"
    creature: str | None = None  # that it summons


class Rule(Effect, frozen=True, kw_only=True):
    on: Trigger
    when: tuple[Condition, ...] = ()
    by: str | None = None  # a card, within whose reach the hero must stand
    chance: Levels = 100
    every: Levels = 1
    cooldown: Whole = 0  # in beats
    once_a_day: bool = False
    also: tuple[Effect, ...] = ()


class Described(Entry, frozen=True, kw_only=True):
    name: Words
    text: Words = ""  # with a {placeholder} for each of its numbers


class Ability(Described, frozen=True, kw_only=True):
    rules: tuple[Rule, ...] = ()
    stats: dict[Stat, Levels] = {}


class Power(Described, frozen=True, kw_only=True):
    """What a button does."""

    cooldown: Positive
    effects: tuple[Effect, ...]


class Family(Entry, frozen=True, kw_only=True):
    name: Words
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    about: Words
    keepers_rules: tuple[Rule, ...] = ()  # that he has from a relic of it that he cannot use


class Relic(Ability, frozen=True, kw_only=True):
    families: Annotated[tuple[str, ...], Meta(max_length=2)]  # a duo has two, a hero's own none
    rarity: Literal["common", "rare", "cursed"] = "common"


class RaidPlan(Described, frozen=True, kw_only=True):
    """How a lair's raid differs from plain waves and then a chief."""

    size: Positive = 100  # percent of the usual number of creatures
    at_once: Few | None = None  # in place of the usual most
    creatures: tuple[str, ...] = ()  # in place of the lair's own, until the chief comes
    posts: Annotated[tuple[str, ...], Meta(max_length=6)] = ()  # round the hero, in each wave
    surrounds: bool = False  # creatures come in packs, in a ring round the hero
    seconds: Levels = 0  # with any, there is one wave before the chief's, which then flees
    chief_leads: bool = False  # the chief comes first, and the rest flee when he dies
    chief_health: Positive = 100  # percent


class Lair(Entry, frozen=True, kw_only=True):
    creatures: Names
    chief: str
    family: str | None = None  # of its prize; with none it holds a weapon
    raid: RaidPlan | None = None


class Rouse(Described, frozen=True, kw_only=True):
    """What a building does when the hero sounds his horn, or runs up to it in a raid."""

    salvos: Annotated[int, Meta(ge=0, le=5)] = 0  # shots at every enemy
    effects: tuple[Effect, ...] = ()


class Card(Ability, frozen=True, kw_only=True):
    stands_on: Literal["plot", "road"] = "plot"
    lair: Lair | None = None
    rouse: Rouse | None = None  # a recipe keeps its card's
    weight: Whole = 10  # how often it is dealt


class Recipe(Ability, frozen=True, kw_only=True):
    """What the first of two neighbours becomes."""

    needs: tuple[str, str]


class RaidWeapon(Entry, frozen=True, kw_only=True):
    """A weapon's numbers in a raid, where it has the moveset of the Realms family of its id."""

    power: Positive  # percent of Might
    reach_tiles: Tiles
    push_force: Tiles
    cooldown_s: PositiveAmount
    looks: Names  # weapons of Realms, one for each grade and the last for the rest


class Weapon(Ability, frozen=True, kw_only=True):
    """A weapon. Its own power, rules and special apply on the road and at the Gate."""

    power: Positive  # percent of Might
    special: Power
    raid: RaidWeapon
    range: Few = 1  # in cells


class Shard(Power, frozen=True, kw_only=True):
    boss: str
    family: str


class OnRoad(Entry, frozen=True, kw_only=True):
    range: Few = 1
    rounds_per_attack: Few = 2
    step_chance: Annotated[int, Meta(ge=0, le=100)] = 20
    marches: Whole = 0  # ticks to a step, against the hero's way and out by the Castle
    breaks_through: Whole = 0  # rounds after which it leaves a battle and marches on
    wrecks: bool = False  # the shooting buildings that it passes


class InRaid(Entry, frozen=True, kw_only=True):
    size: str = "medium"
    towers: bool = False  # it is drawn as large as a boss, whatever its size
    speed: Annotated[float, Meta(ge=0, le=20)] = 4.0  # with none, nothing moves it
    reach_tiles: Tiles = 1.2
    cooldown_s: PositiveAmount = 1.6
    moves: Names = ("chaser",)  # of Realms, in turn
    later_moves: tuple[str, ...] = ()  # below half health


class Move(Described, frozen=True, kw_only=True):
    """One turn of a cycle at the Gate."""

    damage: Whole = 0  # percent of the creature's
    times: Few = 1
    is_heavy: bool = False  # it is met with a mini-game
    effects: tuple[Effect, ...] = ()
    stance: Ability | None = None  # that it has while it intends this move, until enemies act


class AtGate(Entry, frozen=True, kw_only=True):
    minigame: MinigameName | Literal["any"] | None = None
    moves: tuple[Move, ...] = ()  # with none, it attacks in every turn
    later_moves: tuple[Move, ...] = ()  # below half health
    party: Few | None = None  # the most enemies that its summons bring the fight up to
    speaks_as: str | None = None  # an entry of Keeper's speeches
    greeting: Words = ""  # what a chief says as he walks out


class Creature(Ability, frozen=True, kw_only=True):
    rank: Literal["lesser", "chief", "boss"] = "lesser"
    health: Positive
    damage: Whole
    road: OnRoad = OnRoad()
    raid: InRaid = InRaid()
    gate: AtGate = AtGate()


class HeroSpec(Entry, frozen=True, kw_only=True):
    name: Words
    about: Words
    weapon: str
    relic: str
    card: str
    vigour: Number = 0  # more maximum health than the usual
    opened_by: str | None = None  # an achievement


class Act(Entry, frozen=True, kw_only=True):
    name: Words
    landscape: str  # of Loop
    region: str  # of Realms
    health: Positive  # percent of each creature's
    damage: Positive
    roamer: str
    intruder: str
    brute: str | None = None  # waits halfway round the road
    bosses: Positive = 100  # percent of that health, for a boss
    creatures: Whole = 0  # more from each lair, each lap


class Ware(Described, frozen=True, kw_only=True):
    price: Whole
    might: Whole = 0
    armour: Whole = 0
    vigour: Whole = 0
    heal: Whole = 0
    grades: Annotated[int, Meta(ge=0, le=TOP_LEVEL)] = 0  # of his weapon
    levels: Annotated[int, Meta(ge=0, lt=TOP_LEVEL)] = 0  # for a relic of his choice
    raids: Whole = 0  # at the next dusk


class Handicap(Described, frozen=True, kw_only=True):
    """One rank's rule, or one of the daily run's twists."""

    changes: dict[Change, Number]


class HeroRules(Entry, frozen=True):
    health: Positive
    might: Positive
    gold: Whole
    flasks: Whole
    flask_heal: Positive
    relic_slots: Few
    hand_size: Few
    block: Whole  # chance, on the road
    guard: Whole  # percent of Might, for a Guard at the Gate
    guard_hastens: Whole  # beats that a Guard takes off every cooldown
    grade_bonus: Whole  # percent, for each grade of his weapon above the first
    dawn_heal: Whole  # percent
    lap_heal: Whole


class SoldierRules(Entry, frozen=True):
    health: Positive
    damage: Whole  # percent of the hero's Might
    most: Few
    speed: PositiveAmount
    reach_tiles: Tiles
    cooldown_s: PositiveAmount


class StatusRules(Entry, frozen=True):
    bleed_beats: Positive
    bleed_cap: Positive
    burn_beats: Positive
    burn_feeds: Whole  # percent of the lesser of two Burns that is added to the greater
    burn_cap: Positive  # percent of a new Burn, beyond which it adds nothing
    weaken: Whole  # percent
    stagger_beats: Positive
    poise: dict[Literal["lesser", "chief", "boss"], Positive]  # the staggers that each takes
    burst_cap: Positive  # percent of a boss's health, the most that a death or overkill deals him
    deepest_chain: Few
    longest_chain: Positive


class DayRules(Entry, frozen=True):
    width: Annotated[int, Meta(ge=8, le=24)]
    height: Annotated[int, Meta(ge=8, le=24)]
    road: Annotated[int, Meta(ge=16, le=100)]
    plots: Few
    laps: Few
    reach: Few  # of every building, in cells
    idle_volley_s: Few  # between a building's shots at enemies that neither fight nor march
    horn_places: Whole  # of road, each way, from which the horn draws creatures
    roamers: Whole  # each lap
    planted: Annotated[int, Meta(ge=0, le=5)]  # lairs that the Keeper builds each day
    intruder_laps: tuple[Whole, ...]
    brute_laps: tuple[Whole, ...]
    creatures: Levels  # from a lair, each lap
    tier_power: Levels  # percent of their health and damage
    meter: Positive
    meter_per_second: Whole
    meter_per_kill: Whole
    cards_offered: Few
    fitting_weight: Positive  # percent, for a card that would raise a building or make a recipe
    skip_gold: Whole


class RaidRules(Entry, frozen=True):
    each_dusk: Few
    has_buildings: bool  # whether helpers take part; the balance tool switches it off
    waves: tuple[tuple[Few, ...], tuple[Few, ...], tuple[Few, ...]]  # by tier, in creatures
    escort: Levels  # of the chief
    duo_percent: Positive  # of the creatures, where two lairs share a raid
    most_at_once: Few
    spawn_s: PositiveAmount
    emerge_s: PositiveAmount
    rest_s: PositiveAmount
    opening_s: PositiveAmount  # before the first wave
    opening_count: Few  # creatures that a wave brings at once
    ring_tiles: Tiles  # from the hero to an ambush or a post
    reinforcements: Whole  # for each wave, from each other lair in the arena
    rouse_s: PositiveAmount
    rouse_tiles: Tiles
    rouse_heal: Levels  # for the hero, by the building's tier
    blows: Positive  # percent of a creature's damage, since here they can be dodged
    beat_s: PositiveAmount
    volley_s: PositiveAmount
    flight_s: PositiveAmount
    stagger_s: PositiveAmount
    near_tiles: Tiles
    aura_tiles: Tiles
    range_tiles: Tiles
    touch_tiles: Tiles


class GateRules(Entry, frozen=True):
    most_enemies: Annotated[int, Meta(ge=2, le=9)]
    most_buildings: Whole
    chief_health: Positive  # percent of what it has in its lair
    best_defence: Annotated[int, Meta(ge=0, le=100)]
    riposte: Whole  # percent of an attack
    guard_riposte: Whole  # likewise, when a Guard stops a whole blow
    dread_from: Positive
    dread_percent: Positive


class Finale(Entry, frozen=True):
    """The Keeper's three stages, which follow the last act."""

    act: Act
    in_the_yard: str
    creatures: Levels  # that he calls with a tithe, besides their chief
    chief_health: Positive  # percent, for that chief
    health_per_idle_relic: Whole
    relic_rest: Whole  # beats between the uses of a wielded rule that the hero cannot dodge
    relic_scale: Few  # times as many points of guard or health as a relic gives the hero
    body: str
    at_the_door: str


class RewardRules(Entry, frozen=True):
    gold: dict[Literal["lesser", "chief", "boss"], Whole]
    raid_gold: Whole  # for a lesser creature that is not on the road
    raid_vigour: Whole  # maximum health, for each tier of a lair that falls
    raid_might: Whole  # likewise
    relics_offered: Few
    skip_gold: Whole
    weights: dict[Literal["common", "rare", "cursed"], Levels]  # by a lair's tier
    levels: Levels  # that its relic gives
    relic_price: Whole
    card_price: Whole
    relics_sold: Whole
    cards_sold: Whole
    wares_sold: Whole
    new_weapon_grades: Whole  # more than his own family's, where a lair holds a weapon
    tithe_options: Few  # the finest relics, of which the Keeper takes one


class ScoreRules(Entry, frozen=True):
    kill: Whole
    raid_tier: Whole
    boss: Whole
    recipe: Whole
    victory: Whole
    rank_percent: Whole


class Rules(Entry, frozen=True):
    hero: HeroRules
    soldier: SoldierRules
    statuses: StatusRules
    day: DayRules
    raid: RaidRules
    gate: GateRules
    rewards: RewardRules
    score: ScoreRules
    finale: Finale | None = None


class Tables(Entry, frozen=True):
    """Each field is the TOML file of that name."""

    rules: Rules
    heroes: dict[str, HeroSpec]
    families: dict[str, Family]
    relics: dict[str, Relic]
    cards: dict[str, Card]
    recipes: dict[str, Recipe]
    weapons: dict[str, Weapon]
    shards: dict[str, Shard]
    creatures: dict[str, Creature]
    acts: dict[str, Act]
    wares: dict[str, Ware]
    ranks: dict[str, Handicap]
    twists: dict[str, Handicap]
