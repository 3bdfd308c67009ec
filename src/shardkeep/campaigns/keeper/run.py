"""One game of Keeper as the rules see it: the state, and all they need to change it."""

from typing import NamedTuple

from shardkeep.campaigns.keeper.hooks import Hazard, Perk, Trait
from shardkeep.campaigns.keeper.specs import EnemySpec, Tables
from shardkeep.campaigns.keeper.state import Battle, Enemy, Item, State
from shardkeep.engine.dice import Dice
from shardkeep.engine.run import BaseRun

STAT_NAMES = ("HP", "Attack", "Heal")
QUIRK = "quirk:"  # marks the keys of the behaviours that an enemy has from its quirk


class Content(NamedTuple):
    """The tables, and the behaviours built from their `does`, by id and then by key."""

    tables: Tables
    enemies: dict[str, dict[str, Trait]]
    quirks: dict[str, dict[str, Trait]]
    locations: dict[str, dict[str, Hazard]]
    items: dict[str, dict[str, Perk]]


class Stats(NamedTuple):
    health: int = 0
    attack: int = 0
    heal: int = 0


class ActivePerk(NamedTuple):
    perk: Perk
    power: int
    name: str


class Loadout(NamedTuple):
    basis: tuple[int, list[Item], list[str]]  # the level, items and shards it was summed from
    stats: Stats
    perks: list[ActivePerk]


class Run(BaseRun):
    state: State

    def __init__(self, content: Content, mode: str, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.state, self.mode_id = content, state, mode
        self.tables, self.rules = content.tables, content.tables.rules
        self.mode = self.tables.modes[mode]
        self.loadout: Loadout | None = None
        self.is_forecast = False  # a rehearsal on a copy, which goes on past the hero's death

    @property
    def battle(self) -> Battle:
        assert self.state.battle
        return self.state.battle

    @property
    def place(self) -> str:
        """The name of the battle's location, as a cause."""
        return self.tables.locations[self.battle.location].name

    def spec(self, enemy: Enemy) -> EnemySpec:
        return self.tables.enemies[enemy.kind]

    def traits(self, enemy: Enemy) -> dict[str, Trait]:
        own = self.content.enemies[enemy.kind]
        if enemy.quirk is None:
            return own
        return own | {QUIRK + key: t for key, t in self.content.quirks[enemy.quirk].items()}

    def hazards(self) -> list[Hazard]:
        return list(self.content.locations[self.battle.location].values())

    def name(self, enemy: Enemy) -> str:
        """K29 and K36."""
        if enemy.items:
            return self.item_name(enemy.items[0])
        name = self.spec(enemy).name
        return f"{self.tables.quirks[enemy.quirk].name} {name}" if enemy.quirk else name

    def item_name(self, item: Item) -> str:
        name = self.tables.items[item.kind].name
        return f"{name} {item.tier}" if item.tier else name

    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.battle.enemies if enemy.health]

    def allies(self, enemy: Enemy) -> list[Enemy]:
        return [other for other in self.living() if other is not enemy]
