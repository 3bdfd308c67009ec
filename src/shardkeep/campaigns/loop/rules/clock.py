"""The passing of time: each `advance` is one tick on the road or one round of battle (L4)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Advance
from shardkeep.campaigns.loop.rules import goals, shop, spawning
from shardkeep.campaigns.loop.rules.attacks import towers_shoot
from shardkeep.campaigns.loop.rules.battle import fight_round, start_battle
from shardkeep.campaigns.loop.rules.inventory import gain_gold, gain_item
from shardkeep.campaigns.loop.rules.settling import settle_buildings
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE, GOLD_PILE
from shardkeep.engine.core.messages import Refusal, refuse


def tick(run: Run) -> None:
    run.state.ticks += 1
    _walk(run)
    if run.hero.place == CASTLE:
        _complete_cycle(run)
    _move_enemies(run)
    if run.is_due_every(run.rules.time.round_seconds):
        towers_shoot(run)
    for kind, behaviour in run.enemy_behaviours:
        behaviour.on_tick(run, kind)


def _walk(run: Run) -> None:
    hero = run.hero
    hero.place = (hero.place + 1) % len(run.board.road)
    run.emit(events.Walked(*run.hero_cell))
    if building := run.board.building_at.get(run.hero_cell):
        for behaviour in run.content.buildings[building.kind].behaviours:
            behaviour.on_hero_enters(run, building)
    if pickup := run.state.pickups.pop(hero.place, None):
        if pickup == GOLD_PILE:
            gain_gold(run, run.rules.pickups.gold)
        else:
            gain_item(run, pickup)


def _complete_cycle(run: Run) -> None:
    run.state.cycles += 1
    run.emit(events.CycleCompleted(run.state.cycles))
    for building in run.state.buildings:
        for effect in run.content.buildings[building.kind].behaviours:
            effect.on_cycle(run, building)
    for kind, behaviour in run.enemy_behaviours:
        behaviour.on_cycle(run, kind)
    spawning.scatter_pickups(run)


def _move_enemies(run: Run) -> None:
    """Each enemy may take one step, either way along the road (L7)."""
    dice, road = run.dice, run.board.road
    for enemy in tuple(run.state.enemies):
        if not dice.chance(run.content.enemies[enemy.kind].step_chance):
            continue
        place = (enemy.place + dice.pick((1, -1))) % len(road)
        if spawning.may_stand(run, enemy.kind, place):
            enemy.place = place
            if building := run.board.building_at.get(road[place]):
                for behaviour in run.content.buildings[building.kind].behaviours:
                    behaviour.on_enemy_enters(run, building, enemy)


def why_not_advance(run: Run, command: Advance) -> Refusal | None:
    return refuse("shop_is_open") if run.state.shop else None


def advance(run: Run, command: Advance) -> None:
    state = run.state
    settle_buildings(run)
    if battle := state.battle:
        fight_round(run, battle)
    else:
        tick(run)
        start_battle(run)
    if not run.hero.health:
        goals.end(run, "death")
    elif not state.battle:
        goals.check_victory(run)
        goals.check_deadline(run)
    if run.bounds and not state.ending:
        goals.check_bounds(run, run.bounds, was_fighting=battle is not None)
    if not (state.battle or state.ending):
        shop.open_if_due(run)
