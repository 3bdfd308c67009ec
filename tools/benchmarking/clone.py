"""Times `Game.clone` against saving and loading, with and without the example mod."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from timeit import timeit

from msgspec.structs import replace

import shardkeep
from shardkeep.engine.formats.save import SAVE
from shardkeep.modding.installed import EXAMPLE

STEPS = {
    "saga": 2000,
    "loop": 500,
    "realms": 3000,
    "keeper": 200,
}  # played first, to fill the state
ROUNDS, CALLS = 25, 20
LEAST_SPEED_UP = 4
NOISE = 1.05  # two timings of the same work can differ by this much


def report(seconds: float) -> bool:
    print("\n| Campaign | `clone()` | `loads(dumps())` | Speed-up |\n|---|---|---|---|")
    results = [_report_campaign(campaign) for campaign in STEPS]
    return all(results)


def _report_campaign(campaign: str) -> bool:
    plain, modded = _same_game_twice(campaign)
    clone, reload, modded_clone, modded_reload = _time_in_turn(
        plain.clone, partial(_reload, plain), modded.clone, partial(_reload, modded)
    )
    results = [
        _report_row(campaign, clone, reload),
        _report_row(f"{campaign}, with the mod", modded_clone, modded_reload),
    ]
    return all(results) and modded_clone <= clone * NOISE


def _report_row(title: str, clone: float, reload: float) -> bool:
    print(f"| {title} | {clone:,.0f} µs | {reload:,.0f} µs | {reload / clone:.1f}× |")
    return reload / clone >= LEAST_SPEED_UP


def _same_game_twice(campaign: str) -> tuple[shardkeep.Game, shardkeep.Game]:
    """One state with and without the mod, since a game played with it would differ in size."""
    game, bot = shardkeep.new_game(campaign, 1), shardkeep.new_bot(campaign, "smart")
    for _ in range(STEPS[campaign]):
        game.apply(bot.choose(game))
    setup = shardkeep.new_game(campaign, 1, mods=[EXAMPLE]).setup
    return game, shardkeep.loads(SAVE.seal(replace(game.snapshot(), setup=setup)))


def _reload(game: shardkeep.Game) -> shardkeep.Game:
    return shardkeep.loads(game.dumps())


def _time_in_turn(*calls: Callable[[], object]) -> list[float]:
    """The median microseconds of processor time for each. Turns spread any change in load."""
    rounds = [
        [timeit(call, timer=time.process_time, number=CALLS) for call in calls]
        for _ in range(ROUNDS)
    ]
    return [median(times) / CALLS * 1e6 for times in zip(*rounds, strict=True)]
