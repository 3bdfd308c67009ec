"""The night: who stands at the Gate, and the hero's actions there."""

from shardkeep.campaigns.keeper import commands as keeper_commands
from shardkeep.campaigns.keeper.events import Damaged
from shardkeep.campaigns.keeper.rules import actions, spawning, stages, turns
from shardkeep.campaigns.keeper.state import EncounterState
from shardkeep.campaigns.keeper.state import State as KeeperState
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import commands, events
from shardkeep.saga.combat import actions as combat_actions
from shardkeep.saga.combat import effects, stats, statuses
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.content.derived import DREAD
from shardkeep.saga.content.schema import Lair
from shardkeep.saga.fields.gate import LOCATION, GateField
from shardkeep.saga.fields.road import working_buildings
from shardkeep.saga.fields.switching import switch
from shardkeep.saga.rules import offers
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import FIRST_FIGHTER_ID, HERO, Cell, Fighter, Gate

PERFECT = 1.0  # a mini-game's score


def new_chief(run: Run, lair: Lair, tier: int) -> Fighter:
    """A lair's chief for the Gate, where he has less health than in his raid."""
    chief = stats.new_fighter(run, lair.chief, tier)
    chief.max_health = stats.percent_of(chief.max_health, run.rules.gate.chief_health)
    return chief


def escort(run: Run) -> list[Fighter]:
    """The chief of every lair that stands, the highest tiers first.

    Those for whom there is no room lend their health to the others.
    """
    lairs = sorted(run.lairs(), key=lambda lair: -run.tier(lair.id))
    specs = [(run.content.card_of(it.kind).lair, run.tier(it.id)) for it in lairs]
    chiefs = [new_chief(run, lair, tier) for lair, tier in specs if lair]
    room = run.rules.gate.most_enemies - 1
    for index, spare in enumerate(chiefs[room:]):
        chiefs[index % room].max_health += spare.max_health
    return chiefs[:room]


def gate_helpers(run: Run) -> list[Building]:
    """The helpers within reach of the Castle for which the Gate has room."""
    near = [it for it in working_buildings(run, run.state.land.road[0]) if it not in run.lairs()]
    near.sort(key=lambda it: _precedence(run, (it.x, it.y), run.tier(it.id)))
    return near[: run.rules.gate.most_buildings]


def has_room_at_gate(run: Run, cell: Cell, tier: int) -> bool:
    """Whether a helper of this tier would fight there from this cell, as the map stands."""
    if distance(cell, run.state.land.road[0]) > run.rules.day.reach:
        return False
    rivals = (_precedence(run, (it.x, it.y), run.tier(it.id)) for it in gate_helpers(run))
    own = _precedence(run, cell, tier)
    return sum(rival < own for rival in rivals) < run.rules.gate.most_buildings


def _precedence(run: Run, cell: Cell, tier: int) -> tuple[int, int, Cell]:
    return -tier, distance(cell, run.state.land.road[0]), cell


def why_not_open_gate(run: Run, command: commands.OpenGate) -> Refusal | None:
    return None if run.state.phase == "dusk" else refuse("not_at_dusk")


def open_gate(run: Run, command: commands.OpenGate) -> None:
    assert run.state.boss
    begin(run, [stats.new_fighter(run, run.state.boss), *escort(run)])


def begin(run: Run, party: list[Fighter]) -> None:
    state, health = run.state, run.health
    keeper = KeeperState(LOCATION, 0, encounter=EncounterState(can_flee=False, turn_limit=None))
    helpers = [it.id for it in gate_helpers(run)]
    state.phase, state.has_horn = "night", True
    run.emit(events.PhaseBegan("night", state.act))
    switch(run, gate=Gate(keeper, helpers))
    field = field_of(run)
    stages.open_battle(field.ruleset, LOCATION).last_id = FIRST_FIGHTER_ID
    field.set_hero_health(health, run.me.max_health)
    spawning.add_party(field.ruleset, [field.new_enemy(fighter) for fighter in party])
    turns.begin_turn(field.ruleset)
    for building in field.auras():
        if run.content.has_trigger(building.kind, "visit"):
            effects.trigger(run, "visit", at=building)
        elif run.content.has_trigger(building.kind, "step"):
            for enemy in field.enemies():
                effects.trigger(run, "step", HERO, enemy, building)
    effects.begin_fight(run)
    actions.finish_action(field.ruleset, is_free=True)
    tally = state.tally
    tally.most_soldiers_at_gate = max(tally.most_soldiers_at_gate, len(state.road.soldiers))
    _conclude(run)


