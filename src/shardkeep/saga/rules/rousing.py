"""Rousing a building, and the horn that rouses all within reach on the road or at the Gate."""

from collections.abc import Callable

from shardkeep.campaigns.loop.state import Building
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


def within_earshot(run: Run) -> list[Building]:
    """The buildings that the horn would rouse now."""
    return [it for it in run.field.auras() if run.content.card_of(it.kind).rouse]


def sound_horn(run: Run) -> None:
    def fire_salvo(building: Building) -> None:
        for enemy in run.field.enemies():
            if run.field.health(enemy):
                effects.trigger(run, "volley", HERO, enemy, building)

    run.state.has_horn = False
    run.emit(events.HornSounded())
    for building in within_earshot(run):
        if run.field.enemies():
            rouse(run, building, fire_salvo)
