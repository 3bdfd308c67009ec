"""Loop's tooltips. Every number in them comes from content or from the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.content.schema import EnemySpec, ItemSpec
from shardkeep.campaigns.loop.rules import clock, levels, rewards, spawning
from shardkeep.campaigns.loop.rules.equipment import Loadout, known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Building, Item
from shardkeep.campaigns.loop.worlds.world import WHERE
from shardkeep.text import counted, number
from shardkeep.ui.art.palette import BAD, FAINT, GOOD
from shardkeep.ui.loop.hud.gear_comparison import Change, comparison, possible_enemies
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.toolkit.controls import Line, Tip


class Fact(NamedTuple):
    text: str
    is_bare: bool = False  # it gives one of the subject's main figures, and says no more


def _tip(title: str, facts: Iterator[str], *more: Line) -> Tip:
    return Tip(title, [*map(Line, facts), *more])


def shows_level(run: Run, item: Item) -> bool:
    is_weapon = run.content.items[item.kind].slot == "weapon"
    return bool(is_weapon and run.options.weapon_growth and item.level)


def item_name(run: Run, item: Item) -> str:
    name = run.content.items[item.kind].name
    return f"{name}, level {item.level}" if shows_level(run, item) else name


def item_tip(run: Run, item: Item, *advice: Line) -> Tip:
    spec = run.content.items[item.kind]
    is_on_offer = spec.slot and item not in run.hero.worn.values()
    changes = list(map(_change_line, comparison(run, item))) if is_on_offer else []
    if is_on_offer and not changes:
        changes = [Line("The same numbers as what you wear.", FAINT)]
    elif changes:
        changes.insert(0, Line("If you wear it:", FAINT))
    return _tip(item_name(run, item), _item_facts(run, item, spec), *changes, *advice)


def _change_line(change: Change) -> Line:
    verdict, colour = ("better", GOOD) if change.is_better else ("worse", BAD)
    return Line(f"{change.label}: {number(change.old)} › {number(change.new)}  ({verdict})", colour)


def _item_facts(run: Run, item: Item, spec: ItemSpec) -> Iterator[str]:
    if spec.slot == "weapon":
        alone = Loadout(run, {"weapon": item})
        yield f"{number(alone.damage_dealt() / 100)} damage a round."
        for kind in possible_enemies(run):
            if alone.damage_dealt(kind) != alone.damage_dealt():
                name = run.content.enemies[kind].name
                yield f"{number(alone.damage_dealt(kind) / 100)} against {name}."
    if spec.critical_rate:
        yield f"That includes its critical rate of {number(spec.critical_rate)}%."
    if spec.battle_radius:
        yield f"Battle radius {spec.battle_radius}: strikes from afar."
    if trance := spec.entrances:
        yield (
            f"{number(trance.chance)}% chance to turn an enemy to your side for "
            f"{counted(trance.attacks, 'attack')}. "
            "It dies if no other enemy is left. Never a boss."
        )
    if spec.block_chance:
        yield f"Blocks {number(spec.block_chance)}% of attacks."
    if spec.critical_guard:
        yield f"Criticals are {number(spec.critical_guard)}% less likely."
    if spec.absorbs:
        yield f"Every hit on you deals {number(spec.absorbs)} less."
    if spec.hampers:
        yield f"You deal {number(100 - run.options.helmet_factor * 100)}% less."
    if spec.damage_taken < 100:
        yield f"You take {number(100 - spec.damage_taken)}% less damage."
    if spec.boss_damage_taken < 100:
        yield f"Bosses deal {number(100 - spec.boss_damage_taken)}% less."
    if spec.restores:
        yield "Restores all your health."
    if spec.revives:
        yield "While in your bag, it brings you back from death once, at full health."
    if market := spec.market:
        yield (
            f"Sells for {market.low:,} to {market.high:,} gold: ×{market.boom} while "
            f"{run.content.enemies[market.follows].name} lives, ÷{market.bust} after."
        )
    if spec.rare and run.has_secret_powers:
        yield "It hides the power of another rare item."


def card_tip(run: Run, kind: str, *advice: Line) -> Tip:
    spec = run.content.buildings[kind]
    where = Line(f"Build it {WHERE[spec.stands_on]}.", FAINT)
    return _tip(spec.name, _building_facts(run, kind, None), where, *advice)


def building_tip(run: Run, building: Building) -> Tip:
    name = run.content.buildings[building.kind].name
    return _tip(name, _building_facts(run, building.kind, building))


def _building_facts(run: Run, kind: str, building: Building | None) -> Iterator[str]:
    spec, options = run.content.buildings[kind], run.options
    if spawns := spec.spawns:
        enemy = run.content.enemies[spawns.enemy]
        period = "cycle" if spawns.every_cycles == 1 else f"{spawns.every_cycles} cycles"
        yield f"Breeds {counted(spawns.count, enemy.name)} every {period}."
        yield f"Each is worth {rewards.experience_for(run, spawns.enemy):,} XP, and may drop loot."
        if building:
            wait = spawning.next_spawn_cycle(run, building, spawns) - run.state.cycles
            yield f"The next come {'when this cycle ends' if wait == 1 else f'in {wait} cycles'}."
            if not spawning.spawn_places(run, spawns, (building.x, building.y)):
                yield "They have nowhere to stand, so none will come."
    if shoots := spec.shoots:
        damage = number(shoots.damage)
        yield f"{damage} damage a second to one enemy within radius {shoots.radius}, battle or not."
    if fire := spec.emboldens:
        yield f"Your damage is ×{number(fire.multiplier)} within radius {fire.radius}."
        yield "A second one adds nothing where they overlap."
    for enemy in run.content.enemies.values():
        if enemy.shuns == kind:
            yield f"No {enemy.name} walks within {enemy.battle_radius} cells of it."
    if spec.heals:
        yield f"You regain {number(options.village_heal)} health as you pass."
    if spec.recruits:
        health, damage = number(run.rules.soldier.health), number(run.rules.soldier.damage)
        yield f"A soldier joins as you pass: {health} health, {damage} damage."
        if options.max_soldiers is not None:
            yield f"At most {options.max_soldiers} follow you."
    if spec.snares:
        yield f"{number(spec.snares.damage)} damage to each enemy that steps on it."
        uses = clock.uses_left(run, building) if building else options.trap_uses
        if uses is not None:
            yield f"Good for {counted(uses, 'use')}."


def actor_tip(run: Run, actor: Actor) -> Tip:
    health = Line(f"Health {number(actor.health)} / {number(actor.full_health)}")
    spec = run.content.enemies.get(actor.kind)
    if spec is None:
        is_hero = actor.kind == "hero"
        damage = known_loadout(run).damage_dealt() / 100 if is_hero else run.rules.soldier.damage
        return Tip(
            "You" if is_hero else "Soldier", [health, Line(f"{number(damage)} damage a round.")]
        )
    title = f"{spec.name}, level {actor.level}" if run.options.enemy_growth else spec.name
    return Tip(title, [health, *(Line(fact.text) for fact in enemy_facts(run, actor, spec))])


def enemy_facts(run: Run, actor: Actor, spec: EnemySpec) -> Iterator[Fact]:
    loadout = known_loadout(run)

    def hit(listed: float) -> str:
        damage = levels.enemy_points(run, listed, actor.level)
        taken = loadout.damage_taken(damage, actor.kind)
        return number(damage / 100) + (
            "" if taken == damage else f" ({number(taken / 100)} to you)"
        )

    damage, is_slow = levels.enemy_points(run, spec.damage, actor.level), spec.rounds_per_attack > 1
    pace = f"{spec.rounds_per_attack} rounds" if is_slow else "round"
    is_bare = not is_slow and loadout.damage_taken(damage, actor.kind) == damage
    yield Fact(f"Damage {hit(spec.damage)} every {pace}.", is_bare)
    if critical := spec.critical:
        chance = number(loadout.critical_chance(critical.chance))
        yield Fact(f"{chance}% chance of a critical: {hit(critical.damage)}.")
    yield Fact(f"Battle radius {spec.battle_radius}: it attacks you from that far.", is_bare=True)
    yield from map(Fact, _enemy_powers(spec))
    yield Fact(f"Worth {rewards.experience_for(run, actor.kind):,} XP.", is_bare=True)
    if actor.is_entranced:
        yield Fact("Entranced: it fights for you, for now.")


def _enemy_powers(spec: EnemySpec) -> Iterator[str]:
    if spec.support_radius > spec.battle_radius:
        yield f"Support radius {spec.support_radius}: it joins battles from that far."
    if spec.infects:
        yield f"{number(spec.infects.chance)}% chance to turn an ally into a {spec.name}."
    if spec.stuns:
        yield f"{number(spec.stuns.chance)}% chance to make you miss a round."
    if spec.heals_others:
        yield f"Heals the other enemies by {number(spec.heals_others.amount)} before each attack."
