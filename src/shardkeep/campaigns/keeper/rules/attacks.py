"""Attacks in both directions, and Heals (K10, K11, K24, K37)."""

import math

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Hit, SharedRoll
from shardkeep.campaigns.keeper.rules.health import heal_hero, hurt, hurt_hero, is_shielded
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, THE_HERO, Enemy, Source


def attack_stat(run: Run) -> int:
    attack, percent = run.loadout.stats.attack, run.battle.attack_percent
    return attack if percent == 100 else percent_of(attack, percent)


def dodge_chance(run: Run, target: Enemy) -> int:
    chance = target.dodge
    for perk, power, _ in run.loadout.gear.by_hook["dodge"]:
        chance = perk.dodge(chance, power)
    return chance


def attack_damage(run: Run, target: Enemy, roll: SharedRoll) -> int:
    """Items apply, then the location, then the quirk (K10). With no roll it is the preview."""
    percent = 100
    for perk, power, _ in run.loadout.gear.by_hook["bonus"]:
        percent += perk.bonus(run, target, power)
    damage = attack_stat(run) if percent == 100 else percent_of(attack_stat(run), percent)
    if run.changes_attacks:
        damage = _modified_by_location(run, damage, True, roll)
    for trait in run.enemy_traits[target.quirk][target.kind].all:
        damage = trait.reduce_damage(damage)
    return damage


def splash_damage(run: Run, target: Enemy, damage: int) -> dict[int, int]:
    """What a hit would take from other enemies, by id. Overkill would give masked HP away (K23)."""
    lost: dict[int, int] = {}
    for perk, power, _ in run.loadout.gear.by_hook["on_hit"]:
        overkill = 0 if run.spec(target).is_masked else max(0, damage - target.health)
        for enemy, amount in perk.splash(run, Hit(target, damage, overkill), power):
            if amount and not is_shielded(run, enemy):
                lost[enemy.id] = lost.get(enemy.id, 0) + amount
    return lost


def _modified_by_location(run: Run, damage: int, is_heros: bool, roll: SharedRoll) -> int:
    for hazard in run.hazards:
        damage = hazard.modify_damage(run, damage, is_heros, roll)
    return damage


def _is_reflected(run: Run) -> bool:
    for hazard in run.hazards:  # noqa: SIM110 (`any` is slower)
        if hazard.reflects_attack(run):
            return True
    return False


def hero_attacks(run: Run, target: Enemy) -> None:
    """An Attack may be reflected, dodged or blocked, and poison hurts afterwards (K10, K37)."""
    battle, was_poisoned = run.battle, run.battle.poison > 0
    if was_poisoned:
        battle.poison -= 1
    if run.changes_attacks and _is_reflected(run):
        hurt_hero(run, attack_stat(run), Source("own_attack", battle.location))
    elif run.dice.chance(dodge_chance(run, target)):
        run.emit(events.Missed(target.id, HERO, target.as_source(), "dodged"))
    elif run.dice.chance(run.enemy_traits[target.quirk][target.kind].blocks):
        run.emit(events.Missed(target.id, HERO, target.as_source(), "blocked"))
    else:
        damage = attack_damage(run, target, SharedRoll(run.dice.percentile()))
        if (adjusted := run.adjust_damage(HERO, target.id, damage)) is not None:
            _land(run, target, adjusted)
        else:
            run.emit(events.Missed(target.id, HERO, target.as_source(), "blocked"))
        run.after_attack()
    battle.streak = battle.streak + 1 if battle.last_target == target.id else 1
    battle.last_target = target.id
    if was_poisoned:
        hurt_hero(run, percent_of(battle.health, run.rules.wild.poison.percent), Source("poison"))


def _land(run: Run, target: Enemy, damage: int) -> None:
    overkill = damage - target.health if damage > target.health else 0
    hurt(run, target, damage, THE_HERO, HERO)
    target.hits, target.is_slain = target.hits + 1, not target.health
    for trait in run.enemy_traits[target.quirk][target.kind].all:
        trait.on_hit(run, target, damage)
    for perk, power, item in run.loadout.gear.by_hook["on_hit"]:
        perk.on_hit(run, Hit(target, damage, overkill), power, item)


def heal_amount(run: Run) -> int:
    """What the next Heal is worth, after earlier Heals and poison have weakened it (K11, K37)."""
    battle, hero = run.battle, run.rules.hero
    if decay := hero.heal_decay * battle.heals:
        for perk, power, _ in run.loadout.gear.by_hook["heal_decay"]:
            decay = perk.heal_decay(decay, power)
    percent = 100 - decay if 100 - decay > hero.weakest_heal else hero.weakest_heal
    heal = run.loadout.stats.heal
    amount = heal if percent == 100 else percent_of(heal, percent)
    return percent_of(amount, run.rules.wild.poison.heals) if battle.poison else amount


def hero_heals(run: Run, cause: Source) -> None:
    battle = run.battle
    restored = heal_hero(run, heal_amount(run), cause)
    battle.heals, battle.has_healed = battle.heals + 1, True
    for enemy in run.living():
        for trait in run.traits_of(enemy).all:
            trait.on_hero_heal(run, enemy, restored)
    for perk, power, item in run.loadout.gear.by_hook["on_heal"]:
        perk.on_heal(run, restored, power, item)


def defended_percent(run: Run, score: float) -> int:
    """The share of a boss's damage that gets through (K24). A third of 75 must come to 25."""
    return 100 - math.floor(run.rules.bosses.best_defence * score + 1e-9)


def enemy_attacks(run: Run, enemy: Enemy, damage: int) -> None:
    if not damage:
        run.emit(events.Missed(HERO, enemy.id, enemy.as_source(), "missed"))
        return
    if run.changes_attacks and _is_reflected(run):
        hurt(run, enemy, damage, Source("reflected", run.battle.location))
        return
    roll = run.dice.percentile()
    if run.changes_attacks:
        damage = _modified_by_location(run, damage, False, SharedRoll(roll))
    traits = run.enemy_traits[enemy.quirk][enemy.kind]
    if traits.spec.minigame:
        damage = percent_of(damage, defended_percent(run, run.battle.score or 0))
    perks = run.loadout.gear.by_hook
    for perk, power, _ in perks["guard"]:
        damage = perk.guard(run, damage, power)
    who = enemy.as_source() if enemy.items else traits.source
    hurt_hero(run, run.adjust_damage(enemy.id, HERO, damage) or 0, who, enemy)
    run.after_attack()
    for perk, power, item in perks["on_struck"]:
        perk.on_struck(run, enemy, damage, power, item)
