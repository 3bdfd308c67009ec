"""What a player sees of a battle. A number that K23 masks is `None`."""

import msgspec

from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll, Sign
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.rules import actions, attacks, stages, stats, turns
from shardkeep.campaigns.keeper.rules.forecast import Forecast, forecast, is_known
from shardkeep.campaigns.keeper.rules.health import is_shielded, unmasked
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent
from shardkeep.text import counted


class Place(msgspec.Struct, frozen=True):
    kind: str
    name: str
    rule: str
    details: list[str]


def see_place(run: Run, kind: str) -> Place:
    spec, hazards = run.tables.locations[kind], run.content.locations[kind].values()
    details = [text for hazard in hazards if (text := hazard.describe(run.tables))]
    return Place(kind, spec.name, spec.rule or " ".join(details), details)


class Foe(msgspec.Struct, frozen=True):
    id: int
    number: int  # its key
    kind: str
    name: str
    health: int | None
    max_health: int | None
    damage: int | None
    intent: list[Sign]
    blow: int  # what the hero's next Attack would deal, luck aside
    dodge: int
    block: float
    is_boss: bool
    is_summoned: bool
    is_shielded: bool
    holds: list[str]  # the kinds of the hero's items that it carries
    notes: list[str]  # K33


class BattleView(msgspec.Struct, frozen=True):
    place: Place
    turn: int
    actions: int
    act: int  # the Keeper's stage, or 0
    stages_to_boss: int
    health: int
    max_health: int
    attack: int
    heal: int  # what the next Heal is worth
    poison: int
    foes: list[Foe]
    incoming: Forecast  # by the end of the turn, if nothing is killed or defended
    least_incoming: int  # with a perfect defence
    countdowns: list[str]
    perks: list[str]
    shattered: list[str]
    minigame: MinigameName | None
    is_hopeless: bool


def see_battle(run: Run) -> BattleView:
    battle, incoming = run.battle, forecast(run)
    can_defend = any(run.spec(enemy).minigame for enemy in battle.enemies)
    return BattleView(
        place=see_place(run, battle.location),
        turn=battle.turn,
        actions=battle.actions,
        act=battle.act,
        stages_to_boss=stages.stages_to_boss(run),
        health=battle.health,
        max_health=battle.max_health,
        attack=attacks.attack_stat(run),
        heal=attacks.heal_amount(run),
        poison=battle.poison,
        foes=[_see_foe(run, enemy) for enemy in battle.enemies],
        incoming=incoming,
        least_incoming=forecast(run, 1.0).total if can_defend else incoming.total,
        countdowns=_countdowns(run),
        perks=[f"{name}: {perk.describe(power)}" for perk, power, name in run.loadout.gear.perks],
        shattered=list(battle.shattered),
        minigame=battle.minigame,
        is_hopeless=battle.is_hopeless,
    )


def _see_foe(run: Run, enemy: Enemy) -> Foe:
    spec, traits = run.spec(enemy), run.traits_of(enemy).by_key
    notes = [t.describe(run.tables) for key, t in traits.items() if is_known(run, enemy, key)]
    if enemy.items:
        notes.append(f"Holds {len(enemy.items)} of your items. Kill it to get them back.")
    if enemy.dies_with:
        notes.append("Dies with the one who revived it.")
    return Foe(
        id=enemy.id,
        number=enemy.number,
        kind=enemy.kind,
        name=run.name(enemy),
        health=unmasked(run, enemy, enemy.health),
        max_health=unmasked(run, enemy, enemy.max_health),
        damage=unmasked(run, enemy, stats.enemy_damage(run, enemy)),
        intent=_signs(run, enemy),
        blow=attacks.attack_damage(run, enemy, SharedRoll()),
        dodge=attacks.dodge_chance(run, enemy),
        block=attacks.block_chance(run, enemy),
        is_boss=spec.rank == "boss",
        is_summoned=enemy.is_summoned,
        is_shielded=is_shielded(run, enemy),
        holds=[item.kind for item in enemy.items],
        notes=notes,
    )


def _signs(run: Run, enemy: Enemy) -> list[Sign]:
    if enemy.intent is None:
        return [Sign("wait", "Has just arrived")]
    damage, signs = enemy.intent.damage, see_moves(run, enemy, enemy.intent)
    if damage == 0:
        signs.insert(0, Sign("miss", "Misses"))
    elif damage:
        shown = unmasked(run, enemy, damage)
        signs.insert(0, Sign("attack", f"Attacks for {shown or '???'}", shown))
    return signs or [Sign("wait", "Waits")]


def see_moves(run: Run, enemy: Enemy, intent: Intent) -> list[Sign]:
    """What an enemy means to do besides attacking."""
    traits, signs = run.traits_of(enemy), []
    for key in intent.moves:
        sign = traits.by_key[key].sign(run, enemy)
        if sign:
            signs.append(Sign(sign.omen, "???") if traits.spec.is_masked else sign)
    return signs


def dread_rule(run: Run) -> str:
    start, percent = run.rules.dread.from_turn, run.rules.dread.percent
    return (
        f"From turn {start}, each turn ends by costing you {percent}% of your maximum HP, "
        f"then {2 * percent}%, and so on."
    )


def _countdowns(run: Run) -> list[str]:
    battle = run.battle
    lines = [text for hazard in run.hazards if (text := hazard.countdown(run))]
    wait = run.rules.dread.from_turn - battle.turn
    dread = f"Dread: {turns.dread_percent(run)}% this turn"
    lines.append(f"Dread in {counted(wait, 'turn')}" if wait > 0 else dread)
    if battle.poison:
        lines.append(f"Poison: {counted(battle.poison, 'more Attack')}")
    if battle.attack_percent != 100:
        lines.append(f"Attack at {battle.attack_percent}%")
    if actions.kills_are_free(run):
        lines.append("Kills cost no action")
    return lines
