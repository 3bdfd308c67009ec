"""Keeper's players, figures and targets, for each mode."""

import math
from collections.abc import Iterator
from statistics import mean, median
from typing import NamedTuple

from balancing import grind
from balancing.grind import Grind
from balancing.results import Match, Sample, Target, heading, row
from shardkeep.campaigns.keeper.bots.baselines import RandomBot
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.commands import Buy
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.view import HomeView


class ShopsAtRandom(SmartBot):
    def shop(self, home: HomeView, coins: int) -> Buy | None:
        on_sale = (ware for ware in home.stock if not ware.adds_nothing)
        affordable = [Buy(ware.kind) for ware in on_sale if ware.price <= coins]
        return self.dice.pick(affordable) if affordable else None


PLAYERS = {"smart": SmartBot, "shops at random": ShopsAtRandom, "random": RandomBot}
SETTINGS = tuple(keeper_content().tables.modes)
BOSSES = tuple(shard.boss for shard in keeper_content().tables.shards.values())
EASY_BOSS = 75  # percent of first tries that smart wins
MOST_BATTLES = 150
OPENING_STAGES = 5
CLEAR_RISE = 1.5  # times smart's defeats per battle
BUDGET = Grind(per_unlock=15, per_victory=90)  # battles; a boss comes every tenth stage


class Bout(NamedTuple):
    stage: int
    is_keepers: bool
    is_lost: bool
    can_buy: bool  # afterwards
    shards: int  # likewise
    boss: str | None


class Tally(NamedTuple):
    won: float  # percent of games
    battles: float  # median; infinite unless most games are won
    defeats: float  # percent of battles, like those below
    opening_defeats: float
    keeper_defeats: float
    can_buy: float
    first_tries: dict[str, float]  # percent won, by boss
    runs: Grind = grind.NONE  # medians


Tallies = dict[str, Tally]  # by player


def play(match: Match) -> list[Bout]:
    mode, player, seed, bot_seed = match
    game, bot = CAMPAIGN.start(seed, mode, None, []), PLAYERS[player](bot_seed)
    state, bouts = game.state, []
    while not game.outcome and len(bouts) < MOST_BATTLES:
        battle, stage = state.battle, state.stage
        game.step(bot.decide(game))
        if battle and not state.battle:
            can_buy = any(isinstance(choice, Buy) for choice in game.choices())
            is_lost = state.report.end in ("defeat", "fled")
            shards = len(state.shards)
            bouts.append(Bout(stage, bool(battle.act), is_lost, can_buy, shards, battle.boss))
    return bouts


def measure(mode: str, player: str, sample: Sample) -> Tally:
    games = sample.play(play, mode, player)
    bouts = [bout for game in games for bout in game]
    lengths = [len(game) if _is_won(game) else math.inf for game in games]
    return Tally(
        won=_percent([_is_won(game) for game in games]),
        battles=median(lengths),
        defeats=_percent([bout.is_lost for bout in bouts]),
        opening_defeats=_percent([bout.is_lost for bout in bouts if bout.stage <= OPENING_STAGES]),
        keeper_defeats=_percent([bout.is_lost for bout in bouts if bout.is_keepers]),
        can_buy=_percent([bout.can_buy for bout in bouts]),
        first_tries={boss: first_tries_won(games, boss) for boss in BOSSES},
        runs=Grind(median(map(_battles_per_shard, games)), median(lengths)),
    )


def first_tries_won(games: list[list[Bout]], boss: str) -> float:
    """As a percentage of the games in which that boss was met."""
    firsts = (next((bout for bout in game if bout.boss == boss), None) for game in games)
    return _percent([not bout.is_lost for bout in firsts if bout])


def _battles_per_shard(game: list[Bout]) -> float:
    """Up to the last that it got."""
    shards = game[-1].shards
    return (sum(bout.shards < shards for bout in game) + 1) / shards if shards else math.inf


def _is_won(game: list[Bout]) -> bool:
    return game[-1].is_keepers and not game[-1].is_lost


def _percent(answers: list[bool]) -> float:
    return 100 * mean(answers) if answers else math.nan


def players_for(mode: str) -> tuple[str, ...]:
    return tuple(PLAYERS)


def targets(mode: str, tallies: Tallies) -> Iterator[Target]:
    smart, careless, random = (tallies[player] for player in PLAYERS)
    yield "smart wins in a median of 50-90 battles", 50 <= smart.battles <= 90
    yield "smart always wins", smart.won == 100
    yield "smart loses some battles", smart.defeats > 0
    yield "the Keeper sometimes beats smart", smart.keeper_defeats > 0
    for boss, won in smart.first_tries.items():
        yield f"smart beats {_name(boss)} at {EASY_BOSS}% of first tries", won >= EASY_BOSS
    yield "random never wins", random.won == 0
    yield (
        f"shopping at random loses {CLEAR_RISE} times as often",
        careless.defeats >= CLEAR_RISE * smart.defeats,
    )
    yield "shopping at random loses under 10% of the opening", careless.opening_defeats < 10
    yield "even a spendthrift can buy after most battles", careless.can_buy > 50
    yield from smart.runs.targets(BUDGET)


def report(results: dict[str, Tallies]) -> Iterator[str]:
    opening = f"in stages 1–{OPENING_STAGES}"
    yield heading(
        "Mode", "Player", "Won", "Battles", "Defeats", opening, "at the Keeper", "Can buy"
    )
    for mode, tallies in results.items():
        for player, (won, battles, *rates, _, _) in tallies.items():
            length = f"{battles:g}" if battles <= MOST_BATTLES else f"over {MOST_BATTLES}"
            yield row(f"`{mode}`", player, f"{won:.0f}%", length, *map(_cell, rates))
    yield ""
    yield heading("`smart`'s first tries won", *map(_name, BOSSES))
    for mode, tallies in results.items():
        yield row(f"`{mode}`", *map(_cell, tallies["smart"].first_tries.values()))
    grinds = {mode: tallies["smart"].runs for mode, tallies in results.items()}
    yield from grind.report("a battle", "a shard", grinds, BUDGET)


def _cell(rate: float) -> str:
    return "–" if math.isnan(rate) else f"{rate:.1f}%"


def _name(boss: str) -> str:
    return keeper_content().tables.enemies[boss].name.replace("<", r"\<")
