"""Holds Keeper's estimate of readiness against what `smart` then wins."""

from collections.abc import Iterator
from typing import NamedTuple

from balancing.keeper_turns import is_lost
from balancing.results import Match, heading, row
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.view import see_boss_readiness, see_door_readiness
from shardkeep.campaigns.keeper.view.home import VERDICTS, Odds

DOOR_STAGES = range(36, 81, 3)
BOSS_LEADS = (0, 10, 20)  # stages added to a boss's own, so that some fights are hard


class Trial(NamedTuple):
    foe: str
    odds: Odds
    is_won: bool


def play(match: Match) -> list[Trial]:
    """Climbs without the door, and fights on copies along the way."""
    mode, _, seed, bot_seed = match
    game, bot, trials = CAMPAIGN.start(seed, mode, None, []), SmartBot(bot_seed), []
    seen = set()
    while game.state.stage < DOOR_STAGES.stop and game.state.tally.battles < 2 * DOOR_STAGES.stop:
        command = bot.decide(game)
        if isinstance(command, Fight | Challenge):
            command = Fight()
            if game.state.stage not in seen:
                seen.add(game.state.stage)
                trials += _trials(game, seed * DOOR_STAGES.stop + game.state.stage)
        game.step(command)
    return trials


def _trials(game: KeeperGame, seed: int) -> Iterator[Trial]:
    if game.state.stage in DOOR_STAGES:
        copy = game.clone(seed)
        copy.state.shards = list(copy.run.tables.shards)
        odds = see_door_readiness(copy.run).odds
        copy.step(Challenge())
        yield Trial("The Keeper", odds, not is_lost(copy, SmartBot(seed)))
    for lead in BOSS_LEADS if see_boss_readiness(game.run) else ():
        copy = game.clone(seed)
        copy.state.stage += lead
        odds = see_boss_readiness(copy.run).odds
        copy.step(Fight())
        yield Trial("A boss", odds, not is_lost(copy, SmartBot(seed)))


def report(trials: list[Trial]) -> Iterator[str]:
    yield heading("`smart` wins, when told", *(label for _, label, _ in VERDICTS.values()))
    for foe in sorted({trial.foe for trial in trials}):
        results = ([it.is_won for it in trials if it[:2] == (foe, odds)] for odds in VERDICTS)
        yield row(
            foe, *(f"{sum(won) / len(won):.0%} of {len(won)}" if won else "–" for won in results)
        )
