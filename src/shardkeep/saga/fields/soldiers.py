"""Soldiers' health in a raid and at the Gate, where the campaign's rules know of no allies."""

from shardkeep.saga import events
from shardkeep.saga.combat.stats import HUNDREDTHS
from shardkeep.saga.run import Run


def change_soldier_health(run: Run, soldier_id: int, amount: int) -> None:
    if soldier := run.find_soldier(soldier_id):
        soldier.health = max(0, soldier.health + amount * HUNDREDTHS)
        run.emit(events.SoldierHealthChanged(soldier_id, amount, soldier.health // HUNDREDTHS))
        if not soldier.health:
            run.state.road.soldiers.remove(soldier)
            if raid := run.state.raid:
                raid.allies = [ally for ally in raid.allies if ally.id != soldier_id]
