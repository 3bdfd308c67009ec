"""Keeper's players, figures and targets, for each mode."""

import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from balancing import grind, keeper_readiness
from balancing.grind import Grind
from balancing.keeper_players import BUILDS, HABITS, LAZY, PLAYERS
from balancing.keeper_turns import habits_that_lose, is_decisive
from balancing.results import Match, Sample, Target, heading, row
from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.commands import Buy
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.rules.shop import owned_specials
from shardkeep.engine.core.dice import Dice

SETTINGS = tuple(keeper_content().tables.modes)
BOSSES = tuple(shard.boss for shard in keeper_content().tables.shards.values())
EASY_BOSS = 75  # percent of first tries that smart wins
MOST_BATTLES = 150
# Where defeats cost stages, leftmost climbs on to this level, or it would never see the last bands.
LAST_LEVEL, LONGEST_CLIMB = 60, 500  # and at most so many battles
OPENING_STAGES = 5
CLEAR_RISE = 1.5  # times smart's defeats per battle
BANDS = {"11–20": 11, "21–30": 21, "31–40": 31, "41–50": 41, "51 on": 51}  # their first stages
LAZY_DEFEATS, LAZY_WINS = 40, 10  # percent of ordinary battles in each band, and of games
BUILD_WINS = 90  # percent of games
SPECIALS = sum(bool(item.does) for item in keeper_content().tables.items.values())
SAMPLED_CHOICES = 1  # percent of smart's actions in ordinary battles
ON_A_QUARTER = {*BUILDS, "rightmost", "weakest"}  # of the seeds, to save time
BUDGET = Grind(per_unlock=15, per_victory=90)  # battles; a boss comes every tenth stage


class Bout(NamedTuple):
    stage: int
    is_keepers: bool
    is_lost: bool
    can_buy: bool  # afterwards
    shards: int  # likewise
    boss: str | None
    specials: int = 0  # kinds owned afterwards
    habits_lost: frozenset[str] = frozenset()  # those that lost this battle in smart's place
    decisive: tuple[bool, ...] = ()  # of each choice that was sampled


class Tally(NamedTuple):
    won: float  # percent of games
    battles: float  # median; infinite unless most games are won
    defeats: float  # percent of battles, like those below
    opening_defeats: float
    keeper_defeats: float
    can_buy: float
    first_tries: dict[str, float]  # percent won, by boss
    runs: Grind = grind.NONE  # medians
    specials: float = math.nan  # the winners' median
    bands: tuple[float, ...] = ()  # percent of ordinary battles lost, in each of BANDS
    habits: dict[str, tuple[float, ...]] = {}  # the same, for each habit in smart's place
    decisive: float = math.nan  # percent of choices
    trials: tuple[keeper_readiness.Trial, ...] = ()  # of the estimate of readiness


Tallies = dict[str, Tally]  # by player


def play(match: Match) -> list[Bout]:
    mode, player, seed, bot_seed = match
    game, bot = CAMPAIGN.start(seed, mode, None, []), PLAYERS[player](bot_seed)
    state, bouts, sampler = game.state, [], Dice(seed)
    most = LONGEST_CLIMB if player == "leftmost" and game.run.mode.loses_stages else MOST_BATTLES
    while not game.outcome and len(bouts) < (most if state.level < LAST_LEVEL else MOST_BATTLES):
        while not (battle := state.battle):
            game.step(bot.decide(game))
        stage, decisive = state.stage, []
        is_studied = player == "smart" and not (battle.boss or battle.act or battle.is_hopeless)
        habits_lost = habits_that_lose(game) if is_studied else frozenset()
        while state.battle:
            if is_studied and sampler.chance(SAMPLED_CHOICES):
                decisive.append(is_decisive(game))
            game.step(bot.decide(game))
        can_buy = any(isinstance(choice, Buy) for choice in game.choices())
        is_lost = state.report.end in ("defeat", "fled")
        bout = Bout(stage, bool(battle.act), is_lost, can_buy, len(state.shards), battle.boss)
        specials = len(owned_specials(game.run))
        bouts.append(
            bout._replace(specials=specials, habits_lost=habits_lost, decisive=tuple(decisive))
        )
    return bouts


