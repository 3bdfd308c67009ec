"""Every change in health goes through here, so each has a cause and K23's mask is never missed."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.rules.stats import hero_stats
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Enemy, Source, Wound

YOU = "You"
MOST_GROWTH = 10**15  # a mod may multiply health every turn, and a save must still hold it


def unmasked(run: Run, enemy: Enemy, number: int) -> int | None:
    """K23: a number about an enemy, unless the enemy hides its numbers."""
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
    lost, cause = amount if amount < battle.health else battle.health, run.source_name(source)
    battle.health -= lost
    shown = unmasked(run, attacker, amount) if attacker else amount
    _record_wound(run, source, lost, is_masked=shown is None)
    attacker_id = attacker.id if attacker else None
    run.emit(events.Damaged(HERO, YOU, cause, shown, battle.health, attacker_id))
    if not battle.health:
        battle.killer = battle.killer or cause


def _record_wound(run: Run, source: Source, lost: int, is_masked: bool) -> None:
    if (wounds := run.state.wounds) is None:
        return
    for wound in wounds:
        if wound.source == source:
            wound.amount += lost
            wound.is_masked |= is_masked
            return
    wounds.append(Wound(source, lost, is_masked))


def heal_hero(run: Run, amount: int, cause: str) -> int:
    """Returns what was restored."""
    battle = run.battle
    amount = min(amount, battle.max_health - battle.health) if battle.health else 0
    if amount > 0:
        battle.health += amount
        run.emit(events.Healed(HERO, YOU, cause, amount, battle.health))
    return amount


def update_max_health(run: Run, cause: str) -> None:
    """K2: a raised maximum raises health equally, and a lowered one only caps it."""
    battle = run.battle
    resize_hero(run, battle.health + max(0, full_health(run) - battle.max_health), cause)


def full_health(run: Run) -> int:
    return hero_stats(run).health * run.battle.vigour


def resize_hero(run: Run, health: int, cause: str) -> None:
    battle, most = run.battle, full_health(run)
    if most != battle.max_health and battle.health:
        battle.health, battle.max_health = min(health, most), most
        run.emit(events.Resized(HERO, YOU, cause, battle.health, most))


def hurt(run: Run, enemy: Enemy, amount: int, cause: str, source: int | None = None) -> None:
    if amount <= 0 or not enemy.health or is_shielded(run, enemy):
        return
    enemy.health = enemy.health - amount if amount < enemy.health else 0
    # The hero knows his own blows, but any other amount could give a masked number away.
    shown = amount if source == HERO else unmasked(run, enemy, amount)
    health = unmasked(run, enemy, enemy.health)
    run.emit(events.Damaged(enemy.id, run.name(enemy), cause, shown, health, source))


def heal(run: Run, enemy: Enemy, amount: int, cause: str) -> None:
    amount = min(amount, enemy.max_health - enemy.health)
    if amount > 0 and enemy.health:
        enemy.health += amount
        shown, health = unmasked(run, enemy, amount), unmasked(run, enemy, enemy.health)
        run.emit(events.Healed(enemy.id, run.name(enemy), cause, shown, health))


def resize(run: Run, enemy: Enemy, health: int, most: int, cause: str) -> None:
    enemy.health, enemy.max_health = min(health, MOST_GROWTH), min(most, MOST_GROWTH)
    numbers = (unmasked(run, enemy, enemy.health), unmasked(run, enemy, enemy.max_health))
    run.emit(events.Resized(enemy.id, run.name(enemy), cause, *numbers))


def set_health(run: Run, enemy: Enemy, health: int, cause: str) -> None:
    """K20: health set above the maximum raises the maximum."""
    if health > enemy.max_health:
        resize(run, enemy, health, health, cause)
    elif health > enemy.health:
        heal(run, enemy, health - enemy.health, cause)
    else:
        hurt(run, enemy, enemy.health - health, cause)


def hurt_everything(run: Run, amount: int, source: Source, but: Enemy | None = None) -> None:
    hurt_hero(run, amount, source)
    cause = run.source_name(source)
    for enemy in run.living():
        if enemy is not but:
            hurt(run, enemy, amount, cause)
