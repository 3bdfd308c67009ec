"""What a mob's wounds bring about: a new phase, rewards, a clear, the ending (R28, R33-R36)."""

from copy import deepcopy

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.derived import GOLDEN
from shardkeep.campaigns.realms.rules import levels, loot, telegraphs
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.state import NOBODY, Chest, Mob, Victory


def reckon(run: Run, mob: Mob) -> None:
    breed = run.breed(mob)
    if not mob.health:
        _die(run, mob)
    elif breed.is_boss and not mob.phase:
        if mob.health <= breed.max_health * run.rules.mobs.boss_phase_share:
            mob.phase, mob.turn = 1, 0
            run.emit(events.Enraged(mob.id))


def last_bosses(run: Run) -> list[str]:
    """The stages that must be cleared to win: the bosses of the last difficulty that has any."""
    order = list(run.tables.difficulties)
    ranks = {name: order.index(s.difficulty) for name, s in run.tables.stages.items() if s.boss}
    return [name for name, rank in ranks.items() if rank == max(ranks.values())]


def _die(run: Run, mob: Mob) -> None:
    scene, breed = run.scene, run.breed(mob)
    scene.mobs = [other for other in scene.mobs if other is not mob]  # a loop may hold the old list
    scene.threats = [threat for threat in scene.threats if threat.blow.source != mob.id]
    run.state.tally.kills += 1
    run.emit(events.Died(mob.id, mob.kind, breed.name))
    levels.gain_xp(run, breed.xp)
    levels.gain_gold(run, breed.gold)
    chance = run.tables.sizes[breed.size].drop_chance * run.region.drop_mult
    if mob.elite or run.dice.chance(100 * chance):
        loot.spill(run, mob.carries or loot.roll_item(run), mob.x, mob.y)
    if breed.last_move:
        blow = telegraphs.blow_of(run, mob, breed.last_move, NOBODY)
        telegraphs.leave(run, breed.last_move, blow, mob.x, mob.y)
    if breed.is_boss:
        _open_arena(run, mob)
    last_room = len(run.layout.rooms) - 1
    if mob.room == last_room and not any(other.room == last_room for other in scene.mobs):
        _clear(run)


def _open_arena(run: Run, boss: Mob) -> None:
    scene, spot = run.scene, run.layout.spots(marks.GOLDEN_CHEST, boss.room)[0]
    scene.chests += [
        Chest(GOLDEN, boss.room, *spot) for _ in range(run.tables.chests[GOLDEN].per_boss_stage)
    ]
    scene.shots = [shot for shot in scene.shots if shot.blow.source != boss.id]
    scene.is_sealed = False
    run.survey()


def _clear(run: Run) -> None:
    state, stage = run.state, run.scene.stage
    assert stage
    clears = state.tally.clears
    run.scene.is_cleared, clears[stage] = True, clears.get(stage, 0) + 1
    run.emit(events.Cleared(stage, clears[stage] == 1))
    if not state.victory and all(boss in clears for boss in last_bosses(run)):
        state.victory = Victory(state.tick, run.hero.level, deepcopy(state.tally))
        run.emit(events.Ended("won"))
