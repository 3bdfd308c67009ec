"""What the hero's equipment does to blows given and taken (L15, L16, L25, L32, L39)."""

from collections.abc import Mapping

from shardkeep.campaigns.loop.content.schema import Slot
from shardkeep.campaigns.loop.rules.levels import WHOLE, growth
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item, hundredths
from shardkeep.campaigns.loop.worlds.world import distance


class Loadout:
    """The effects of one set of worn items. Amounts are in hundredths."""

    def __init__(self, run: Run, worn: Mapping[Slot, Item]) -> None:
        items, hero = run.content.items, run.rules.hero
        weapon = worn.get("weapon") or Item(0, hero.unarmed)
        self._run = run
        self._gear = [items[item.kind] for item in worn.values()]
        self.weapon, self.level = items[weapon.kind], weapon.level
        self.battle_radius = self.weapon.battle_radius or hero.battle_radius

    @property
    def block_chance(self) -> float:
        return max((item.block_chance for item in self._gear), default=0.0)

    @property
    def trance_chance(self) -> float:
        return self.weapon.entrances.chance if self.weapon.entrances else 0.0

    @property
    def critical_guard(self) -> float:
        return max((item.critical_guard for item in self._gear), default=0.0)

    def critical_chance(self, listed: float) -> float:
        """An enemy's chance of a critical against the hero."""
        return listed * (100 - self.critical_guard) / 100

    def damage_dealt(self, enemy_kind: str | None = None, multiplier: float = 1) -> int:
        """L15. One fraction, so that only the final damage is rounded down."""
        weapon, options = self.weapon, self._run.options
        damage = hundredths(weapon.damage + weapon.bonus_against.get(enemy_kind or "", 0))
        factors = [
            growth(options.weapon_growth, self.level),
            WHOLE + hundredths(weapon.critical_rate),
            round(multiplier * WHOLE),
        ]
        if enemy_kind and self._run.content.enemies[enemy_kind].boss:
            factors.append(round(weapon.boss_multiplier * WHOLE))
        factors += [round(options.helmet_factor * WHOLE) for item in self._gear if item.hampers]
        return max(1, _scaled(damage, factors))

    def damage_taken(self, damage: int, enemy_kind: str) -> int:
        """L16, steps 3 to 5."""
        factors = []
        for item in self._gear:
            damage -= hundredths(item.absorbs)
            factors.append(hundredths(item.damage_taken))
            if self._run.content.enemies[enemy_kind].boss:
                factors.append(hundredths(item.boss_damage_taken))
        return max(hundredths(self._run.options.min_damage), _scaled(damage, factors))


def _scaled(amount: int, factors: list[int]) -> int:
    divisor = 1
    for factor in factors:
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
            if slot not in worn or not items[worn[slot].kind].rare:
                worn[slot] = Item(host.id, power, host.level)
    return Loadout(run, worn)


def damage_multiplier(run: Run, place: int) -> float:
    """L23: what campfires multiply the hero's damage by at a place. They do not stack."""
    multipliers = (
        effect.multiplier
        for building in run.board.covering(place)
        if (effect := run.content.buildings[building.kind].emboldens)
        and distance((building.x, building.y), run.board.road[place]) <= effect.radius
    )
    return max(multipliers, default=1.0)
