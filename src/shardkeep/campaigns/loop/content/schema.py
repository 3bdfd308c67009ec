"""The shape of Loop's content files. The numbers themselves are in content/*.toml.

Each optional field of an enemy, a building or an item stands for a behaviour. An entry lists those
it has in `behaviours`, in the order in which they act and are described.
"""

from functools import cached_property
from typing import Annotated, Literal, TypeVar

import msgspec

from shardkeep.campaigns.loop.behaviours import buildings, enemies, items
from shardkeep.campaigns.loop.behaviours.hooks import (
    Behaviour,
    BuildingBehaviour,
    EnemyBehaviour,
    Few,
    ItemBehaviour,
    Radius,
)
from shardkeep.campaigns.loop.state import Slot
from shardkeep.campaigns.loop.worlds.world import Terrain
from shardkeep.engine.content.loading import (
    Amount,
    Count,
    Entry,
    Percent,
    PositiveAmount,
    PositiveCount,
)

B = TypeVar("B", bound=Behaviour)


def _present(*behaviours: B | None) -> tuple[B, ...]:
    return tuple(filter(None, behaviours))


class Named(Entry, frozen=True, kw_only=True, dict=True):
    name: str
    aliases: tuple[str, ...] = ()  # other spellings that world files use


class EnemySpec(Named, frozen=True):
    health: PositiveAmount
    damage: Amount
    battle_radius: Radius
    support_radius: Radius
    step_chance: Percent
    rounds_per_attack: PositiveCount = 1
    roams: enemies.Roams | None = None
    critical: enemies.Critical | None = None
    infects: enemies.Infects | None = None
    stuns: enemies.Stuns | None = None
    heals_others: enemies.HealsOthers | None = None
    shuns: str | None = None  # a building that is never within its battle radius
    boss: enemies.Boss | None = None

    @cached_property
    def behaviours(self) -> tuple[EnemyBehaviour, ...]:
        shuns = None if self.shuns is None else enemies.Shuns(self.shuns)
        in_battle = (self.critical, self.infects, self.stuns, self.heals_others)
        return _present(self.roams, *in_battle, shuns, self.boss)

    @cached_property
    def is_boss(self) -> bool:
        return self.boss is not None


class BuildingSpec(Named, frozen=True):
    stands_on: Terrain
    spawns: buildings.Spawns | None = None
    shoots: buildings.Shoots | None = None
    emboldens: buildings.Emboldens | None = None
    snares: buildings.Snares | None = None
    heals: bool = False
    recruits: bool = False

    @cached_property
    def behaviours(self) -> tuple[BuildingBehaviour, ...]:
        heals = buildings.Heals() if self.heals else None
        recruits = buildings.Recruits() if self.recruits else None
        return _present(self.spawns, self.shoots, self.emboldens, heals, recruits, self.snares)

    @cached_property
    def radius(self) -> int:
        """How far its widest effect reaches."""
        return max((behaviour.reach() for behaviour in self.behaviours), default=0)

    @cached_property
    def shooting_range(self) -> int | None:
        return max(filter(None, (each.shooting_range() for each in self.behaviours)), default=None)


class ItemSpec(Named, frozen=True):
    slot: Slot | None = None
    price: PositiveCount | None = None
    stocked: Literal["always", "if_ranged", "never"] = "always"
    rare: items.Rare | None = None
    market: items.Market | None = None
    # As a weapon:
    damage: PositiveAmount = 1.0
    bonus_against: dict[str, Amount] = {}
    boss_multiplier: PositiveAmount = 1.0
    battle_radius: Radius | None = None
    critical_rate: Amount = 0.0
    entrances: items.Entrances | None = None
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
    def behaviours(self) -> tuple[ItemBehaviour, ...]:
        return _present(
            items.BonusAgainst(self.bonus_against) if self.bonus_against else None,
            items.BossMultiplier(self.boss_multiplier) if self.boss_multiplier != 1 else None,
            items.CriticalRate(self.critical_rate) if self.critical_rate else None,
            items.Ranged(self.battle_radius) if self.battle_radius else None,
            self.entrances,
            items.Blocks(self.block_chance) if self.block_chance else None,
            items.CriticalGuard(self.critical_guard) if self.critical_guard else None,
            items.Absorbs(self.absorbs) if self.absorbs else None,
            items.Hampers() if self.hampers else None,
            items.DamageTaken(self.damage_taken) if self.damage_taken < 100 else None,
            items.BossDamageTaken(self.boss_damage_taken) if self.boss_damage_taken < 100 else None,
            items.Restores() if self.restores else None,
            items.Revives() if self.revives else None,
            self.market,
            self.rare,
        )

    @cached_property
    def is_rare(self) -> bool:
        return self.rare is not None

    @cached_property
    def is_potion(self) -> bool:
        return any(behaviour.is_potion for behaviour in self.behaviours)

    @cached_property
    def saves_life(self) -> bool:
        return any(behaviour.saves_life for behaviour in self.behaviours)

    @cached_property
    def is_precious(self) -> bool:
        return any(behaviour.is_precious for behaviour in self.behaviours)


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


class PickupRules(Entry, frozen=True):
    gold: Count
    item: str
    item_chance: Percent


class Drop(Entry, frozen=True):
    chance: Percent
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