def measure(mode: str, player: str, sample: Sample) -> Tally:
    quarter = sample._replace(seeds=sample.seeds[::4])
    whole = (quarter if player in ON_A_QUARTER else sample).play(play, mode, player)
    games = [game[:MOST_BATTLES] for game in whole]
    climbs = quarter.play(keeper_readiness.play, mode, player) if player == "smart" else []
    bouts = [bout for game in games for bout in game]
    lengths = [len(game) if _is_won(game) else math.inf for game in games]
    bands = by_band([bout for game in whole for bout in game])
    return Tally(
        won=_percent([_is_won(game) for game in games]),
        battles=median(lengths),
        defeats=_percent([bout.is_lost for bout in bouts]),
        opening_defeats=_percent([bout.is_lost for bout in bouts if bout.stage <= OPENING_STAGES]),
        keeper_defeats=_percent([bout.is_lost for bout in bouts if bout.is_keepers]),
        can_buy=_percent([bout.can_buy for bout in bouts]),
        first_tries={boss: first_tries_won(games, boss) for boss in BOSSES},
        runs=Grind(median(map(_battles_per_shard, games)), median(lengths)),
        specials=median([game[-1].specials for game in games if _is_won(game)] or [math.nan]),
        bands=tuple(_percent([bout.is_lost for bout in band]) for band in bands),
        habits={
            habit: tuple(_percent([habit in bout.habits_lost for bout in band]) for band in bands)
            for habit in HABITS
        },
        decisive=_percent([choice for bout in bouts for choice in bout.decisive]),
        trials=tuple(trial for climb in climbs for trial in climb),
    )


def by_band(bouts: list[Bout]) -> list[list[Bout]]:
    """The ordinary battles of each band of stages."""
    ordinary = [bout for bout in bouts if not (bout.boss or bout.is_keepers)]
    limits = pairwise([*BANDS.values(), math.inf])
    return [[bout for bout in ordinary if first <= bout.stage < end] for first, end in limits]


def first_tries_won(games: list[list[Bout]], boss: str) -> float:
    """The percentage of first fights with a boss that were won."""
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
    smart, careless, random = tallies["smart"], tallies["shops at random"], tallies["random"]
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
    for build in BUILDS:
        yield f"the {build} build wins {BUILD_WINS}% of games", tallies[build].won >= BUILD_WINS
    for player in ("smart", *BUILDS):
        is_choosy = tallies[player].specials <= SPECIALS / 2
        yield f"{player} wins with at most half of the special items", is_choosy
    for habit in LAZY:
        yield f"{habit} wins at most {LAZY_WINS}% of games", tallies[habit].won <= LAZY_WINS
        is_punished = all(lost >= LAZY_DEFEATS for lost in smart.habits[habit])
        yield f"{habit} loses {LAZY_DEFEATS}% of smart's battles in every band", is_punished
    is_punished = all(lost >= LAZY_DEFEATS for lost in tallies["leftmost"].bands)
    yield f"leftmost loses {LAZY_DEFEATS}% of its own battles in every band", is_punished


def report(results: dict[str, Tallies]) -> Iterator[str]:
    opening = f"in stages 1–{OPENING_STAGES}"
    columns = ("Won", "Battles", "Defeats", opening, "at the Keeper", "Can buy", "Special items")
    yield heading("Mode", "Player", *columns)
    for mode, tallies in results.items():
        for player, tally in tallies.items():
            won, battles, *rates = tally[:6]
            specials = "–" if math.isnan(tally.specials) else f"{tally.specials:g}"
            length = f"{battles:g}" if battles <= MOST_BATTLES else f"over {MOST_BATTLES}"
            yield row(f"`{mode}`", player, f"{won:.0f}%", length, *map(_cell, rates), specials)
    yield ""
    yield heading("`smart`'s first tries won", *map(_name, BOSSES))
    for mode, tallies in results.items():
        yield row(f"`{mode}`", *map(_cell, tallies["smart"].first_tries.values()))
    yield ""
    yield from _report_turns(results)
    yield ""
    yield from keeper_readiness.report([t for it in results.values() for t in it["smart"].trials])
    grinds = {mode: tallies["smart"].runs for mode, tallies in results.items()}
    yield from grind.report("a battle", "a shard", grinds, BUDGET)


def _report_turns(results: dict[str, Tallies]) -> Iterator[str]:
    yield heading("Ordinary battles lost", "Player", *BANDS)
    for mode, tallies in results.items():
        for player in ("smart", *LAZY):
            yield row(f"`{mode}`", player, *map(_cell, tallies[player].bands))
        for habit, bands in tallies["smart"].habits.items():
            yield row(f"`{mode}`", f"{habit}, in smart's place", *map(_cell, bands))
    yield ""
    for mode, tallies in results.items():
        yield f"In `{mode}`, {_cell(tallies['smart'].decisive)} of choices decide their battle."


def _cell(rate: float) -> str:
    return "–" if math.isnan(rate) else f"{rate:.1f}%"


def _name(boss: str) -> str:
    return keeper_content().tables.enemies[boss].name.replace("<", r"\<")
