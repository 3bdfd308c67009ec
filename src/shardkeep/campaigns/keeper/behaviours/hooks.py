"""The moments at which a behaviour can act. The rules call these and know no behaviour by name.

A behaviour is a frozen struct of numbers, which overrides the hooks it needs and describes itself.
"""

import math
from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import msgspec

from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.state import Enemy, Intent, Source
from shardkeep.engine.content.loading import Count, Entry

R = TypeVar("R")  # the run: it holds its behaviours, so they name its type and this module cannot

Omen = Literal[
    "attack", "miss", "wait", "charge", "summon", "heal", "drain", "halve", "empower", "slow",
    "repeat", "swap", "dodge", "hurt", "burst", "shatter", "secret",
]  # fmt: skip


class Move(msgspec.Struct, frozen=True):
    """What a behaviour means to do. Its words are made only for a player who reads them."""

    omen: Omen
    text: Callable[[], str]
    amount: int | None = None
    unit: str = ""
    brief: Callable[[], str] = str  # a shorter text, where its omen and amount would not do


class Countdown(NamedTuple):
    """A short notice of something that is coming, or that lasts a while."""

    text: str
    is_due: bool = False  # it strikes this turn


class SharedRoll(msgspec.Struct, gc=False):
    """One roll shared by several chances, so that at most one of them comes up."""

    value: float = math.inf  # without one, only what is certain comes up

    def wins(self, chance: float) -> bool:
        if chance >= 100:
            return True
        self.value -= chance
        return -chance <= self.value < 0


class Trait(Entry, Generic[R], frozen=True):
    """A behaviour of an enemy or of a quirk."""

    def describe(self, tables: Tables) -> str:
        raise NotImplementedError

    @property
    def is_secret(self) -> bool:
        """Whether it stays unexplained until the player has seen it happen (K33)."""
        return False

    @property
    def acts_last(self) -> bool:
        return False

    @property
    def can_repeat(self) -> bool:
        return False

    @property
    def frees_kills(self) -> bool:
        """Whether, while this enemy lives, an Attack that kills costs no action."""
        return False

    @property
    def blocks(self) -> float:
        """Its chance of blocking an undodged Attack."""
        return 0

    def base_damage(self, run: R, damage: int) -> int:
        return damage

    def plan(self, run: R, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        """Shape this turn's intent, and return whether `act` is part of it."""
        return False

    def sign(self, run: R, enemy: Enemy) -> Move | None:
        """What the player is shown when `act` is part of the intent."""
        return None

    def act(self, run: R, enemy: Enemy) -> None:
        pass

    def is_shielded(self, run: R, enemy: Enemy) -> bool:
        return False

    def reduce_damage(self, damage: int) -> int:
        """The damage it takes from an Attack."""
        return damage

    def coins_on_death(self, coins: int) -> int:
        return coins

    def escort(self, run: R) -> list[str]:
        """The kinds of enemy that arrive with this one."""
        return []

    def on_spawn(self, run: R, enemy: Enemy) -> None:
        pass

    def on_hit(self, run: R, enemy: Enemy, damage: int) -> None:
        pass

    def on_hero_heal(self, run: R, enemy: Enemy, restored: int) -> None:
        pass

    def on_ally_death(self, run: R, enemy: Enemy, ally: Enemy) -> None:
        pass

    def on_death(self, run: R, enemy: Enemy) -> None:
        pass

    def on_turn_end(self, run: R, enemy: Enemy) -> None:
        pass


class Hazard(Entry, Generic[R], frozen=True):
    """A behaviour of a location."""

    def describe(self, tables: Tables) -> str:
        raise NotImplementedError

    def countdown(self, run: R) -> Countdown | None:
        return None

    def ambusher(self, run: R) -> str | None:
        """An enemy that takes the first slot of an ordinary party."""
        return None

    def reflects_attack(self, run: R) -> bool:
        """Whether an attack hits its own maker."""
        return False

    def modify_damage(self, run: R, damage: int, is_heros: bool, roll: SharedRoll) -> int:
        return damage

    def after_action(self, run: R, roll: SharedRoll) -> None:
        pass

    def on_turn_end(self, run: R, roll: SharedRoll) -> None:
        pass


class Perk(Entry, Generic[R], frozen=True):
    """A behaviour of an item. `power` is the `percent` of all copies together, up to `most`."""

    percent: Count
    most: Count

    def describe(self, power: int) -> str:
        raise NotImplementedError

    def bonus(self, run: R, target: Enemy, power: int) -> int:
        """Percent added to an Attack."""
        return 0

    def dodge(self, chance: int, power: int) -> int:
        return chance

    def heal_decay(self, points: int, power: int) -> int:
        return points

    def guard(self, run: R, damage: int, power: int) -> int:
        """The damage that the hero takes from an attack."""
        return damage

    def splash(self, run: R, hit: "Hit", power: int) -> list[tuple[Enemy, int]]:
        """What `on_hit` takes from other enemies, for the preview."""
        return []

    def on_hit(self, run: R, hit: "Hit", power: int, item: Source) -> None:
        pass

    def on_heal(self, run: R, restored: int, power: int, item: Source) -> None:
        pass

    def on_struck(self, run: R, attacker: Enemy, damage: int, power: int, item: Source) -> None:
        pass


PERK_HOOKS = (
    Perk.bonus,
    Perk.dodge,
    Perk.heal_decay,
    Perk.guard,
    Perk.on_hit,
    Perk.on_heal,
    Perk.on_struck,
)


def overrides(behaviour: Trait[Any] | Hazard[Any] | Perk[Any], hook: Callable[..., object]) -> bool:
    """Lets a question that is asked very often skip the behaviours that have no say in it."""
    return getattr(type(behaviour), hook.__name__) is not hook


class Hit(msgspec.Struct, frozen=True):
    target: Enemy
    damage: int
    overkill: int
