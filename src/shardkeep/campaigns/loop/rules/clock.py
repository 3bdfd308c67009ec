"""The passing of time (L4): each `advance` is one tick or one round of battle."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Advance
from shardkeep.campaigns.loop.rules import goals, shop, spawning
from shardkeep.campaigns.loop.rules.attacks import wound_on_road
from shardkeep.campaigns.loop.rules.battle import fight_round, start_battle
from shardkeep.campaigns.loop.rules.inventory import gain_gold, gain_item, heal_hero
from shardkeep.campaigns.loop.rules.towers import towers_shoot
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE, GOLD_PILE, Building, Enemy, Soldier, hundredths


def tick(run: Run) -> None:
    run.state.ticks += 1
    _walk(run)
    if run.hero.place == CASTLE:
        _complete_cycle(run)
    _move_enemies(run)
    if run.is_due_every(run.rules.time.round_seconds):
        towers_shoot(run)
    spawning.spawn_roamers(run)


def _walk(run: Run) -> None:
    hero = run.hero
    hero.place = (hero.place + 1) % len(run.board.road)
    run.emit(events.Walked(*run.hero_cell))
    if building := run.board.building_at.get(run.hero_cell):
        spec = run.content.buildings[building.kind]
        if spec.heals:
            heal_hero(run, hundredths(run.options.village_heal), building.id)
        if spec.recruits:
            recruit(run)
    if pickup := run.state.pickups.pop(hero.place, None):
        if pickup == GOLD_PILE:
            gain_gold(run, run.rules.pickups.gold)
        else:
            gain_item(run, pickup)


def recruit(run: Run) -> None:
    """L17."""
    soldiers, most = run.state.soldiers, run.options.max_soldiers
    if most is None or len(soldiers) < most:
        soldiers.append(Soldier(run.new_id(), hundredths(run.rules.soldier.health)))
        run.emit(events.Recruited(soldiers[-1].id))


def _complete_cycle(run: Run) -> None:
    run.state.cycles += 1
    run.emit(events.CycleCompleted(run.state.cycles))
    spawning.spawn_from_buildings(run)
    spawning.spawn_bosses(run)
    spawning.scatter_pickups(run)


def _move_enemies(run: Run) -> None:
    """L7."""
    dice, road = run.dice, run.board.road
    for enemy in tuple(run.state.enemies):
        if not dice.chance(run.content.enemies[enemy.kind].step_chance):
            continue
        place = (enemy.place + dice.pick((1, -1))) % len(road)
        if spawning.may_stand(run, enemy.kind, place):
            enemy.place = place
            if building := run.board.building_at.get(road[place]):
                _spring_trap(run, building, enemy)


def uses_left(run: Run, trap: Building) -> int | None:
    """`None` where traps are permanent."""
    return None if run.options.trap_uses is None else run.options.trap_uses - trap.uses


def _spring_trap(run: Run, trap: Building, enemy: Enemy) -> None:
    """L23."""
    snares = run.content.buildings[trap.kind].snares
    if not snares or uses_left(run, trap) == 0:
        return
    wound_on_road(run, enemy, trap.id, hundredths(snares.damage))
    trap.uses += 1
    if uses_left(run, trap) == 0:
        run.board.remove(trap)
        run.emit(events.WoreOut(trap.id, trap.kind, trap.x, trap.y))


def why_not_advance(run: Run, command: Advance) -> str | None:
    return "Time stands still until you leave the shop." if run.state.shop else None


def advance(run: Run, command: Advance) -> None:
    state = run.state
    if state.battle:
        fight_round(run, state.battle)
    else:
        tick(run)
        start_battle(run)
    if not run.hero.health:
        goals.end(run, "death")
    elif not state.battle:
        goals.check_victory(run)
        goals.check_deadline(run)
        if not state.ending:
            shop.open_if_due(run)
