"""Loop's players, figures and targets, for each world."""

import math
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from balancing.results import Match, Sample, Target, heading, row
from shardkeep.campaigns.loop.bots.baselines import IdleBot, RandomBot
from shardkeep.campaigns.loop.bots.smart import SmartBot
from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.rules.building import legal_cells
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Cell


class PlacesAtRandom(SmartBot):
    def place(self, run: Run, card: Card, best: Cell) -> Cell:
        return self.dice.pick(legal_cells(run, card.kind))


class NeverShops(SmartBot):
    def trade(self, run: Run) -> None:
        return None


class NeverBuilds(SmartBot):
    def build(self, run: Run) -> None:
        return None


PLAYERS = {
    "smart": SmartBot,
    "places at random": PlacesAtRandom,
    "never shops": NeverShops,
    "random": RandomBot,
    "idle": IdleBot,
    "never builds": NeverBuilds,
}
HANDICAPPED = ("places at random", "never shops")
FIELD = ("smart", *HANDICAPPED, "random", "idle")
SETTINGS = tuple(loop_content().worlds)
FIRST, *CHALLENGES, ENDLESS = SETTINGS
CLEAR_DROP = 15  # points of win rate
CLEAR_LEAD = 1.25  # times a rival's endless score
MOST_RUNS = 2  # to win any one world; only a victory lights a shard, so this budgets both


class Result(NamedTuple):
    ending: str | None
    minutes: float
    experience: int


class Tally(NamedTuple):
    won: float  # percent
    died: float  # percent
    minutes: float  # median
    experience: float  # median

    @property
    def runs_per_victory(self) -> float:
        return 100 / self.won if self.won else math.inf


Tallies = dict[str, Tally]  # by player


def play(match: Match) -> Result:
    world, player, seed, bot_seed = match
    game, bot = CAMPAIGN.start(seed, None, world, []), PLAYERS[player](bot_seed)
    for _ in range(CAMPAIGN.max_steps):
        game.step(bot.decide(game))
        if game.outcome:
            break
    return Result(game.state.ending, game.run.seconds / 60, game.state.hero.experience)


def measure(world: str, player: str, sample: Sample) -> Tally:
    endings, minutes, experience = zip(*sample.play(play, world, player), strict=True)
    won, died = (100 * endings.count(ending) / len(endings) for ending in ("goal", "death"))
    return Tally(won, died, median(minutes), median(experience))


def players_for(world: str) -> tuple[str, ...]:
    return (*FIELD, "never builds") if world == FIRST else FIELD


def targets(world: str, tallies: Tallies) -> Iterator[Target]:
    """Each target of a world, and whether it is met."""
    smart, random = tallies["smart"], tallies["random"]
    if world != ENDLESS:
        yield f"smart needs at most {MOST_RUNS} runs to win", smart.runs_per_victory <= MOST_RUNS
    if world == FIRST:
        yield "smart wins at least 95%", smart.won >= 95
        yield "smart takes 9-11 minutes", 9 <= smart.minutes <= 11
        yield "never building takes twice as long", slowdown(tallies) >= 2
        yield "random wins at least 75%", random.won >= 75
        yield "random takes at most 15 minutes", random.minutes <= 15
    elif world == ENDLESS:
        yield "every run ends in death", all(tally.died == 100 for tally in tallies.values())
        for rival in FIELD[1:]:
            has_lead = smart.experience >= CLEAR_LEAD * tallies[rival].experience
            yield f"smart clearly outscores '{rival}'", has_lead
    else:
        yield "smart wins 50-95%", 50 <= smart.won <= 95
        yield "smart takes 12-35 minutes", 12 <= smart.minutes <= 35
        yield "random wins under 25%", random.won < 25
        yield "idle never wins", tallies["idle"].won == 0
        for rival in HANDICAPPED:
            yield (
                f"'{rival}' costs {CLEAR_DROP} points",
                smart.won - tallies[rival].won >= CLEAR_DROP,
            )


def slowdown(tallies: Tallies) -> float:
    return tallies["never builds"].minutes / tallies["smart"].minutes


def report(results: dict[str, Tallies]) -> Iterator[str]:
    yield heading("World", *FIELD, "smart's minutes", "and runs to win")
    for world, tallies in results.items():
        cells = (
            f"{tally.experience:,.0f} XP" if world == ENDLESS else f"{tally.won:.0f}%"
            for tally in (tallies[player] for player in FIELD)
        )
        smart = tallies["smart"]
        runs = "–" if world == ENDLESS else f"{smart.runs_per_victory:.1f}"
        yield row(f"`{world}`", *cells, f"{smart.minutes:.1f}", runs)
    if first := results.get(FIRST):
        yield ""
        yield heading(f"`{FIRST}`", "Minutes", "Against smart")
        for player in ("smart", *HANDICAPPED, "random", "never builds"):
            minutes = first[player].minutes
            yield row(player, f"{minutes:.1f}", f"×{minutes / first['smart'].minutes:.2f}")
