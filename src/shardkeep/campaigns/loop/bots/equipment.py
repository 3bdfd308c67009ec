"""What to wear, what to wield and when to drink."""

from shardkeep.campaigns.loop.bots.forecast import harm_per_round
from shardkeep.campaigns.loop.commands import Drink, Equip, Unequip
from shardkeep.campaigns.loop.rules import attacks, inventory
from shardkeep.campaigns.loop.rules.equipment import Loadout, known_loadout
from shardkeep.campaigns.loop.rules.inventory import next_to_go
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.engine.core.messages import Command

WORTH_CHANGING = 1.1  # how much better a thing must be; it also keeps two from taking turns
LOW_HEALTH = 0.1  # of full health
WORTH_A_SPARE_POTION = 0.8  # of full health


def drink(run: Run) -> Command | None:
    """Drink as late as is safe, or sooner if this battle's loot may push the potion out."""
    hero, battle = run.hero, run.state.battle
    if battle is None or inventory.why_not_drink(run, Drink()):
        return None
    loadout = known_loadout(run)
    worst_round = sum(loadout.worst_blow(foe) for foe in battle.foes)
    if hero.health <= max(worst_round, LOW_HEALTH * run.full_health):
        return Drink()
    next_lost = next_to_go(run)
    goes_next = next_lost and run.content.items[next_lost.kind].restores
    return Drink() if goes_next and hero.health < WORTH_A_SPARE_POTION * run.full_health else None


def change_weapon(run: Run) -> Command | None:
    """Draw a weapon that is clearly better against the present target."""
    battle = run.state.battle
    target = attacks.best_target(run, attacks.hostiles(battle)) if battle else None

    def worth(weapon: Item | None) -> float:
        """Damage a round. A trance takes an enemy out of the fight, so it counts for its health."""
        loadout = known_loadout(run, weapon)
        blow = loadout.damage_dealt(target.kind if target else None)
        if target and not run.content.enemies[target.kind].boss:
            return blow + loadout.trance_chance / 100 * target.health
        return blow

    spare = max(_spare_weapons(run), key=worth, default=None)
    return Equip(spare.id) if spare and worth(spare) >= WORTH_CHANGING * worth(None) else None


def change_gear(run: Run) -> Command | None:
    """Between battles, equip the everyday weapon and whatever protects."""
    return change_weapon(run) or _put_on(run) or _take_off(run)


def blow_with(run: Run, weapon: Item | None, foe: str | None) -> int:
    """The hero's damage with another weapon, or with the one in hand."""
    return known_loadout(run, weapon).damage_dealt(foe)


def _spare_weapons(run: Run) -> list[Item]:
    """The best of each kind in the bag."""
    finest: dict[str, Item] = {}
    for item in run.hero.bag:
        if run.content.items[item.kind].slot == "weapon":
            if item.kind not in finest or item.level >= finest[item.kind].level:
                finest[item.kind] = item
    return list(finest.values())


def best_spare_weapon(run: Run, foe: str | None) -> Item | None:
    return max(_spare_weapons(run), key=lambda weapon: blow_with(run, weapon, foe), default=None)


def best_blow(run: Run, foe: str | None) -> int:
    return max(blow_with(run, None, foe), blow_with(run, best_spare_weapon(run, foe), foe))


def protects(run: Run, item: Item) -> bool:
    """Whether wearing this would make fights clearly cheaper."""
    worn = run.hero.worn
    slot = run.content.items[item.kind].slot
    if slot is None or slot == "weapon" or (slot in worn and worn[slot].kind == item.kind):
        return False
    return _is_safer(run, known_loadout(run, item))


def _put_on(run: Run) -> Command | None:
    return next((Equip(item.id) for item in run.hero.bag if protects(run, item)), None)


def _take_off(run: Run) -> Command | None:
    """Take off a helmet once enemies hit so hard that it is not worth its penalty."""
    if inventory.bag_is_full(run):
        return None
    for slot, item in run.hero.worn.items():
        if run.content.items[item.kind].hampers:
            rest = {other: kept for other, kept in run.hero.worn.items() if other != slot}
            if _is_safer(run, Loadout(run, rest)):
                return Unequip(slot)
    return None


def _is_safer(run: Run, loadout: Loadout) -> bool:
    return _exposure(run, loadout) * WORTH_CHANGING < _exposure(run, known_loadout(run))


def _exposure(run: Run, loadout: Loadout) -> float:
    """Harm taken from the common enemies for each point of damage dealt."""
    harm = 0.0
    for kind, spec in run.content.enemies.items():
        if not spec.boss:
            harm += harm_per_round(run, loadout, kind, run.state.cycles)
    return harm / loadout.damage_dealt()
