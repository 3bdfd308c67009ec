"""What the hero's equipment does to blows given and taken (L15, L16, L25, L32, L39)."""

from collections.abc import Mapping

from shardkeep.campaigns.loop.behaviours.hooks import ItemBehaviour
from shardkeep.campaigns.loop.rules.levels import WHOLE, enemy_points, growth
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Enemy, Item, Slot, hundredths


class Loadout:
    """The effects of one set of worn items. Amounts are in hundredths."""

    def __init__(self, run: Run, worn: Mapping[Slot, Item]) -> None:
        items, hero, weapon = run.content.items, run.rules.hero, worn.get("weapon")
        self._run = run
        self._worn: tuple[ItemBehaviour[Run], ...] = ()
        for item in worn.values():
            self._worn += items[item.kind].behaviours
        self.weapon = items[weapon.kind if weapon else hero.unarmed]
        self.level = weapon.level if weapon else 0
        self.battle_radius = hero.battle_radius
        for behaviour in self.weapon.behaviours:
            self.battle_radius = behaviour.battle_radius(self.battle_radius)

    @property
    def block_chance(self) -> float:
        return max([0.0] + [behaviour.block_chance() for behaviour in self._worn])

    @property
    def critical_guard(self) -> float:
        return max([0.0] + [behaviour.critical_guard() for behaviour in self._worn])

    @property
    def trance_chance(self) -> float:
        return max([0.0] + [behaviour.trance_chance() for behaviour in self.weapon.behaviours])

    def damage_dealt(self, enemy_kind: str | None = None, multiplier: float = 1) -> int:
        """The damage of one attack, to a kind of enemy or to an ordinary one (L15)."""
        run, damage = self._run, self.weapon.damage
        is_boss = enemy_kind is not None and run.content.enemies[enemy_kind].is_boss
        factors = [behaviour.dealt_factor(run) for behaviour in self._worn]
        factors += growth(run.options.weapon_growth, self.level), round(multiplier * WHOLE)
        for behaviour in self.weapon.behaviours:
            damage += behaviour.bonus_damage(enemy_kind)
            factors.append(behaviour.weapon_factor(is_boss))
        return max(1, _scaled(hundredths(damage), factors))

    def damage_taken(self, damage: int, enemy_kind: str) -> int:
        """What gets through of a hit that was not blocked (L16)."""
        is_boss, factors = self._run.content.enemies[enemy_kind].is_boss, []
        for behaviour in self._worn:
            damage -= behaviour.absorbed()
            factors.append(behaviour.taken_factor(is_boss))
        return max(hundredths(self._run.options.min_damage), _scaled(damage, factors))

    def worst_blow(self, enemy: Enemy) -> int:
        """The most that one attack of an enemy can take from the hero."""
        spec = self._run.content.enemies[enemy.kind]
        listed = max(spec.damage, spec.critical.damage if spec.critical else 0)
        return self.damage_taken(enemy_points(self._run, listed, enemy.level), enemy.kind)


def critical_chance(listed: float, guard: float) -> float:
    """An enemy's chance of a critical, against gear that averts `guard` percent of them."""
    return listed * (100 - guard) / 100


def _scaled(amount: int, factors: list[int | None]) -> int:
    """Apply all the factors as one fraction, so that only the result is rounded down."""
    divisor = 1
    for factor in factors:
        if factor is not None:
            amount, divisor = amount * factor, divisor * WHOLE
    return amount // divisor


def known_loadout(run: Run, trying: Item | None = None) -> Loadout:
    """The loadout as the player knows it, or as it would be with another item on."""
    worn = dict(run.hero.worn)
    if trying and (slot := run.content.items[trying.kind].slot):
        worn[slot] = trying
    return Loadout(run, worn)


def true_loadout(run: Run) -> Loadout:
    """The loadout that battles use, with the secret powers of Confusing mode (L32)."""
    hero, items, powers = run.hero, run.content.items, run.state.secret_powers
    if not powers:
        return Loadout(run, hero.worn)
    worn = dict(hero.worn)
    carried = [item for item in hero.bag if not items[item.kind].slot]
    for host in (*carried, *hero.worn.values()):
        power = powers.get(host.id)
        if power and (slot := items[power].slot):
            if slot not in worn or not items[worn[slot].kind].is_rare:
                worn[slot] = Item(host.id, power, host.level)
    return Loadout(run, worn)
