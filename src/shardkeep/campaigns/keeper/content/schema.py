"""The shape of Keeper's content files. The numbers themselves are in content/*.toml."""

from typing import Annotated, Any, Literal

import msgspec

from shardkeep.engine.content.loading import (
    Count,
    Entry,
    Percent,
    PositiveAmount,
    PositiveCount,
    Words,
)
from shardkeep.text import tr

ANYWHERE = "any"
LONGEST_MINIGAME = 600  # seconds
Rank = Literal["basic", "special", "sprite", "boss"]
MinigameName = Literal["shape", "bar", "numbers", "hymn", "lanes", "count"]
Few = Annotated[int, msgspec.Meta(ge=1, le=9)]
Dozens = Annotated[int, msgspec.Meta(ge=3, le=15)]


class Behaving(Entry, frozen=True, kw_only=True):
    name: Words
    does: dict[str, Any] = {}  # behaviours by name; `loading` checks and builds them


class EnemySpec(Behaving, frozen=True, kw_only=True):
    rank: Rank = "basic"
    health: PositiveCount
    damage: Count
    dodge: Count = 0
    coins: Count = 0
    home: str | None = None
    minigame: MinigameName | Literal["any"] | None = None
    is_masked: bool = False
    is_unbeatable: bool = False


class ItemSpec(Behaving, frozen=True):
    attack: Count = 0
    health: Count = 0
    heal: Count = 0
    price: Count = 0
    sold_in: str | None = None
    sold_from: Count = 0  # the first stage on which it is sold
    sold_until: Count | None = None  # and the last

    def is_sold_on(self, stage: int) -> bool:
        return self.sold_from <= stage and (self.sold_until is None or stage <= self.sold_until)


class PartySpec(Entry, frozen=True, kw_only=True):
    name: Words
    about: Words = ""
    members: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=9)]


class LocationSpec(Behaving, frozen=True):
    rule: Words | None = None


class ShardSpec(Entry, frozen=True):
    name: Words
    boss: str
    attack: Count = 0
    health: Count = 0
    heal: Count = 0


class Speeches(Entry, frozen=True):
    entrance: Words = ""
    rarely: Words = ""
    rare_chance: Percent = 0.0
    death: Words = ""


class Tier(Entry, frozen=True):
    chance: Percent
    percent: PositiveCount


class ModeSpec(Entry, frozen=True):
    name: Words
    about: Words = ""
    loses_stages: bool = False
    has_tiers: bool = False
    has_quirks: bool = False


class Growth(Entry, frozen=True):
    base: PositiveCount
    gain: Count
    per: PositiveCount

    def at(self, level: int) -> int:
        return self.base + self.gain * level // self.per


class HeroRules(Entry, frozen=True):
    coins: Count
    health: Growth
    attack: Growth
    heal: Growth
    actions: Few
    heal_decay: Count
    weakest_heal: Count


class TravelRules(Entry, frozen=True):
    may_repeat_location: bool
    moves_on_after_fleeing: bool


class PartyRules(Entry, frozen=True):
    size: Few
    most: Few
    sprites_from_stage: Count
    sprite_chance: Percent
    named_from_stage: Count
    named_chance: Percent
    named_rest: Count
    health_per_stage: Count
    damage_per_stage: Count
    steepening: Percent
    coins_per_stage: Count
    most_dodge: Count


class LotRules(Entry, frozen=True):
    from_stage: Count
    copies: Annotated[int, msgspec.Meta(ge=1, le=10)]
    price: Annotated[int, msgspec.Meta(ge=0, le=1000)]  # percent of one copy's


class ShopRules(Entry, frozen=True):
    lot: LotRules
    token_coins: Count
    special_markup: Annotated[int, msgspec.Meta(ge=0, le=1000)]
    sells_useless_copies: bool
    small_wares_last: bool


class DropRules(Entry, frozen=True):
    item_chance: Percent
    summoned_coins: Count
    new_specials: bool


class DreadRules(Entry, frozen=True):
    from_turn: PositiveCount
    percent: PositiveCount


class BossRules(Entry, frozen=True):
    every: PositiveCount
    tokens: Count
    shard_chance: Percent
    first_shard_certain_from: Count
    shard_price: Count
    consolation: Count
    best_defence: Annotated[int, msgspec.Meta(ge=0, le=100)]


class KeeperRules(Entry, frozen=True):
    enemy: str
    location: str


class PoisonRules(Entry, frozen=True):
    attacks: Count
    percent: Count
    heals: Count


class WildRules(Entry, frozen=True):
    stages_lost: Count
    defeats_to_fall: PositiveCount
    repeat_coins: Annotated[int, msgspec.Meta(ge=0, le=100)]
    quirks_from_stage: Count
    quirk_chance: Percent
    poison: PoisonRules


class Rules(Entry, frozen=True):
    hero: HeroRules
    travel: TravelRules
    party: PartyRules
    shop: ShopRules
    drops: DropRules
    dread: DreadRules
    bosses: BossRules
    keeper: KeeperRules
    wild: WildRules


class Harder(Entry, frozen=True):
    """How the mini-games change once the attacker is down to `below` percent of its health."""

    below: Percent
    pace: Annotated[int, msgspec.Meta(ge=100, le=400)] = 100
    extra: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0
    extra_counted: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0


class AllGames(Entry, frozen=True):
    time_limit: Annotated[float, msgspec.Meta(ge=0.01, le=LONGEST_MINIGAME)]
    near: Annotated[float, msgspec.Meta(ge=0, le=1)]
    harder: tuple[Harder, ...] = ()


class ShapeGame(Entry, frozen=True):
    change_seconds: PositiveAmount
    appearances: Few
    studied: Few


class BarGame(Entry, frozen=True):
    cells: Dozens
    bullseye: PositiveCount
    near_cells: Count
    cell_seconds: PositiveAmount
    strides: Annotated[tuple[PositiveCount, ...], msgspec.Meta(min_length=1)]

    def __post_init__(self) -> None:
        if self.bullseye > self.cells:
            raise ValueError(tr("the bullseye must be one of the cells"))


class NumbersGame(Entry, frozen=True):
    highest: Dozens
    step_seconds: PositiveAmount
    near_gap: Count
    offered: Annotated[int, msgspec.Meta(ge=2, le=9)]
    least: Count
    most: Count


class HymnGame(Entry, frozen=True):
    shown: Few
    show_seconds: PositiveAmount
    studied: Few


class LanesGame(Entry, frozen=True):
    lanes: Dozens
    waves: Few
    marked: Few
    warning_seconds: PositiveAmount


class CountGame(Entry, frozen=True):
    shown: Dozens
    studied: Few


class Minigames(Entry, frozen=True):
    all: AllGames
    shape: ShapeGame
    bar: BarGame
    numbers: NumbersGame
    hymn: HymnGame
    lanes: LanesGame
    count: CountGame


class Tables(Entry, frozen=True):
    """Each field is the TOML file of that name."""

    rules: Rules
    enemies: dict[str, EnemySpec]
    parties: dict[str, PartySpec]
    items: dict[str, ItemSpec]
    shards: dict[str, ShardSpec]
    locations: dict[str, LocationSpec]
    quirks: dict[str, Behaving]
    tiers: dict[str, Tier]
    modes: dict[str, ModeSpec]
    speeches: dict[str, Speeches]
    minigames: Minigames
