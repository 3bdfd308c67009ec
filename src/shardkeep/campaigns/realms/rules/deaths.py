"""What a mob's death brings about: rewards, a cleared stage, the victory (R28, R34-R36)."""

from copy import deepcopy

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.rules import levels, loot
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob, Victory


def last_bosses(run: Run) -> list[str]:
    """The stages that must be cleared to win: the bosses of the last difficulty that has any."""
    order = list(run.tables.difficulties)
    ranks = {name: order.index(s.difficulty) for name, s in run.tables.stages.items() if s.boss}
    return [name for name, rank in ranks.items() if rank == max(ranks.values())]


def die(run: Run, mob: Mob) -> None:
    scene, stats = run.scene, run.stats(mob)
    scene.mobs = [other for other in scene.mobs if other is not mob]  # a loop may hold the old list
    scene.threats = [threat for threat in scene.threats if threat.blow.source != mob.id]
    run.state.tally.kills += 1
    run.emit(events.Died(mob.id, mob.kind, stats.cause))
    levels.gain_xp(run, stats.xp)
    levels.gain_gold(run, stats.gold)
    chance = run.tables.sizes[stats.size].drop_chance * run.region.drop_mult
    if mob.elite or run.dice.chance(100 * chance):
        loot.spawn_item(run, mob.carries or loot.roll_item(run), mob.x, mob.y)
    for trait in stats.traits:
        trait.on_death(run, mob)
    is_room_clear = not any(other.room == mob.room for other in scene.mobs)
    if encounter := run.state.encounter:
        encounter.kills[mob.kind] = encounter.kills.get(mob.kind, 0) + 1
        if is_room_clear and mob.room == encounter.room:
            encounter.ending = "victory"
    if is_room_clear and mob.room == len(run.layout.rooms) - 1:
        _clear(run)


def _clear(run: Run) -> None:
    state, stage = run.state, run.scene.stage
    assert stage
    clears = state.tally.clears
    run.scene.is_cleared, clears[stage] = True, clears.get(stage, 0) + 1
    run.emit(events.Cleared(stage, clears[stage] == 1))
    if not (state.victory or state.encounter) and all(boss in clears for boss in last_bosses(run)):
        state.victory = Victory(state.tick, run.hero.level, deepcopy(state.tally))
        run.emit(events.Ended("won"))