def field_of(run: Run) -> GateField:
    assert isinstance(run.field, GateField)
    return run.field


def why_not_act(run: Run, command: object = None) -> Refusal | None:
    if run.state.offers:
        return offers.MUST_PICK
    if not run.state.gate:
        return refuse("not_at_the_gate")
    return refuse("must_defend") if actions.why_not_act(field_of(run).ruleset) else None


def finish_action(run: Run) -> None:
    actions.finish_action(field_of(run).ruleset)
    _conclude(run)


def _conclude(run: Run) -> None:
    """Count Dread, which Keeper's own rules deal, and see whether the fight is won."""
    for event in run.events:
        if isinstance(event, Damaged) and event.cause.how == "dread":
            taken = run.state.tally.taken
            taken["gate"] = taken.get("gate", 0) + (event.amount or 0)
            if not event.health:
                run.state.killer = DREAD
    if field_of(run).gate.keeper.battle is None and run.health:
        run.state.agenda = ["victory"] if run.is_finale else ["spoils", "tithe", "dawn"]


def why_not_attack(run: Run, command: keeper_commands.Attack | commands.Special) -> Refusal | None:
    if reason := why_not_act(run):
        return reason
    return None if command.target in run.field.enemies() else refuse("no_such_enemy")


def attack(run: Run, command: keeper_commands.Attack) -> None:
    actions.attack(field_of(run).ruleset, command)
    _conclude(run)


def guard(run: Run, command: commands.Guard) -> None:
    """Raise the hero's guard. It also recharges his powers, and ripostes each blow stopped."""
    field, origin = field_of(run), Origin(HERO, "")
    field.gate.guarded_turn = field.ruleset.battle.turn
    statuses.guard(run, origin, HERO, stats.guard_amount(run))
    statuses.hasten(run, origin, HERO, run.rules.hero.guard_hastens)
    finish_action(run)


def why_not_special(run: Run, command: commands.Special) -> Refusal | None:
    if reason := why_not_attack(run, command):
        return reason
    wait = run.me.cooldowns.get(run.hero.weapon.kind)
    return refuse("not_ready", count=wait) if wait else None


def special(run: Run, command: commands.Special) -> None:
    weapon = run.hero.weapon.kind
    field_of(run).ruleset.battle.last_target = command.target
    effects.use_power(run, weapon, run.tables.weapons[weapon].special, command.target)
    finish_action(run)


def why_not_defend(run: Run, command: keeper_commands.Defend) -> Refusal | None:
    is_waiting = run.state.gate and not actions.why_not_defend(field_of(run).ruleset, command)
    return None if is_waiting else refuse("nothing_to_defend")


def defend(run: Run, command: keeper_commands.Defend) -> None:
    """A perfect defence counts as an evasion, and strikes back before the blow lands.

    It first breaks the attacker's aegis, so that it never costs more than a poorer one.
    """
    keeper = field_of(run).ruleset
    if command.score >= PERFECT:
        attacker, origin = keeper.battle.queue[0], Origin(HERO, run.hero.weapon.kind, depth=1)
        run.emit(events.Riposted(attacker))
        if run.fighters[attacker].aegis:
            run.fighters[attacker].aegis = 0
            run.emit(events.StatusChanged(attacker, "aegis", 0))
        run.pending.append(Happening("evade", HERO, attacker))
        effects.settle(run)
        if run.field.health(attacker):
            combat_actions.strike(run, origin, attacker, run.rules.gate.riposte)
            effects.settle(run)
    actions.defend(keeper, command)
    _conclude(run)


def why_not_keep_puzzle(run: Run, command: keeper_commands.KeepPuzzle) -> Refusal | None:
    is_fine = run.state.gate and not actions.why_not_keep_puzzle(field_of(run).ruleset, command)
    return None if is_fine else refuse("nothing_to_defend")


def keep_puzzle(run: Run, command: keeper_commands.KeepPuzzle) -> None:
    actions.keep_puzzle(field_of(run).ruleset, command)
