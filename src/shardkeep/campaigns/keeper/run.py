"""One game of Keeper as the rules see it: the state, and all they need to change it."""

from typing import NamedTuple, Self

import msgspec

from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Perk
from shardkeep.campaigns.keeper.content.derived import Content, EnemyTraits
from shardkeep.campaigns.keeper.content.schema import EnemySpec
from shardkeep.campaigns.keeper.state import OF_A_LOCATION, Battle, Enemy, Harm, Item, Source, State
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun

STAT_NAMES = ("HP", "Attack", "Heal")
SOURCE_NAMES: dict[Harm, str] = {
    "enemy": "{}",
    "blast": "{}'s blast",
    "death": "{}'s death",
    "thorns": "{}'s thorns",
    "location": "{}",
    "own_attack": "{} (your own Attack)",
    "poison": "Poison",
    "shards": "your own shards",
    "dread": "Dread",
}


class Stats(NamedTuple):
    health: int = 0
    attack: int = 0
    heal: int = 0

    def plus(self, other: "Stats", times: int = 1) -> "Stats":
        health, attack, heal = other
        return Stats(
            self.health + health * times, self.attack + attack * times, self.heal + heal * times
        )


ActivePerk = tuple[Perk, int, str]  # with its power, and the name of its item


class Gear(msgspec.Struct, frozen=True, eq=False):
    """What some items add up to."""

    items: list[Item]
    stats: Stats
    counts: dict[str, int]  # by kind
    powers: dict[tuple[str, str], int]  # by kind, and by the key of the perk
    perks: list[ActivePerk]
    piercing: list[ActivePerk]  # those that change an enemy's dodge


NO_GEAR = Gear([], Stats(), {}, {}, [], [])


class Loadout(msgspec.Struct, frozen=True, eq=False):
    """The hero's stats, and what they were summed from."""

    gear: Gear = NO_GEAR
    level: int = -1
    shards: list[str] = []
    shattered: list[str] = []
    bare: Stats = Stats()  # without the gear
    stats: Stats = Stats()


class Run(BaseRun):
    state: State
    battle: Battle  # the state's, while it has one
    hazards: list[Hazard]  # of that battle's location

    def __init__(self, content: Content, mode: str, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.state, self.mode_id = content, state, mode
        self.tables, self.rules = content.tables, content.tables.rules
        self.mode = self.tables.modes[mode]
        self.enemy_traits = content.enemy_traits
        self.loadout, self.largest_gear = Loadout(), NO_GEAR  # kept by `rules.loadout`
        self.is_forecast = False  # a rehearsal on a copy, which goes on past the hero's death
        if state.battle:
            self.enter(state.battle)

    def copy(self, state: State, dice: Dice) -> Self:
        run = type(self)(self.content, self.mode_id, state, dice)
        run.loadout, run.largest_gear = self.loadout, self.largest_gear
        return run

    def enter(self, battle: Battle) -> None:
        self.battle = self.state.battle = battle
        self.hazards = self.content.hazards.get(battle.location, [])  # a save is checked later

    @property
    def place(self) -> str:
        """The name of the battle's location, as a cause."""
        return self.tables.locations[self.battle.location].name

    def spec(self, enemy: Enemy) -> EnemySpec:
        return self.tables.enemies[enemy.kind]

    def traits_of(self, enemy: Enemy) -> EnemyTraits:
        return self.enemy_traits[enemy.quirk][enemy.kind]

    def name(self, enemy: Enemy) -> str:
        """K29 and K36."""
        if enemy.items:
            return self.item_name(enemy.items[0])
        return self._kind_name(enemy.kind, enemy.quirk)

    def _kind_name(self, kind: str, quirk: str | None) -> str:
        name = self.tables.enemies[kind].name
        return f"{self.tables.quirks[quirk].name} {name}" if quirk else name

    def source_name(self, source: Source) -> str:
        if source.kind is None:
            name = ""
        elif source.how in OF_A_LOCATION:
            name = self.tables.locations[source.kind].name
        elif source.item:
            name = self.item_name(source.item)
        else:
            name = self._kind_name(source.kind, source.quirk)
        return SOURCE_NAMES[source.how].format(name)

    def item_name(self, item: Item) -> str:
        name = self.tables.items[item.kind].name
        return f"{name} {item.tier}" if item.tier else name

    def find_enemy(self, enemy_id: int) -> Enemy | None:
        for enemy in self.battle.enemies:
            if enemy.id == enemy_id:
                return enemy
        return None

    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.battle.enemies if enemy.health]

    def allies(self, enemy: Enemy) -> list[Enemy]:
        return [other for other in self.living() if other is not enemy]
