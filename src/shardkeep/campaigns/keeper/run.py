"""One game of Keeper as the rules see it: the state, and all they need to change it."""

from typing import Any, NamedTuple, Self

import msgspec

from shardkeep.campaigns.keeper.behaviours.hooks import PERK_HOOKS, Hazard, Perk
from shardkeep.campaigns.keeper.content.derived import Content, EnemyTraits
from shardkeep.campaigns.keeper.content.schema import EnemySpec
from shardkeep.campaigns.keeper.state import Battle, Enemy, Item, Source, State
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun


class Stats(NamedTuple):
    health: int = 0
    attack: int = 0
    heal: int = 0

    def plus(self, other: "Stats", times: int = 1) -> "Stats":
        health, attack, heal = other
        return Stats(
            self.health + health * times, self.attack + attack * times, self.heal + heal * times
        )


PerkKey = tuple[str, str]  # the kind of an item, and the key of one of its perks
ActivePerk = tuple[Perk[Any], int, Source]  # with its power and its item


class Gear(msgspec.Struct, frozen=True, eq=False):
    """What some items add up to."""

    items: list[Item]
    stats: Stats
    counts: dict[str, int]  # by kind
    powers: dict[PerkKey, int]
    perks: list[ActivePerk]
    by_hook: dict[str, list[ActivePerk]]  # so that a rule skips the perks that have no say in it
    specials: frozenset[str] = frozenset()  # the kinds that have perks


NO_GEAR = Gear([], Stats(), {}, {}, [], {hook.__name__: [] for hook in PERK_HOOKS})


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
    hazards: list[Hazard["Run"]]  # of that battle's location
    changes_attacks: bool  # whether any of them reflects an attack or changes its damage
    answers_actions: bool  # whether any of them does something after an action

    def __init__(self, content: Content, mode: str, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.state, self.mode_id = content, state, mode
        self.tables, self.rules = content.tables, content.tables.rules
        self.mode = self.tables.modes[mode]
        self.enemy_traits = content.enemy_traits
        self.loadout, self.largest_gear = Loadout(), NO_GEAR  # kept by `rules.stats`
        self.is_forecast = False  # a forecast plays on a copy, and goes on past the hero's death
        if state.battle:
            self.enter(state.battle)

    def copy(self, state: State, dice: Dice) -> Self:
        run = type(self)(self.content, self.mode_id, state, dice)
        run.loadout, run.largest_gear = self.loadout, self.largest_gear
        return run

    def enter(self, battle: Battle) -> None:
        self.battle = self.state.battle = battle
        self.hazards = self.content.hazards.get(battle.location, [])  # a save is checked later
        self.changes_attacks = battle.location in self.content.attack_changers
        self.answers_actions = battle.location in self.content.action_answerers

    @property
    def place(self) -> Source:
        """The battle's location, as a cause."""
        return Source("location", self.battle.location)

    def spec(self, enemy: Enemy) -> EnemySpec:
        return self.tables.enemies[enemy.kind]

    def traits_of(self, enemy: Enemy) -> EnemyTraits:
        return self.enemy_traits[enemy.quirk][enemy.kind]

    def find_enemy(self, enemy_id: int) -> Enemy | None:
        for enemy in self.battle.enemies:
            if enemy.id == enemy_id:
                return enemy
        return None

    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.battle.enemies if enemy.health]

    def allies(self, enemy: Enemy) -> list[Enemy]:
        return [other for other in self.living() if other is not enemy]
