"""Items' behaviours: as a weapon, when worn, in the bag and in the shop (L25, L26, L38, L39)."""

from collections.abc import Iterator

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.behaviours.hooks import ItemBehaviour, Mention
from shardkeep.campaigns.loop.content import schema
from shardkeep.campaigns.loop.rules import attacks, inventory
from shardkeep.campaigns.loop.rules.levels import WHOLE
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Enemy, hundredths
from shardkeep.text import tr, tr_count

# As a weapon.


class BonusAgainst(ItemBehaviour[Run], frozen=True):
    """As a weapon, it deals so much more damage to each of these enemies."""

    amounts: dict[str, float]

    def mentions(self) -> Iterator[Mention]:
        return (("bonus_against", kind, "enemies") for kind in self.amounts)

    def bonus_damage(self, enemy_kind: str | None) -> float:
        return self.amounts.get(enemy_kind or "", 0)


class BossMultiplier(ItemBehaviour[Run], frozen=True):
    """As a weapon, its damage to bosses is multiplied."""

    multiplier: float

    def weapon_factor(self, is_boss: bool) -> int | None:
        return round(self.multiplier * WHOLE) if is_boss else None


class CriticalRate(ItemBehaviour[Run], frozen=True):
    """As a weapon, it deals this percentage more damage. Nothing is rolled."""

    percent: float

    def weapon_factor(self, is_boss: bool) -> int:
        return WHOLE + hundredths(self.percent)

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("That includes its critical rate of {percent}%.", percent=self.percent)


class Ranged(ItemBehaviour[Run], frozen=True):
    """As a weapon, it replaces the hero's battle radius."""

    radius: int

    def battle_radius(self, usual: int) -> int:
        return self.radius

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Battle radius {radius}: strikes from afar.", radius=self.radius)


class Entrances(schema.Entrances, ItemBehaviour[Run], frozen=True):
    """A hit may turn any enemy but a boss into an ally, for some attacks (L18)."""

    def trance_chance(self) -> float:
        return self.chance

    def after_hit(self, run: Run, target: Enemy) -> None:
        if attacks.can_be_entranced(run, target) and run.dice.chance(self.chance):
            target.trance, target.gap = self.attacks, 1
            run.emit(events.Entranced(target.id))

    def describe(self, run: Run) -> Iterator[str]:
        yield tr_count(
            "{chance}% chance to turn an enemy to your side for {count} attack. "
            "It dies if no other enemy is left. Never a boss.",
            "{chance}% chance to turn an enemy to your side for {count} attacks. "
            "It dies if no other enemy is left. Never a boss.",
            self.attacks,
            chance=self.chance,
        )


# When worn.


class Blocks(ItemBehaviour[Run], frozen=True):
    """When worn, it blocks this percentage of attacks."""

    chance: float

    def block_chance(self) -> float:
        return self.chance

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Blocks {chance}% of attacks.", chance=self.chance)


class CriticalGuard(ItemBehaviour[Run], frozen=True):
    """When worn, it averts this percentage of criticals."""

    percent: float

    def critical_guard(self) -> float:
        return self.percent

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Criticals are {percent}% less likely.", percent=self.percent)


class Absorbs(ItemBehaviour[Run], frozen=True):
    """When worn, it takes so much off each hit, before any percentage."""

    amount: float

    def absorbed(self) -> int:
        return hundredths(self.amount)

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Every hit on you deals {amount} less.", amount=self.amount)


class Hampers(ItemBehaviour[Run], frozen=True):
    """When it is worn, the hero deals less damage, by the world's `helmet_factor`."""

    def dealt_factor(self, run: Run) -> int:
        return round(run.options.helmet_factor * WHOLE)

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("You deal {percent}% less.", percent=100 - run.options.helmet_factor * 100)


class DamageTaken(ItemBehaviour[Run], frozen=True):
    """When worn, it lets through this percentage of each hit."""

    percent: float

    def taken_factor(self, is_boss: bool) -> int:
        return hundredths(self.percent)

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("You take {percent}% less damage.", percent=100 - self.percent)


class BossDamageTaken(ItemBehaviour[Run], frozen=True):
    """When worn, it lets through this percentage of each boss's hit."""

    percent: float

    def taken_factor(self, is_boss: bool) -> int | None:
        return hundredths(self.percent) if is_boss else None

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Bosses deal {percent}% less.", percent=100 - self.percent)


# In the bag, the shop and the loot.


class Restores(ItemBehaviour[Run], frozen=True):
    """It is a potion, which restores all of the hero's health."""

    is_potion = True

    def on_drink(self, run: Run, item_id: int) -> None:
        inventory.heal_hero(run, run.full_health, item_id)

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("Restores all your health.")


class Revives(ItemBehaviour[Run], frozen=True):
    """It is spent to bring the hero back at full health (L20)."""

    saves_life = is_precious = True

    def on_death(self, run: Run, spent_kind: str) -> None:
        run.hero.health = run.full_health
        run.emit(events.Revived(spent_kind, run.full_health / 100))

    def describe(self, run: Run) -> Iterator[str]:
        yield tr("While in your bag, it brings you back from death once, at full health.")


class Market(schema.Market, ItemBehaviour[Run], frozen=True):
    """It is never stocked, and sells at a rolled price that follows a boss's fate (L38)."""

    is_precious = True

    def mentions(self) -> Iterator[Mention]:
        yield "market.follows", self.follows, "enemies"

    def roll_price(self, run: Run) -> int:
        price = run.dice.between(self.low, self.high)
        match run.state.bosses.get(self.follows):
            case "alive":
                return price * self.boom
            case "dead":
                return price // self.bust
        return price

    def worth(self, usual: int) -> int:
        return self.high

    def describe(self, run: Run) -> Iterator[str]:
        yield tr(
            "Sells for {low} to {high} gold: ×{boom} while {boss} lives, ÷{bust} after.",
            low=self.low,
            high=self.high,
            boom=self.boom,
            bust=self.bust,
            boss=run.content.enemies[self.follows].name,
        )


class Rare(schema.Rare, ItemBehaviour[Run], frozen=True):
    """Any enemy may drop it in a world that lists it, or with `always` in any world (L39)."""

    is_precious = True

    def drops_in(self, listed: bool) -> bool:
        return listed or self.always

    def roll_drop(self, run: Run, kind: str) -> None:
        if run.dice.chance(self.chance):
            inventory.gain_item(run, kind)

    def describe(self, run: Run) -> Iterator[str]:
        if run.has_secret_powers:
            yield tr("It hides the power of another rare item.")

    def describe_source(self) -> Iterator[str]:
        if self.always:
            yield tr("{chance}% of enemies drop it.", chance=self.chance)
        else:
            yield tr("{chance}% of enemies drop it, in a world that has it.", chance=self.chance)
