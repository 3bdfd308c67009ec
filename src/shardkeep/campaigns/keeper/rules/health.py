"""Every change in health. Each gets an event with its cause, and with hidden numbers masked."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.rules.stats import refresh_loadout
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, THE_HERO, Enemy, Source, Wound

MOST_GROWTH = 10**15  # a mod may multiply health every turn, and a save must still hold it


def unmasked(run: Run, enemy: Enemy, number: int) -> int | None:
    """A number about an enemy, unless the enemy hides its numbers (K23)."""
    return None if run.tables.enemies[enemy.kind].is_masked else number


def is_shielded(run: Run, enemy: Enemy) -> bool:
    for trait in run.enemy_traits[enemy.quirk][enemy.kind].shields:
        if trait.is_shielded(run, enemy):
            return True
    return False


def hurt_hero(run: Run, amount: int, source: Source, attacker: Enemy | None = None) -> None:
    battle = run.battle
    if amount <= 0 or not (battle.health or run.is_forecast):
        return
    lost = amount if amount < battle.health else battle.health
    battle.health -= lost
    shown = unmasked(run, attacker, amount) if attacker else amount
    _record_wound(run, source, lost, is_masked=shown is None)
    attacker_id = attacker.id if attacker else None
    run.emit(events.Damaged(HERO, THE_HERO, source, shown, battle.health, attacker_id))
    if not battle.health:
        battle.killer = battle.killer or source


def _record_wound(run: Run, source: Source, lost: int, is_masked: bool) -> None:
    if (wounds := run.state.wounds) is None:
        return
    for wound in wounds:
        if wound.source == source:
            wound.amount += lost
            wound.is_masked |= is_masked
            return
    wounds.append(Wound(source, lost, is_masked))


def heal_hero(run: Run, amount: int, cause: Source) -> int:
    """Returns what was restored."""
    battle = run.battle
    amount = min(amount, battle.max_health - battle.health) if battle.health else 0
    if amount > 0:
        battle.health += amount
        run.emit(events.Healed(HERO, THE_HERO, cause, amount, battle.health))
    return amount


def update_max_health(run: Run, cause: Source) -> None:
    """A raised maximum raises health equally, and a lowered one only caps it (K2)."""
    battle = run.battle
    resize_hero(run, battle.health + max(0, full_health(run) - battle.max_health), cause)


def full_health(run: Run) -> int:
    return refresh_loadout(run).stats.health * run.battle.vigour


def resize_hero(run: Run, health: int, cause: Source) -> None:
    battle, most = run.battle, full_health(run)
    if most != battle.max_health and battle.health:
        battle.health, battle.max_health = min(health, most), most
        run.emit(events.Resized(HERO, THE_HERO, cause, battle.health, most))


def hurt(run: Run, enemy: Enemy, amount: int, cause: Source, source: int | None = None) -> None:
    traits = run.enemy_traits[enemy.quirk][enemy.kind]
    if amount <= 0 or not enemy.health or (traits.shields and is_shielded(run, enemy)):
        return
    enemy.health = enemy.health - amount if amount < enemy.health else 0
    is_masked = traits.spec.is_masked
    # The hero knows his own blows, but any other amount could give a masked number away.
    shown = None if is_masked and source != HERO else amount
    health = None if is_masked else enemy.health
    who = enemy.as_source() if enemy.items else traits.source
    run.emit(events.Damaged(enemy.id, who, cause, shown, health, source))


def heal(run: Run, enemy: Enemy, amount: int, cause: Source, source: int | None = None) -> None:
    amount = min(amount, enemy.max_health - enemy.health)
    if amount > 0 and enemy.health:
        enemy.health += amount
        shown, health = unmasked(run, enemy, amount), unmasked(run, enemy, enemy.health)
        run.emit(events.Healed(enemy.id, enemy.as_source(), cause, shown, health, source))


def resize(run: Run, enemy: Enemy, health: int, most: int, cause: Source) -> None:
    enemy.health, enemy.max_health = min(health, MOST_GROWTH), min(most, MOST_GROWTH)
    numbers = (unmasked(run, enemy, enemy.health), unmasked(run, enemy, enemy.max_health))
    run.emit(events.Resized(enemy.id, enemy.as_source(), cause, *numbers))


def set_health(run: Run, enemy: Enemy, health: int, cause: Source) -> None:
    """Health that is set above the maximum raises the maximum (K20)."""
    if health > enemy.max_health:
        resize(run, enemy, health, health, cause)
    elif health > enemy.health:
        heal(run, enemy, health - enemy.health, cause)
    else:
        hurt(run, enemy, enemy.health - health, cause)


def hurt_everything(run: Run, amount: int, source: Source, but: Enemy | None = None) -> None:
    hurt_hero(run, amount, source)
    for enemy in run.living():
        if enemy is not but:
            hurt(run, enemy, amount, source)
