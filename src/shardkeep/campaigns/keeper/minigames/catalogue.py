"""Finds each mini-game, timed or untimed, and gives it dice apart from the battle's (K24)."""

from hashlib import sha256

from shardkeep.campaigns.keeper.commands import KeepPuzzle
from shardkeep.campaigns.keeper.content.schema import MinigameName, Minigames
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.minigames import aiming, steering, symbols
from shardkeep.campaigns.keeper.minigames.difficulty import at_level, attackers_level
from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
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
