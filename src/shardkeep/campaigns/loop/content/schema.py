"""The shape of Loop's content files. The numbers themselves are in content/*.toml."""

from typing import Annotated, Literal

import msgspec

from shardkeep.engine.content.loading import (
    Amount,
    Count,
    Entry,
    Percent,
    PositiveAmount,
    PositiveCount,
)

Slot = Literal["weapon", "armour", "shield", "helmet"]
SLOTS: tuple[Slot, ...] = ("weapon", "armour", "shield", "helmet")
Terrain = Literal["road", "roadside", "ground"]
Radius = Annotated[int, msgspec.Meta(ge=1, le=256)]
Few = Annotated[int, msgspec.Meta(ge=1, le=100)]


class Named(Entry, frozen=True, kw_only=True):
    name: str
    aliases: tuple[str, ...] = ()  # other spellings that world files use


class Chance(Entry, frozen=True):
    chance: Percent


class Roams(Chance, frozen=True):
    every_seconds: PositiveAmount


class Critical(Chance, frozen=True):
    damage: Amount


class HealsOthers(Entry, frozen=True):
    amount: Amount


class Boss(Entry, frozen=True):
    cycles: Count
    experience: Count = 0
    reward_experience: Count = 0
    reward_item: str | None = None


class EnemySpec(Named, frozen=True):
    health: PositiveAmount
    damage: Amount
    battle_radius: Radius
    support_radius: Radius
    step_chance: Percent
    rounds_per_attack: PositiveCount = 1
    roams: Roams | None = None
    critical: Critical | None = None
    infects: Chance | None = None
    stuns: Chance | None = None
    heals_others: HealsOthers | None = None
    shuns: str | None = None  # a building that is never within its battle radius
    boss: Boss | None = None


class Spawns(Entry, frozen=True):
    enemy: str
    count: Few
    every_cycles: PositiveCount
    radius: Radius


class Shoots(Entry, frozen=True):
    damage: Amount
    radius: Radius


class Emboldens(Entry, frozen=True):
    multiplier: PositiveAmount
    radius: Radius


class Snares(Entry, frozen=True):
    damage: Amount


class BuildingSpec(Named, frozen=True):
    stands_on: Terrain
    spawns: Spawns | None = None
    shoots: Shoots | None = None
    emboldens: Emboldens | None = None
    snares: Snares | None = None
    heals: bool = False
    recruits: bool = False

    @property
    def radius(self) -> int:
        """How far its widest effect reaches."""
        effects = (self.spawns, self.shoots, self.emboldens)
        return max((effect.radius for effect in effects if effect), default=0)


class Entrances(Chance, frozen=True):
    attacks: PositiveCount


class Rare(Chance, frozen=True):
    always: bool = False  # drops even where the world does not list it


class Market(Entry, frozen=True):
    low: Count
    high: Count
    follows: str  # the boss whose life and death move the price
    boom: PositiveCount
    bust: PositiveCount


class ItemSpec(Named, frozen=True):
    slot: Slot | None = None
    price: PositiveCount | None = None
    stocked: Literal["always", "if_ranged", "never"] = "always"
    rare: Rare | None = None
    market: Market | None = None
    # As a weapon:
    damage: PositiveAmount = 1.0
    bonus_against: dict[str, Amount] = {}
    boss_multiplier: PositiveAmount = 1.0
    battle_radius: Radius | None = None
    critical_rate: Amount = 0.0
    entrances: Entrances | None = None
    # When worn:
    block_chance: Percent = 0.0
    critical_guard: Percent = 0.0
    absorbs: Amount = 0.0
    damage_taken: Percent = 100.0
    boss_damage_taken: Percent = 100.0
    hampers: bool = False
    # In the bag:
    restores: bool = False
    revives: bool = False


class Ration(Entry, frozen=True):
    items: tuple[str, ...]
    per_visit: Count


class ModeSpec(Entry, frozen=True):
    name: str
    ration: Ration | None = None
    secret_powers: bool = False


class Generated(Entry, frozen=True):
    least_length: PositiveCount


class WorldSpec(Entry, frozen=True):
    teaches: bool = False
    milestone: str | None = None
    generated: Generated | None = None


class Options(Entry, frozen=True):
    """L36: what a world may change."""

    enemy_growth: Amount
    weapon_growth: Amount
    shop_levels: Count
    min_damage: Amount
    overflow_xp: Count
    overflow_gold: Count
    bonus_xp: dict[str, Count]
    village_heal: Amount
    pickups: bool
    helmet_factor: Annotated[float, msgspec.Meta(ge=0.01, le=1)]
    ranged: bool
    bosses: bool
    trap_uses: Count | None = None
    max_soldiers: Count | None = None
    cycle_limit: Count | None = None


class TimeRules(Entry, frozen=True):
    tick_seconds: PositiveAmount
    round_seconds: PositiveAmount


class HeroRules(Entry, frozen=True):
    health: PositiveAmount
    battle_radius: Radius
    wearing: tuple[str, ...]
    unarmed: str
    hand_size: Few
    bag_size: Few


class SoldierRules(Entry, frozen=True):
    health: PositiveAmount
    damage: Amount
    battle_radius: Radius


class PickupRules(Entry, frozen=True):
    gold: Count
    item: str
    item_chance: Percent


class Drop(Chance, frozen=True):
    one_of: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]


class RewardRules(Entry, frozen=True):
    experience: Count
    gold: Count
    gold_chance: Percent
    card_chance: Percent
    drops: tuple[Drop, ...]


class OverflowRules(Entry, frozen=True):
    card_pays_gold_chance: Percent
    potions_spared: Count = 3


class ShopRules(Entry, frozen=True):
    buying: tuple[Amount, Amount]
    selling: tuple[Amount, Amount]


class Rules(Entry, frozen=True):
    time: TimeRules
    hero: HeroRules
    soldier: SoldierRules
    pickups: PickupRules
    rewards: RewardRules
    overflow: OverflowRules
    shop: ShopRules
    options: Options


class Content(Entry, frozen=True):
    """Each field is the TOML file of that name."""

    rules: Rules
    enemies: dict[str, EnemySpec]
    buildings: dict[str, BuildingSpec]
    items: dict[str, ItemSpec]
    modes: dict[str, ModeSpec]
    worlds: dict[str, WorldSpec]
