"""Rousing a building, and the horn, which rouses all within reach and lures creatures."""

from collections.abc import Callable

from shardkeep.campaigns.loop.state import Building, Enemy
from shardkeep.saga import events
from shardkeep.saga.combat import effects
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO


def rouse(run: Run, building: Building, fire_salvo: Callable[[Building], None]) -> None:
    spec = run.content.card_of(building.kind).rouse
    assert spec
    run.emit(events.Roused(building.id))
    for _ in range(spec.salvos):
        fire_salvo(building)
    tier = run.tier(building.id)
    effects.perform(run, spec.effects, Happening("visit", HERO), building.kind, tier, building)
    effects.settle(run)


def rousable(run: Run) -> list[Building]:
    """The buildings that the horn would rouse now."""
    return [it for it in run.field.auras() if run.content.card_of(it.kind).rouse]


def lured(run: Run) -> list[Enemy]:
    """The creatures on the road that the horn would draw into the battle now."""
    road = run.state.road
    near = (
        it for it in road.enemies if abs(it.place - road.hero.place) <= run.rules.day.horn_places
    )
    return list(near) if road.battle else []


def _lure(run: Run, enemy: Enemy) -> None:
    """Draw an enemy along the road into the battle, over every trap on its way."""
    road, board = run.state.road, run.road.board
    assert road.battle
    step = 1 if enemy.place < road.hero.place else -1
    while enemy.health and abs(enemy.place - road.hero.place) > 1:
        enemy.place += step
        if building := board.building_at.get(board.road[enemy.place]):
            effects.trigger(run, "step", HERO, enemy.id, building)
    if enemy.health:
        road.enemies.remove(enemy)
        enemy.gap, enemy.acts_from = 1, road.battle.round + 2
        road.battle.foes.append(enemy)
        run.emit(events.Lured(enemy.id, enemy.place))


def sound_horn(run: Run) -> None:
    def fire_salvo(building: Building) -> None:
        for enemy in run.field.enemies():
            if run.field.health(enemy):
                effects.trigger(run, "volley", HERO, enemy, building)

    run.state.has_horn = False
    run.emit(events.HornSounded())
    for enemy in lured(run):
        _lure(run, enemy)
    for building in rousable(run):
        if run.field.enemies():
            rouse(run, building, fire_salvo)
