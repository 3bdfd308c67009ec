"""Sets up each mini-game: timed or untimed, with its own dice and its difficulty (K24, K25)."""

from hashlib import sha256

from msgspec.structs import replace

from shardkeep.campaigns.keeper.commands import KeepPuzzle
from shardkeep.campaigns.keeper.content.schema import MinigameName, Minigames
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.minigames import aiming, steering, symbols
from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
from shardkeep.campaigns.keeper.run import Run
from shardkeep.engine.core.dice import Dice

KEEP_SECONDS = 0.5  # how often a running clock is saved
PUZZLES: dict[MinigameName, tuple[type[Puzzle], type[Puzzle]]] = {  # untimed, timed
    "shape": (symbols.UntimedShape, symbols.TimedShape),
    "bar": (aiming.UntimedBar, aiming.TimedBar),
    "numbers": (aiming.UntimedNumbers, aiming.TimedNumbers),
    "hymn": (steering.UntimedHymn, steering.TimedHymn),
    "lanes": (steering.UntimedLanes, steering.TimedLanes),
    "count": (symbols.UntimedCount, symbols.TimedCount),
}

MOST = 9  # things to choose between or remember, so that each has a digit


def new_puzzle(name: MinigameName, is_timed: bool, rules: Minigames, seed: int) -> Puzzle:
    return PUZZLES[name][is_timed](rules, Dice(seed))


def puzzle_seed(game: KeeperGame) -> int:
    """A mini-game's seed. The battle's dice stand still, so quitting does not change it."""
    return int(sha256(game.dice.to_text().encode()).hexdigest()[:12], 16)


def waiting_puzzle(game: KeeperGame, is_timed: bool) -> Puzzle:
    """The battle's mini-game, as the player left it. `is_timed` applies only until it has begun."""
    battle = game.run.battle
    rules = at_level(game.run.tables.minigames, attackers_level(game.run))
    assert battle.minigame
    kept = battle.puzzle
    puzzle = new_puzzle(
        battle.minigame, kept.is_timed if kept else is_timed, rules, puzzle_seed(game)
    )
    if kept:
        puzzle.repeat(kept.answers)
        puzzle.run_clock_to(kept.seconds)
    return puzzle


def keep_command(puzzle: Puzzle) -> KeepPuzzle:
    """The command that records an unfinished puzzle as it stands."""
    return KeepPuzzle(puzzle.is_timed, puzzle.time, list(puzzle.given))


def lesson(name: MinigameName, is_timed: bool) -> str:
    """The profile's note that this puzzle has been explained."""
    return f"keeper.{name}.{'timed' if is_timed else 'untimed'}"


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
