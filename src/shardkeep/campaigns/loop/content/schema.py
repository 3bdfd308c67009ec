"""The shape of Loop's content files. The numbers themselves are in content/*.toml.

Each optional field of an enemy, a building or an item stands for a behaviour. Only its numbers are
here: `loading` builds the behaviour of the same name from them.
"""

from functools import cached_property
from typing import Annotated, Literal

import msgspec

from shardkeep.campaigns.loop.state import Slot
from shardkeep.campaigns.loop.worlds.world import Terrain
from shardkeep.engine.content.loading import (
    Amount,
    Count,
    Entry,
    Percent,
    PositiveAmount,
    PositiveCount,
    Words,
)

Radius = Annotated[int, msgspec.Meta(ge=1, le=256)]
Few = Annotated[int, msgspec.Meta(ge=1, le=100)]
Rarity = Literal["common", "uncommon", "rare", "special"]


class Roams(Entry, frozen=True):
    chance: Percent
    every_seconds: PositiveAmount


class Critical(Entry, frozen=True):
    chance: Percent
    damage: Amount


class Infects(Entry, frozen=True):
    chance: Percent


class Stuns(Entry, frozen=True):
    chance: Percent


class HealsOthers(Entry, frozen=True):
    amount: Amount


class Boss(Entry, frozen=True):
    cycles: Count
    experience: Count = 0
    reward_experience: Count = 0
    reward_item: str | None = None


class Drop(Entry, frozen=True):
    chance: Percent
    one_of: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]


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


class Heals(Entry, frozen=True):
    amount: Amount | None = None


class Recruits(Entry, frozen=True):
    count: Few = 1
    health: PositiveAmount | None = None
    damage: Amount | None = None
    battle_radius: Radius | None = None


class Snares(Entry, frozen=True):
    damage: Amount
    uses: PositiveCount | None = None


class Entrances(Entry, frozen=True):
    chance: Percent
    attacks: PositiveCount


class Market(Entry, frozen=True):
    low: Count
    high: Count
    follows: str
    boom: PositiveCount
    bust: PositiveCount


class Rare(Entry, frozen=True):
    chance: Percent
    always: bool = False  # drops even where the world does not list it


class Named(Entry, frozen=True, kw_only=True, dict=True):
    name: Words
    aliases: tuple[str, ...] = ()  # other spellings that world files use


class EnemySpec(Named, frozen=True):
    health: PositiveAmount
    damage: Amount
    battle_radius: Radius
    support_radius: Radius
    step_chance: Percent
    rounds_per_attack: PositiveCount = 1
    roams: Roams | None = None
    critical: Critical | None = None
    infects: Infects | None = None
    stuns: Stuns | None = None
    heals_others: HealsOthers | None = None
    shuns: str | None = None  # a building that is never within its battle radius
    boss: Boss | None = None
    drops: tuple[Drop, ...] = ()  # of items or cards
    usual_drops: bool = True  # those of `RewardRules.drops`

    @cached_property
    def is_boss(self) -> bool:
        return self.boss is not None


class BuildingSpec(Named, frozen=True):
    stands_on: Terrain
    rarity: Rarity = "common"
    spawns: Spawns | None = None
    shoots: Shoots | None = None
    emboldens: Emboldens | None = None
    snares: Snares | None = None
    heals: bool | Heals = False
    recruits: bool | Recruits = False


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

    @cached_property
    def is_rare(self) -> bool:
        return self.rare is not None


class Ration(Entry, frozen=True):
    items: tuple[str, ...]
    per_visit: Count


class ModeSpec(Entry, frozen=True):
    name: Words
    ration: Ration | None = None
    secret_powers: bool = False


class Generated(Entry, frozen=True):
    least_length: PositiveCount


class WorldSpec(Entry, frozen=True):
    teaches: bool = False
    milestone: str | None = None
    generated: Generated | None = None


class Options(Entry, frozen=True):
    """The rules that a world may change (L36)."""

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


class BattleRules(Entry, frozen=True):
    towers_shoot_outside: bool
    entrances_last_enemy: bool


class PickupRules(Entry, frozen=True):
    gold: Count
    item: str
    item_chance: Percent


class RewardRules(Entry, frozen=True):
    experience: Count
    gold: Count
    gold_chance: Percent
    card_chance: Percent
    card_weights: dict[Rarity, Count]
    drops: tuple[Drop, ...]


class OverflowRules(Entry, frozen=True):
    card_pays_gold_chance: Percent
    potions_spared: Count = 3
    spares_rares: bool = True
    spares_purchases: bool = True


class ShopRules(Entry, frozen=True):
    buying: tuple[Amount, Amount]
    selling: tuple[Amount, Amount]
    takes_weakest_copy: bool = True


class Rules(Entry, frozen=True):
    time: TimeRules
    hero: HeroRules
    soldier: SoldierRules
    battle: BattleRules
    pickups: PickupRules
    rewards: RewardRules
    overflow: OverflowRules
    shop: ShopRules
    options: Options


class Tables(Entry, frozen=True):
    """Each field is the TOML file of that name."""

    rules: Rules
    enemies: dict[str, EnemySpec]
    buildings: dict[str, BuildingSpec]
    items: dict[str, ItemSpec]
    modes: dict[str, ModeSpec]
    worlds: dict[str, WorldSpec]
