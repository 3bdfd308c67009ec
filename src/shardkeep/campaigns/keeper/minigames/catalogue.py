"""Finds each mini-game, timed or untimed, and gives it dice apart from the battle's (K24)."""

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.minigames import aiming, steering, symbols
from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
from shardkeep.campaigns.keeper.specs import MinigameName, Minigames
from shardkeep.engine.dice import Dice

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
    """The same for one moment of one game, so that quitting does not deal an easier puzzle."""
    return int(game.digest()[:12], 16)


def lesson(name: MinigameName, is_timed: bool) -> str:
    """The profile's note that this puzzle has been explained."""
    return f"keeper.{name}.{'timed' if is_timed else 'untimed'}"
