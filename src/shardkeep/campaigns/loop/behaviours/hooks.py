"""The moments at which a behaviour can act. The rules call these and know no behaviour by name.

A behaviour is a frozen struct of numbers, which overrides the hooks it needs and describes itself.
To add one, write its class, give it a field in content/schema.py, and list it in `loading`.
"""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, Literal, TypeVar

from shardkeep.campaigns.loop.content.schema import SoldierRules
from shardkeep.campaigns.loop.state import Battle, Building, Enemy, Soldier
from shardkeep.engine.content.loading import Entry

R = TypeVar("R")  # Loop's `Run`, which holds the behaviours and so cannot be imported here
Mention = tuple[str, str | None, Literal["enemies", "items", "buildings"]]  # field, id and table


class Behaviour(Entry, frozen=True):
    """In every hook, `kind` is the id of the enemy, item or building that has the behaviour."""

    def mentions(self) -> Iterable[Mention]:
        """The content ids that it holds, for the loader to check."""
        return ()


class EnemyBehaviour(Behaviour, Generic[R], frozen=True):
    def on_tick(self, run: R, kind: str) -> None:
        """At the end of each tick, whether or not such an enemy is on the road."""

    def on_cycle(self, run: R, kind: str) -> None:
        """When a cycle is completed, after the buildings have acted."""

    def may_stand(self, run: R, kind: str, place: int) -> bool:
        return True

    def blocks(self, building: str) -> bool:
        """Whether that kind of building may not be built within the enemy's battle radius."""
        return False

    def before_attack(self, run: R, battle: Battle, enemy: Enemy) -> None:
        """Only while it is hostile."""

    def replace_attack(self, run: R, battle: Battle, enemy: Enemy, ally: Soldier | Enemy) -> bool:
        """Do something else to an ally of the hero, and return whether the attack is spent."""
        return False

    def roll_critical(self, run: R, guard: float) -> float | None:
        """The listed damage of a critical, if this is one. `guard` percent of them are averted."""
        return None

    def after_hitting_hero(self, run: R, battle: Battle, enemy: Enemy) -> None:
        """Only if he is alive afterwards."""

    def extra_experience(self) -> int:
        return 0

    def drop_loot(self, run: R) -> None:
        """After the rewards that every enemy pays."""

    def describe_damage(self, run: R, kind: str, level: int) -> Iterable[str]:
        """Sentences that follow the enemy's plain damage, in its tooltip and in the Codex."""
        return ()

    def describe(self, run: R, kind: str) -> Iterable[str]:
        """Sentences on what else it does in battle."""
        return ()

    def describe_habits(self, run: R) -> Iterable[str]:
        """Sentences for the Codex alone, on when and where the enemy is met."""
        return ()


class ItemBehaviour(Behaviour, Generic[R], frozen=True):
    """Factors are in parts of `levels.WHOLE`, and `None` leaves the damage as it is."""

    is_potion: ClassVar[bool] = False  # the hero may drink it, which calls `on_drink`
    saves_life: ClassVar[bool] = False  # it is spent when he dies, which calls `on_death`
    is_precious: ClassVar[bool] = False  # a full bag gives it up last

    # As the weapon in hand:

    def bonus_damage(self, enemy_kind: str | None) -> float:
        return 0

    def weapon_factor(self, is_boss: bool) -> int | None:
        return None

    def battle_radius(self, usual: int) -> int:
        return usual

    def trance_chance(self) -> float:
        return 0.0

    def after_hit(self, run: R, target: Enemy) -> None:
        """Only if the target is alive afterwards."""

    # When worn in any slot:

    def dealt_factor(self, run: R) -> int | None:
        return None

    def taken_factor(self, is_boss: bool) -> int | None:
        return None

    def absorbed(self) -> int:
        """Hundredths taken off each hit, before any factor."""
        return 0

    def block_chance(self) -> float:
        return 0.0

    def critical_guard(self) -> float:
        return 0.0

    # In the bag, the shop and the loot:

    def on_drink(self, run: R, item_id: int) -> None:
        """The item has left the bag already."""

    def on_death(self, run: R, spent_kind: str) -> None:
        """The item that held this power has been spent already."""

    def roll_price(self, run: R) -> int | None:
        """What the shop pays on this visit, if it sets the price. Such an item is never stocked."""
        return None

    def worth(self, usual: int) -> int:
        """The price by which a full bag ranks the item."""
        return usual

    def drops_in(self, listed: bool) -> bool:
        """Whether any enemy may drop it, in a world that does or does not list it."""
        return False

    def roll_drop(self, run: R, kind: str) -> None:
        """Once for each dead enemy, in a world in which it drops."""

    def describe(self, run: R) -> Iterable[str]:
        """Sentences for the item's tooltip and for the Codex."""
        return ()

    def describe_source(self) -> Iterable[str]:
        """Sentences for the Codex alone, on where the item is found."""
        return ()


class BuildingBehaviour(Behaviour, Generic[R], frozen=True):
    def reach(self) -> int:
        """The radius beyond which it has no effect."""
        return 0

    def shooting_range(self) -> int | None:
        """With one, `shoot` is called each second in which an enemy stands that near."""
        return None

    def shoot(self, run: R, building_id: int, enemies: Sequence[Enemy]) -> None:
        """`enemies` are those in range that are alive and hostile."""

    def damage_multiplier(self, distance: int) -> float | None:
        """For a hero who stands that far from the building. Only the greatest counts."""
        return None

    def on_cycle(self, run: R, building: Building) -> None:
        """When a cycle is completed."""

    def on_hero_enters(self, run: R, building: Building) -> None:
        """When he steps onto its cell."""

    def on_enemy_enters(self, run: R, building: Building, enemy: Enemy) -> None:
        """When one steps onto its cell."""

    def soldier(self, usual: SoldierRules) -> SoldierRules:
        """The numbers of the soldiers that come from it."""
        return usual

    def uses_left(self, run: R, building: Building) -> int | None:
        """`None` if it never wears out."""
        return None

    def describe(self, run: R, building: Building | None) -> Iterable[str]:
        """Sentences on a building that stands, or with `None` on its card."""
        return ()
