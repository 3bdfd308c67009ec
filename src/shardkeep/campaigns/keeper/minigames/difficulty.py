"""Makes the mini-games harder as the attacker weakens (K25)."""

from msgspec.structs import replace

from shardkeep.campaigns.keeper.content.schema import Minigames
from shardkeep.campaigns.keeper.run import Run

MOST = 9  # things to choose between or remember, so that each has a digit


def attackers_level(run: Run) -> int:
    """How many steps harder the waiting mini-game is. No health changes while it waits."""
    attacker = run.find_enemy(run.battle.queue[0])
    assert attacker
    steps = run.tables.minigames.all.harder
    return sum(100 * attacker.health <= step.below * attacker.max_health for step in steps)


def at_level(rules: Minigames, level: int) -> Minigames:
    """The mini-games' numbers at a level. Level 0 leaves them as they are."""
    if not level:
        return rules
    step = sorted(rules.all.harder, key=lambda step: -step.below)[level - 1]
    shape, bar, numbers, hymn = rules.shape, rules.bar, rules.numbers, rules.hymn

    def quicker(seconds: float) -> float:
        return seconds * 100 / step.pace

    def more(count: int) -> int:
        return min(MOST, count + step.extra)

    warning = quicker(rules.lanes.warning_seconds)
    waves_in_time = max(rules.lanes.waves, int(rules.all.time_limit / warning))
    longer_strides = tuple(sorted(bar.strides)[min(step.extra, len(bar.strides) - 1) :])
    return replace(
        rules,
        shape=replace(
            shape, change_seconds=quicker(shape.change_seconds), studied=more(shape.studied)
        ),
        bar=replace(bar, cell_seconds=quicker(bar.cell_seconds), strides=longer_strides),
        numbers=replace(
            numbers, step_seconds=quicker(numbers.step_seconds), offered=more(numbers.offered)
        ),
        hymn=replace(hymn, shown=more(hymn.shown), studied=more(hymn.studied)),
        lanes=replace(
            rules.lanes, warning_seconds=warning, waves=min(waves_in_time, more(rules.lanes.waves))
        ),
        count=replace(
            rules.count,
            shown=rules.count.shown + step.extra_counted,
            studied=rules.count.studied + step.extra_counted,
        ),
    )
