"""Plays a sample of games, and lays figures out as Markdown."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from shardkeep.lab.workers import map_ordered

Result = TypeVar("Result")
Match = tuple[str, str, int, int]  # world or mode, player, the game's seed, the bot's seed
Target = tuple[str, bool]  # its wording, and whether it is met


class Sample(NamedTuple):
    seeds: range
    bot_seed: int | None = None  # each game's own by default
    jobs: int = 1

    def play(self, play: Callable[[Match], Result], setting: str, player: str) -> list[Result]:
        matches = [
            (setting, player, seed, seed if self.bot_seed is None else self.bot_seed)
            for seed in self.seeds
        ]
        jobs = min(self.jobs, len(matches))
        return map_ordered(play, matches, jobs)


def heading(*cells: str) -> str:
    return f"{row(*cells)}\n{'|---' * len(cells)}|"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
