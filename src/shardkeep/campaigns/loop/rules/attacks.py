"""Single attacks in a battle, and the damage and deaths that they cause (L14-L16, L18)."""

from collections.abc import Iterable

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.rules.credit import credit_damage
from shardkeep.campaigns.loop.rules.equipment import true_loadout
from shardkeep.campaigns.loop.rules.inventory import revive
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.rules.rewards import pay_rewards, record_death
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
    """A boss first, then the lowest health, then the oldest (L14)."""
    specs = run.content.enemies
    ranked = [(not specs[e.kind].is_boss, e.health, e.id, e) for e in candidates]
    return min(ranked)[-1] if ranked else None


def target_within(run: Run, battle: Battle, radius: int) -> Enemy | None:
    return best_target(run, [foe for foe in battle.foes if not foe.trance and foe.gap <= radius])


def wound(
    run: Run, battle: Battle, target: Ally, source: int, damage: int, critical: bool = False
) -> int:
    """Damage anyone but the hero, and return the health that was lost."""
    lost = min(damage, target.health)
    target.health -= lost
    run.emit(events.Damaged(target.id, source, damage / 100, target.health / 100, critical))
    if not target.health:
        kill(run, battle, target)
    return lost


def strike(
    run: Run, battle: Battle, target: Ally, source: int, damage: int, critical: bool = False
) -> int:
    """As `wound`, for a fighter's attack."""
    adjusted = _adjusted(run, source, target.id, damage)
    return 0 if adjusted is None else wound(run, battle, target, source, adjusted, critical)


def _adjusted(run: Run, source: int, target: int, damage: int) -> int | None:
    if not run.hooks:
        return damage
    points = run.hooks.adjust_damage(source, target, damage // 100)
    return None if points is None else hundredths(points)


def wound_on_road(run: Run, enemy: Enemy, source: int, damage: int) -> int:
    """As `wound`, for an enemy that is not in the battle. Its death pays at once (L21)."""
    lost = min(damage, enemy.health)
    enemy.health -= lost
    run.emit(events.Damaged(enemy.id, source, damage / 100, enemy.health / 100))
    if not enemy.health:
        run.state.enemies.remove(enemy)
        record_death(run, enemy)
        pay_rewards(run, enemy.kind)
    return lost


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
        multiplier, booster = run.board.boost(run.hero.place)
        damage = loadout.damage_dealt(target.kind, multiplier)
        lost = strike(run, battle, target, HERO, damage)
        unaided = min(lost, int(damage / multiplier))
        credit_damage(run, HERO, unaided)
        if booster:
            credit_damage(run, booster.id, lost - unaided)
        for behaviour in loadout.weapon.behaviours:
            if target.health:
                behaviour.after_hit(run, target)


def can_be_entranced(run: Run, enemy: Enemy) -> bool:
    """A boss never is (L18)."""
    if run.content.enemies[enemy.kind].is_boss:
        return False
    battle = run.state.battle
    return run.rules.battle.entrances_last_enemy or bool(battle and len(hostiles(battle)) > 1)


def soldier_attacks(run: Run, battle: Battle, soldier: Soldier) -> None:
    rules = run.numbers_of(soldier)
    if target := target_within(run, battle, rules.battle_radius):
        lost = strike(run, battle, target, soldier.id, hundredths(rules.damage))
        credit_damage(run, soldier.home, lost)


def entranced_attacks(run: Run, battle: Battle, ally: Enemy) -> None:
    """An entranced enemy strikes for the hero, and wakes after its last attack (L18)."""
    if target := target_within(run, battle, run.content.enemies[ally.kind].battle_radius):
        credit_damage(run, HERO, wound(run, battle, target, ally.id, *_roll_damage(run, ally)))
        if ally.trance > 1:
            ally.trance -= 1
        elif hostiles(battle):  # otherwise the battle is over, and it dies still entranced
            ally.trance, ally.gap, ally.acts_from = 0, 1, battle.round + 1
            run.emit(events.Awoke(ally.id))


def enemy_attacks(run: Run, battle: Battle, enemy: Enemy) -> None:
    behaviours = run.content.enemies[enemy.kind].behaviours
    for behaviour in behaviours:
        behaviour.before_attack(run, battle, enemy)
    target = run.dice.pick([None, *allies(run, battle)])
    if target is None:
        _attack_hero(run, battle, enemy)
    elif not any(each.replace_attack(run, battle, enemy, target) for each in behaviours):
        strike(run, battle, target, enemy.id, *_roll_damage(run, enemy))


def _roll_damage(run: Run, enemy: Enemy, critical_guard: float = 0) -> tuple[int, bool]:
    """An enemy's damage, and whether it is critical (L9)."""
    spec = run.content.enemies[enemy.kind]
    for behaviour in spec.behaviours:
        if (damage := behaviour.roll_critical(run, critical_guard)) is not None:
            return enemy_points(run, damage, enemy.level), True
    return enemy_points(run, spec.damage, enemy.level), False


def _attack_hero(run: Run, battle: Battle, enemy: Enemy) -> None:
    """A block comes first, then the roll for a critical, then the gear that he wears (L16)."""
    loadout = true_loadout(run)
    if run.dice.chance(loadout.block_chance):
        run.emit(events.Blocked(enemy.id))
        return
    rolled, critical = _roll_damage(run, enemy, loadout.critical_guard)
    damage = _adjusted(run, enemy.id, HERO, loadout.damage_taken(rolled, enemy.kind))
    if damage is None:
        run.emit(events.Blocked(enemy.id))
    elif wound_hero(run, enemy.id, enemy.kind, damage, critical):
        for behaviour in run.content.enemies[enemy.kind].behaviours:
            behaviour.after_hitting_hero(run, battle, enemy)


def wound_hero(run: Run, source: int, kind: str, damage: int, critical: bool = False) -> bool:
    """Returns whether he lives. `kind` is the enemy that is blamed."""
    state, hero = run.state, run.hero
    lost = min(damage, hero.health)
    hero.health -= lost
    if lost:
        state.damage_taken[kind] = state.damage_taken.get(kind, 0) + lost
    run.emit(events.Damaged(HERO, source, damage / 100, hero.health / 100, critical))
    if hero.health or revive(run):
        return True
    state.killer = kind
    run.emit(events.Died(HERO, "hero"))
    return False


def towers_shoot(run: Run) -> None:
    """Each building that has a hostile enemy in range shoots, the oldest first (L23)."""
    in_range: dict[int, tuple[str, list[Enemy]]] = {}
    targets = run.state.all_enemies()
    if not run.rules.battle.towers_shoot_outside:
        targets = [enemy for enemy in targets if enemy.gap]
    for enemy in targets:
        if not enemy.trance:
            for tower in run.board.towers_covering(enemy.place):
                if tower.id in in_range:
                    in_range[tower.id][1].append(enemy)
                else:
                    in_range[tower.id] = tower.kind, [enemy]
    for tower_id in sorted(in_range):
        kind, enemies = in_range[tower_id]
        for behaviour in run.content.buildings[kind].behaviours:
            behaviour.shoot(run, tower_id, [enemy for enemy in enemies if enemy.health])
