"""Plays batches of games with a bot."""

import os
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from shardkeep.campaigns import find_campaign, new_bot, new_game
from shardkeep.engine.game import Bot, Game
from shardkeep.lab.workers import spread


class Batch(NamedTuple):
    campaign: str
    bot: str
    seeds: range
    max_steps: int | None = None  # the campaign's own by default
    world: str | None = None
    mode: str | None = None
    mods: tuple[str, ...] = ()

    def set_up(self, seed: int) -> tuple[Game, Bot]:
        game = new_game(self.campaign, seed, mods=self.mods, world=self.world, mode=self.mode)
        return game, new_bot(self.campaign, self.bot, seed)


def play(batch: Batch, seed: int) -> dict[str, Any]:
    game, bot = batch.set_up(seed)
    limit = batch.max_steps or find_campaign(batch.campaign).max_steps
    steps = 0
    while game.outcome is None and steps < limit:
        game.step(game.parse(bot.choose(game)))
        steps += 1
    result = {"seed": seed, "outcome": game.outcome, "steps": steps, "digest": game.digest()}
    return result | game.summary().figures


def simulate(batch: Batch, jobs: int | None = None) -> Iterator[dict[str, Any]]:
    """The result of each run in order of seed, whatever the number of processes."""
    batch.set_up(batch.seeds[0])  # refuse bad input once, before any process starts
    jobs = min(jobs or os.cpu_count() or 1, len(batch.seeds))
    play_one = partial(play, batch)
    return map(play_one, batch.seeds) if jobs == 1 else spread(play_one, batch.seeds, jobs)
