"""Ties a run to the field that its state describes, and carries the hero's health between them."""

from shardkeep.saga.fields.gate import GateField
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.fields.road import Road, open_road
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Fighter, Gate, Raid


def attach(run: Run) -> None:
    state, run.road = run.state, open_road(run)
    if state.raid:
        run.field = RaidField(run, state.raid)
    elif state.gate:
        run.field = GateField(run, state.gate)
    else:
        run.field = Road(run)
    run.refit()


def switch(run: Run, *, raid: Raid | None = None, gate: Gate | None = None) -> None:
    """Go to a raid, to the Gate, or with neither back to the road. No status outlasts a field."""
    health, most = run.health, run.me.max_health
    run.fighters.clear()
    run.fighters[HERO] = Fighter(run.hero.kind, most)
    run.state.raid, run.state.gate = raid, gate
    attach(run)
    run.field.set_hero_health(health, most)
