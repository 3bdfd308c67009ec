"""Which gear is better, and what is worth buying (R39). Every screen's advice comes from here."""

from collections.abc import Iterable
from functools import partial

from shardkeep.campaigns.realms.commands import Buy
from shardkeep.campaigns.realms.content.schema import Potion, Slot
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import equipment, inventory, shop
from shardkeep.campaigns.realms.run import Run


def rating(run: Run, kind: str | None = None) -> tuple[float, float, int]:
    """The hero's defence, offence and weapon debuff level, with this gear on or as he is.

    Ratings of gear for the same slot can be compared. Potions wear off, so they are left out.
    """
    return _rating(run, _theme_ahead(run), kind)


def _theme_ahead(run: Run) -> str | None:
    """The theme of the stage that he is in, or in any hub that of the objective's stage."""
    stage = run.scene.stage or objective(run).stage
    return run.tables.regions[run.content.region_of(stage)].theme if stage else None


def _rating(run: Run, theme: str | None, kind: str | None) -> tuple[float, float, int]:
    loadout = equipment.loadout(run, kind, with_potions=False)
    return _defence(run, theme, loadout), _offence(run, loadout), loadout.weapon.debuff_level


def _defence(run: Run, theme: str | None, loadout: equipment.Loadout) -> float:
    """Armour, and each level of resistance as so many points of it."""
    rules, points = run.rules.advice, float(loadout.armour)
    for debuff, level in loadout.resistances.items():
        mult = rules.theme_mult if debuff == theme else 1
        points += level * rules.resistance_points.get(debuff, 0) * mult
    return points


def _offence(run: Run, loadout: equipment.Loadout) -> float:
    """Damage a second, with the ticks of the weapon's debuff."""
    weapon = loadout.weapon
    if not (weapon.debuff and weapon.debuff_level):
        return loadout.damage_per_second
    debuff = run.tables.debuffs[weapon.debuff].levels[weapon.debuff_level - 1]
    return loadout.damage_per_second + debuff.tick_damage / debuff.tick_interval_s


def is_better(run: Run, kind: str) -> bool:
    """Whether gear beats what is worn in its slot."""
    theme = _theme_ahead(run)
    return _rating(run, theme, kind) > _rating(run, theme, None)


def worth_buying(run: Run, wares: Iterable[str]) -> list[str]:
    """The wares that beat the worn piece and every wearable spare, carried or lost and found."""
    owned = {item.kind for item in inventory.carried(run)} | run.state.lost_and_found.keys()
    spares = [kind for kind in owned if not inventory.wearing_needs(run, kind)]
    rate = partial(_rating, run, _theme_ahead(run))

    def beats_its_rivals(kind: str) -> bool:
        rivals = [spare for spare in spares if _slot_of(run, spare) == _slot_of(run, kind)]
        return rate(kind) > max([rate(None), *map(rate, rivals)])

    return [kind for kind in wares if kind not in owned and beats_its_rivals(kind)]


def best_buy(run: Run, shelf: Iterable[str]) -> str | None:
    """The best gear on one slot's shelf that is worth buying, and can be bought and worn now."""
    within_reach = [
        kind
        for kind in shelf
        if not inventory.wearing_needs(run, kind) and not shop.why_not_buy(run, Buy(kind))
    ]
    return max(worth_buying(run, within_reach), key=partial(rating, run), default=None)


def _slot_of(run: Run, kind: str) -> Slot | None:
    spec = run.content.items[kind]
    return None if isinstance(spec, Potion) else inventory.slot_of(spec)
