"""The day: one step or one round of Loop at a time, with laps, marchers and the meter."""

from shardkeep.campaigns.loop.commands import Advance
from shardkeep.campaigns.loop.rules import attacks, battle, clock
from shardkeep.campaigns.loop.rules.equipment import true_loadout
from shardkeep.campaigns.loop.state import CASTLE, Battle, Enemy
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import events
from shardkeep.saga.combat import actions, effects
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.content.derived import CASTLE_SOURCE
from shardkeep.saga.rules import arrivals, offers
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO

BREAKTHROUGH = 3  # places that a marcher gains as it leaves a battle


def begin(run: Run) -> None:
    state = run.state
    state.lap, state.arrivals = 0, arrivals.roll_strays(run, 0)
    arrivals.begin_lap(run)


def why_not_advance(run: Run, command: Advance) -> Refusal | None:
    if run.state.offers:
        return offers.MUST_PICK
    return None if run.state.phase == "day" else refuse("not_by_day")


def advance(run: Run, command: Advance) -> None:
    state, rules, began = run.state, run.rules.day, run.road.seconds
    if fight := state.road.battle:
        _fight_round(run, fight)
    else:
        _walk(run)
    if run.is_finale and not (state.road.all_enemies() or state.road.battle):
        state.agenda = ["door"]
    if not state.agenda:
        state.meter += int((run.road.seconds - began) * rules.meter_per_second)
        if state.meter >= rules.meter:
            state.meter -= rules.meter
            offers.offer_cards(run)


def _fight_round(run: Run, fight: Battle) -> None:
    """The beat comes first, and then the hero's special, if it is ready."""
    effects.pass_beat(run)
    for foe in tuple(fight.foes):
        if foe in fight.foes:  # a marcher's death on a trap may have killed it
            _count_round(run, fight, foe)
    weapon = run.hero.weapon.kind
    target = attacks.target_within(run.road, fight, true_loadout(run.road).battle_radius)
    if target and run.health and weapon not in run.me.cooldowns:
        effects.use_power(run, weapon, run.tables.weapons[weapon].special, target.id)
    if run.health:
        battle.fight_round(run.road, fight)


def _count_round(run: Run, fight: Battle, foe: Enemy) -> None:
    fighter, limit = run.fighters[foe.id], run.creature(foe.id).road.breaks_through
    fighter.rounds += 1
    if limit and fighter.rounds > limit and not fighter.staggered:
        fight.foes.remove(foe)
        run.state.road.enemies.append(foe)
        foe.gap = foe.acts_from = fighter.rounds = 0
        run.emit(events.BrokeThrough(foe.id))
        for _ in range(BREAKTHROUGH):
            _march(run, foe)


def _walk(run: Run) -> None:
    road = run.road
    clock.tick(road)
    for enemy in tuple(road.state.enemies):
        pace = run.creature(enemy.id).road.marches if enemy.health else 0
        if pace and road.state.ticks % pace == 0:
            _march(run, enemy)
    if road.is_due_every(road.rules.time.round_seconds):
        effects.pass_beat(run, is_fighting=False)
    if road.hero.place == CASTLE and not run.is_finale:
        _complete_lap(run)
    battle.start_battle(road)
    if road.state.battle:
        effects.begin_fight(run)


def _march(run: Run, enemy: Enemy) -> None:
    """Move a marcher one step, against the hero's direction."""
    if enemy not in run.state.road.enemies:
        return
    enemy.place -= 1
    if enemy.place <= CASTLE:
        _escape(run, enemy)
        return
    cell, land = run.road.board.road[enemy.place], run.state.land
    if building := run.road.board.building_at.get(cell):
        effects.trigger(run, "step", HERO, enemy.id, building)
    if enemy.health and run.creature(enemy.id).road.wrecks:
        for it in run.state.road.buildings:
            is_standing = it.id not in land.wrecked and run.content.has_trigger(it.kind, "volley")
            if is_standing and distance((it.x, it.y), cell) == 1:
                land.wrecked.append(it.id)
                run.emit(events.Wrecked(it.id, enemy.id))


def _escape(run: Run, enemy: Enemy) -> None:
    run.state.road.enemies.remove(enemy)
    if relic := run.fighters.pop(enemy.id).carries:
        run.state.escaped.append(relic)
    run.emit(events.Escaped(enemy.id))


def _complete_lap(run: Run) -> None:
    """Heal the hero and start the next lap. At dusk, whatever is left on the road goes home."""
    state = run.state
    state.lap += 1
    actions.heal(run, Origin(HERO, CASTLE_SOURCE), HERO, run.rules.hero.lap_heal)
    effects.settle(run)
    for building in tuple(state.road.buildings):
        if run.content.has_trigger(building.kind, "lap"):
            effects.trigger(run, "lap", at=building)
    if state.lap < run.rules.day.laps:
        arrivals.begin_lap(run)
        return
    for enemy in tuple(state.road.enemies):
        _escape(run, enemy)
    state.arrivals, state.agenda = [], ["dusk"]
