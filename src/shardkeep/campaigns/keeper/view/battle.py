"""What a player sees of a battle and of a location. A hidden number is `None` (K23)."""

from collections.abc import Callable

import msgspec

from shardkeep.campaigns.keeper.behaviours.hooks import Countdown, Move, Omen, SharedRoll
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.rules import actions, attacks, stages, stats, turns
from shardkeep.campaigns.keeper.rules.forecast import Forecast, forecast, is_known
from shardkeep.campaigns.keeper.rules.health import is_shielded, unmasked
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent
from shardkeep.campaigns.keeper.text.names import MASK, name_of
from shardkeep.text import Plural, tr, tr_count
from shardkeep.text.punctuation import labelled, paragraph


class Place(msgspec.Struct, frozen=True):
    kind: str
    name: str
    rule: str
    details: list[str]


def see_place(run: Run, kind: str) -> Place:
    spec, hazards = run.tables.locations[kind], run.content.locations[kind].values()
    details = [text for hazard in hazards if (text := hazard.describe(run.tables))]
    return Place(kind, spec.name, spec.rule or paragraph(details), details)


class Party(msgspec.Struct, frozen=True):
    """A party with a name, and how its members work together (K6)."""

    name: str
    about: str


def _see_party(run: Run) -> Party | None:
    if not run.battle.party_ids:  # the Keeper's fight, or a battle that was not drawn
        return None
    kinds = sorted(member.kind for member in run.state.party if not member.is_summoned)
    spec = run.content.party_of.get(tuple(kinds))
    return Party(spec.name, spec.about) if spec else None


class Sign(msgspec.Struct, frozen=True):
    """One part of an intent, as it is shown."""

    omen: Omen
    text: str
    amount: int | None = None
    unit: str = ""
    brief: str = ""  # a shorter text, where its omen and amount would not do


class Splash(msgspec.Struct, frozen=True):
    """What another enemy would lose to an Attack."""

    id: int
    damage: int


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
    notes: list[str]  # what the player knows of its behaviours
    buff: int = 0  # percent that has been added to its damage
    splash: list[Splash] = []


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
    countdowns: list[Countdown]
    perks: list[str]
    shattered: list[str]
    minigame: MinigameName | None
    is_hopeless: bool
    party: Party | None = None
    includes_luck: bool = False  # a host's `incoming` is the worst that chance can bring
    least_blow: int = 0  # `incoming.blow`, with a perfect defence


def see_battle(run: Run, foresee: Callable[[Run, float], Forecast] = forecast) -> BattleView:
    """A host whose hooks change the fight gives its own forecast, by a mini-game's score."""
    battle, incoming = run.battle, foresee(run, 0.0)
    can_defend = any(run.spec(enemy).minigame for enemy in battle.enemies)
    least = foresee(run, 1.0) if can_defend else incoming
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
        least_incoming=least.total,
        least_blow=least.blow,
        countdowns=_countdowns(run),
        perks=[
            labelled(name_of(run.tables, item), perk.describe(power))
            for perk, power, item in run.loadout.gear.perks
        ],
        shattered=list(battle.shattered),
        minigame=battle.minigame,
        is_hopeless=battle.is_hopeless,
        party=_see_party(run),
    )


def _see_foe(run: Run, enemy: Enemy) -> Foe:
    spec, traits = run.spec(enemy), run.traits_of(enemy).by_key
    notes = [t.describe(run.tables) for key, t in traits.items() if is_known(run, enemy, key)]
    if enemy.items:
        notes.append(
            tr("Holds {count} of your items. Kill it to get them back.", count=len(enemy.items))
        )
    if enemy.dies_with:
        notes.append(tr("Dies with the one who brought it here."))
    blow = attacks.attack_damage(run, enemy, SharedRoll())
    return Foe(
        id=enemy.id,
        number=enemy.number,
        kind=enemy.kind,
        name=name_of(run.tables, enemy.as_source()),
        health=unmasked(run, enemy, enemy.health),
        max_health=unmasked(run, enemy, enemy.max_health),
        damage=unmasked(run, enemy, stats.enemy_damage(run, enemy)),
        intent=_signs(run, enemy),
        blow=blow,
        dodge=attacks.dodge_chance(run, enemy),
        block=run.traits_of(enemy).blocks,
        is_boss=spec.rank == "boss",
        is_summoned=enemy.is_summoned,
        is_shielded=is_shielded(run, enemy),
        holds=[item.kind for item in enemy.items],
        notes=notes,
        buff=enemy.buff,
        splash=[Splash(*it) for it in attacks.splash_damage(run, enemy, blow).items()],
    )


def _signs(run: Run, enemy: Enemy) -> list[Sign]:
    if enemy.intent is None:
        return [Sign("wait", tr("Has just arrived"))]
    damage, moves = enemy.intent.damage, see_moves(run, enemy, enemy.intent)
    signs = [Sign(it.omen, it.text(), it.amount, it.unit, it.brief()) for it in moves]
    if damage == 0:
        signs.insert(0, Sign("miss", tr("Misses")))
    elif damage:
        shown = unmasked(run, enemy, damage)
        signs.insert(
            0, Sign("attack", tr("Attacks for {damage}", damage=str(shown or MASK)), shown)
        )
    return signs or [Sign("wait", tr("Waits"))]


def see_moves(run: Run, enemy: Enemy, intent: Intent) -> list[Move]:
    """What an enemy means to do besides attacking."""
    traits = run.traits_of(enemy)
    moves = [move for key in intent.moves if (move := traits.by_key[key].sign(run, enemy))]
    return [Move(move.omen, lambda: MASK) for move in moves] if traits.spec.is_masked else moves


def dread_rule(run: Run) -> str:
    start, percent = run.rules.dread.from_turn, run.rules.dread.percent
    return tr(
        "From turn {start}, each turn ends by costing you {percent}% of your maximum HP, "
        "then {double}%, and so on.",
        start=start,
        percent=percent,
        double=2 * percent,
    )


def _countdowns(run: Run) -> list[Countdown]:
    battle, encounter = run.battle, run.state.encounter
    countdowns = [countdown for hazard in run.hazards if (countdown := hazard.countdown(run))]
    texts = []
    if (wait := run.rules.dread.from_turn - battle.turn) > 0:
        texts.append(tr_count("Dread in {count} turn", "Dread in {count} turns", wait))
    else:
        dread = tr("Dread: {percent}% this turn", percent=turns.dread_percent(run))
        countdowns.append(Countdown(dread, is_due=True))
    if battle.poison:
        poison = Plural("Poison: {count} more Attack", "Poison: {count} more Attacks")
        texts.append(tr(poison, count=battle.poison))
    if battle.attack_percent != 100:
        texts.append(tr("Attack at {percent}%", percent=battle.attack_percent))
    if actions.kills_are_free(run):
        texts.append(tr("Kills cost no action"))
    if encounter and encounter.turn_limit:
        left = encounter.turn_limit - run.state.tally.turns + 1
        texts.append(tr_count("{count} turn left", "{count} turns left", left))
    return [*countdowns, *map(Countdown, texts)]
