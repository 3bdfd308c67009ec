"""One game of Saga as the rules see it: the state, and all they need to change it."""

from collections import Counter, deque
from dataclasses import dataclass
from typing import Literal, Self

from shardkeep.campaigns.loop.run import Run as LoopRun
from shardkeep.campaigns.loop.state import Building, Soldier
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun
from shardkeep.saga.combat.field import Field
from shardkeep.saga.content.derived import Content, Kit
from shardkeep.saga.content.schema import Ability, Act, Change, Creature, Handicap, Trigger
from shardkeep.saga.content.wielding import as_wielded
from shardkeep.saga.state import HERO, NOBODY, Fighter, State

Consequence = Literal["fell", "turned_back", "survived"]  # these wait their turn as triggers do


@dataclass(slots=True)
class Happening:
    """A trigger that has come up for a fighter. It never outlasts a command."""

    trigger: Trigger | Consequence
    owner: int
    subject: int = NOBODY  # the other party: who was hit or killed, or who struck
    amount: int = 0
    overkill: int = 0
    depth: int = 0  # how many rules lie between it and the player's or an enemy's own act
    cause: str = ""  # the source that brought it about
    building: Building | None = None  # whose own trigger it is
    near: list[int] | None = None  # who stood near the subject, if that has died
    percent: int = 0  # what `dealing` and `taking` rules have added to a blow
    points: int = 0


class Run(BaseRun):
    state: State
    road: LoopRun  # these two are set by `fields.attach`
    field: Field

    def __init__(self, content: Content, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.tables, self.rules = content, content.tables, content.tables.rules
        self.state, self.hero, self.fighters = state, state.hero, state.fighters
        self.pending: deque[Happening] = deque()
        self.changes = Counter[Change]()
        for handicap in self.handicaps():
            self.changes.update(handicap.changes)
        self.refit()

    def copy(self, state: State, dice: Dice) -> Self:
        return type(self)(self.content, state, dice)

    def begin_command(self) -> None:
        self.events = self.road.events = self.field.ruleset.events = []

    def handicaps(self) -> list[Handicap]:
        ranks = list(self.tables.ranks.values())[: self.state.rank]
        return ranks + [self.tables.twists[twist] for twist in self.state.twists]

    def refit(self) -> None:
        """Call it when anyone's relics or the hero's weapon change, or a raid begins or ends."""
        hero, tables = self.hero, self.tables
        relics = [(held.kind, tables.relics[held.kind], held.level) for held in hero.relics]
        weapon = [(hero.weapon.kind, tables.weapons[hero.weapon.kind], 1)]
        self._hero_kit = Kit(relics if self.state.raid else weapon + relics)
        self._wielded: dict[int, Kit] = {}

    def kit(self, owner: int) -> Kit:
        if owner == HERO:
            return self._hero_kit
        fighter = self.fighters[owner]
        if self.state.gate and (stance := self.field.stance(owner)):
            return Kit([*self._abilities(fighter), (fighter.kind, stance, 1)])
        if not fighter.wields:
            return self.content.creature_kits[fighter.kind]
        if owner not in self._wielded:
            self._wielded[owner] = Kit(self._abilities(fighter))
        return self._wielded[owner]

    def _abilities(self, enemy: Fighter) -> list[tuple[str, Ability, int]]:
        relics = [
            (it.kind, relic, it.level)
            for it in enemy.wields
            if (relic := as_wielded(self.tables, it.kind))
        ]
        return [(enemy.kind, self.tables.creatures[enemy.kind], 1), *relics]

    def building_kit(self, building: Building) -> Kit:
        return self.content.building_kits[building.kind, self.tier(building.id)]

    @property
    def act(self) -> Act:
        return self.content.acts[max(0, self.state.act - 1)]

    @property
    def is_finale(self) -> bool:
        return self.state.act > len(self.tables.acts)

    @property
    def me(self) -> Fighter:
        return self.fighters[HERO]

    @property
    def health(self) -> int:
        return self.field.health(HERO)

    def creature(self, enemy: int) -> Creature:
        return self.tables.creatures[self.fighters[enemy].kind]

    def prize_tier(self, lair: int) -> int:
        """The tier by which a lair pays. One that a handicap gave it does not count."""
        return max(1, self.tier(lair) - self.changes["lair_tier"])

    def tier(self, building: int) -> int:
        return self.state.land.tiers.get(building, 1)

    def find_building(self, building: int) -> Building | None:
        return next((it for it in self.state.road.buildings if it.id == building), None)

    def find_soldier(self, soldier: int) -> Soldier | None:
        return next((it for it in self.state.road.soldiers if it.id == soldier), None)

    def lairs(self) -> list[Building]:
        return [it for it in self.state.road.buildings if self.content.card_of(it.kind).lair]
