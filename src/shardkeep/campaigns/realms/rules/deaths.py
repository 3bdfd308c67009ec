"""What a mob's death brings about: rewards, a cleared stage, the victory (R28, R34-R36)."""

from copy import deepcopy

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.rules import gates, inventory, levels, loot
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob, Victory


def last_bosses(run: Run) -> list[str]:
    """The stages that must be cleared to win: the bosses of the last difficulty that has any."""
    order = list(run.tables.difficulties)
    ranks = {name: order.index(s.difficulty) for name, s in run.tables.stages.items() if s.boss}
    return [name for name, rank in ranks.items() if rank == max(ranks.values())]


def die(run: Run, mob: Mob) -> None:
    scene, encounter = run.scene, run.state.encounter
    _remove(run, mob)
    if mob.summoner is None and run.stage:
        _reward(run, mob)
    for summoned in [other for other in scene.mobs if other.summoner == mob.id]:
        _remove(run, summoned)
    for trait in run.stats(mob).traits:
        trait.on_death(run, mob)
    if not run.stage:  # a host's arena has no rewards and no way on
        return
    gates.open_if_unguarded(run)
    if not any(other.room == mob.room for other in scene.mobs):
        if encounter and mob.room == encounter.room:
            encounter.ending = "victory"
        if mob.room == len(run.layout.rooms) - 1:
            _clear(run)


def _remove(run: Run, mob: Mob) -> None:
    """Take a mob out of the scene. A loop over the old list must skip any with no health."""
    scene, mob.health = run.scene, 0
    scene.mobs = [other for other in scene.mobs if other is not mob]
    scene.threats = [threat for threat in scene.threats if threat.blow.source != mob.id]
    run.emit(events.Died(mob.id, mob.kind, run.stats(mob).cause))


def _reward(run: Run, mob: Mob) -> None:
    stats = run.stats(mob)
    run.state.tally.kills += 1
    if encounter := run.state.encounter:
        encounter.kills[mob.kind] = encounter.kills.get(mob.kind, 0) + 1
    levels.gain_xp(run, stats.xp)
    levels.gain_gold(run, stats.gold)
    is_sure = mob.elite and not run.rules.rewards.rolls_for_elites
    if prize := mob.carries or _boss_prize(run, mob):
        loot.spawn_item(run, prize, mob.x, mob.y, is_prize=True)
    elif is_sure or run.dice.chance(100 * stats.drop_chance):
        loot.spawn_item(run, loot.roll_item(run), mob.x, mob.y)


def _boss_prize(run: Run, mob: Mob) -> str | None:
    assert run.stage
    prize = run.stage.boss.prize if run.stage.boss and run.stats(mob).is_boss else None
    if prize is None or inventory.owned(run, prize) or prize in run.state.lost_and_found:
        return None
    return prize


def _clear(run: Run) -> None:
    state, stage = run.state, run.scene.stage
    assert stage
    clears = state.tally.clears
    run.scene.is_cleared, clears[stage] = True, clears.get(stage, 0) + 1
    run.emit(events.Cleared(stage, clears[stage] == 1))
    if not (state.victory or state.encounter) and all(boss in clears for boss in last_bosses(run)):
        state.victory = Victory(state.tick, run.hero.level, deepcopy(state.tally))
        run.emit(events.Ended("won"))
