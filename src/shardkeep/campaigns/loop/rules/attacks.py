"""Single attacks in a battle, and the traits that ride on them (L8, L9, L14-L16, L18, L37)."""

from collections.abc import Iterable

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.schema import Chance, Entrances, HealsOthers
from shardkeep.campaigns.loop.rules.equipment import Loadout, damage_multiplier, true_loadout
from shardkeep.campaigns.loop.rules.inventory import revive
from shardkeep.campaigns.loop.rules.levels import enemy_points, full_health
from shardkeep.campaigns.loop.rules.rewards import pay_rewards, record_death
from shardkeep.campaigns.loop.rules.spawning import new_enemy
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Battle, Enemy, Soldier, hundredths

Ally = Soldier | Enemy


def hostiles(battle: Battle) -> list[Enemy]:
    return [foe for foe in battle.foes if not foe.trance]


def allies(run: Run, battle: Battle) -> list[Ally]:
    """Soldiers and entranced enemies, oldest first."""
    entranced = [foe for foe in battle.foes if foe.trance]
    return sorted([*run.state.soldiers, *entranced], key=lambda ally: ally.id)


def best_target(run: Run, candidates: Iterable[Enemy]) -> Enemy | None:
    """L14: a boss first, then the lowest health, then the oldest."""
    specs = run.content.enemies
    return min(candidates, key=lambda e: (not specs[e.kind].boss, e.health, e.id), default=None)


def target_within(run: Run, battle: Battle, radius: int) -> Enemy | None:
    return best_target(run, (foe for foe in battle.foes if not foe.trance and foe.gap <= radius))


def wound(
    run: Run, battle: Battle, target: Ally, source: int, damage: int, critical: bool = False
) -> None:
    """Damage anyone but the hero."""
    target.health = max(0, target.health - damage)
    run.emit(events.Damaged(target.id, source, damage / 100, target.health / 100, critical))
    if not target.health:
        kill(run, battle, target)


def wound_on_road(run: Run, enemy: Enemy, source: int, damage: int) -> None:
    """Damage an enemy that is not in the battle. Its death pays at once (L21)."""
    enemy.health = max(0, enemy.health - damage)
    run.emit(events.Damaged(enemy.id, source, damage / 100, enemy.health / 100))
    if not enemy.health:
        run.state.enemies.remove(enemy)
        record_death(run, enemy)
        pay_rewards(run, enemy.kind)


def kill(run: Run, battle: Battle, fighter: Ally) -> None:
    if isinstance(fighter, Soldier):
        run.state.soldiers.remove(fighter)
        run.emit(events.Died(fighter.id, "soldier"))
    else:
        battle.foes.remove(fighter)
        battle.fallen.append(fighter)
        record_death(run, fighter)


def hero_attacks(run: Run, battle: Battle) -> None:
    loadout = true_loadout(run)
    if target := target_within(run, battle, loadout.battle_radius):
        damage = loadout.damage_dealt(target.kind, damage_multiplier(run, run.hero.place))
        wound(run, battle, target, HERO, damage)
        if loadout.weapon.entrances and target.health:
            entrances(run, target, loadout.weapon.entrances)


def soldier_attacks(run: Run, battle: Battle, soldier: Soldier) -> None:
    rules = run.rules.soldier
    if target := target_within(run, battle, rules.battle_radius):
        wound(run, battle, target, soldier.id, hundredths(rules.damage))


def entranced_attacks(run: Run, battle: Battle, ally: Enemy) -> None:
    """L18."""
    if target := target_within(run, battle, run.content.enemies[ally.kind].battle_radius):
        wound(run, battle, target, ally.id, *_roll_damage(run, ally))
        if ally.trance > 1:
            ally.trance -= 1
        elif hostiles(battle):  # otherwise the battle is over, and it dies still entranced
            ally.trance, ally.gap, ally.acts_from = 0, 1, battle.round + 1
            run.emit(events.Awoke(ally.id))


def enemy_attacks(run: Run, battle: Battle, enemy: Enemy) -> None:
    spec = run.content.enemies[enemy.kind]
    if spec.heals_others:
        heals_others(run, battle, enemy, spec.heals_others)
    target = run.dice.pick([None, *allies(run, battle)])
    if target is None:
        _attack_hero(run, battle, enemy)
    elif spec.infects and run.dice.chance(spec.infects.chance):
        infects(run, battle, enemy, target)
    else:
        wound(run, battle, target, enemy.id, *_roll_damage(run, enemy))


def _roll_damage(run: Run, enemy: Enemy, against: Loadout | None = None) -> tuple[int, bool]:
    """L9: an enemy's damage, and whether it is critical."""
    spec = run.content.enemies[enemy.kind]
    if critical := spec.critical:
        if run.dice.chance(
            against.critical_chance(critical.chance) if against else critical.chance
        ):
            return enemy_points(run, critical.damage, enemy.level), True
    return enemy_points(run, spec.damage, enemy.level), False


def _attack_hero(run: Run, battle: Battle, enemy: Enemy) -> None:
    """L16."""
    state, hero, loadout = run.state, run.hero, true_loadout(run)
    if run.dice.chance(loadout.block_chance):
        run.emit(events.Blocked(enemy.id))
        return
    rolled, critical = _roll_damage(run, enemy, loadout)
    damage = loadout.damage_taken(rolled, enemy.kind)
    lost = min(damage, hero.health)
    hero.health -= lost
    if lost:
        state.damage_taken[enemy.kind] = state.damage_taken.get(enemy.kind, 0) + lost
    run.emit(events.Damaged(HERO, enemy.id, damage / 100, hero.health / 100, critical))
    if not hero.health and not revive(run):
        state.killer = enemy.kind
        run.emit(events.Died(HERO, "hero"))
    elif trait := run.content.enemies[enemy.kind].stuns:
        stuns(run, battle, enemy, trait)


def entrances(run: Run, target: Enemy, trait: Entrances) -> None:
    """Roll for the Staff's trance, which no boss falls into (L18)."""
    if not run.content.enemies[target.kind].boss and run.dice.chance(trait.chance):
        target.trance, target.gap = trait.attacks, 1
        run.emit(events.Entranced(target.id))


def infects(run: Run, battle: Battle, enemy: Enemy, ally: Ally) -> None:
    """L8."""
    successor = new_enemy(run, enemy.kind, run.hero.place)
    successor.gap, successor.acts_from = 1, battle.round + 1
    battle.foes.append(successor)
    run.emit(events.Infected(ally.id, enemy.id, successor.id))
    kill(run, battle, ally)


def stuns(run: Run, battle: Battle, enemy: Enemy, trait: Chance) -> None:
    """L37."""
    if run.dice.chance(trait.chance):
        battle.stunned_round = battle.round + 1
        run.emit(events.Stunned(enemy.id))


def heals_others(run: Run, battle: Battle, enemy: Enemy, trait: HealsOthers) -> None:
    """L37."""
    for other in hostiles(battle):
        amount = min(hundredths(trait.amount), full_health(run, other) - other.health)
        if other is not enemy and amount > 0:
            other.health += amount
            run.emit(events.Healed(other.id, enemy.id, amount / 100, other.health / 100))
