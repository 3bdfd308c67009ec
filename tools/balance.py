"""Plays Loop's worlds with bots, prints the table in docs/balance.md, and exits 1 on a miss."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from statistics import median
from typing import NamedTuple

from shardkeep.campaigns.loop.bots.simple import IdleBot, RandomBot
from shardkeep.campaigns.loop.bots.smart import SmartBot
from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.loading import loop_content
from shardkeep.campaigns.loop.rules.building import legal_cells
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.starting import start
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
FIRST, *CHALLENGES, ENDLESS = loop_content().worlds
CLEAR_DROP = 15  # points of win rate
CLEAR_LEAD = 1.25  # times a rival's endless score


class Result(NamedTuple):
    ending: str | None
    minutes: float
    experience: int


class Tally(NamedTuple):
    won: float  # percent
    died: float  # percent
    minutes: float  # median
    experience: float  # median


Tallies = dict[str, Tally]  # by player
Match = tuple[str, str, int, int]  # world, player, the game's seed, the bot's seed
Mapper = Callable[[Callable[[Match], Result], list[Match]], Iterable[Result]]


def play(match: Match) -> Result:
    world, player, seed, bot_seed = match
    game, bot = start(seed, None, world, []), PLAYERS[player](bot_seed)
    for _ in range(CAMPAIGN.max_steps):
        game.step(bot.decide(game))
        if game.outcome:
            break
    return Result(game.state.ending, game.run.seconds / 60, game.state.hero.experience)


def measure(
    world: str, player: str, seeds: range, bot_seed: int | None = None, mapper: Mapper = map
) -> Tally:
    matches = [(world, player, seed, seed if bot_seed is None else bot_seed) for seed in seeds]
    endings, minutes, experience = zip(*mapper(play, matches), strict=True)
    won, died = (100 * endings.count(ending) / len(seeds) for ending in ("goal", "death"))
    return Tally(won, died, median(minutes), median(experience))


def players_for(world: str) -> tuple[str, ...]:
    return (*FIELD, "never builds") if world == FIRST else FIELD


def targets(world: str, tallies: Tallies) -> Iterator[tuple[str, bool]]:
    """Each target of a world, and whether it is met."""
    smart, random = tallies["smart"], tallies["random"]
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
    yield _row("World", *FIELD, "smart's minutes")
    yield "|---" * (len(FIELD) + 2) + "|"
    for world, tallies in results.items():
        cells = (
            f"{tally.experience:,.0f} XP" if world == ENDLESS else f"{tally.won:.0f}%"
            for tally in (tallies[player] for player in FIELD)
        )
        yield _row(f"`{world}`", *cells, f"{tallies['smart'].minutes:.1f}")
    if first := results.get(FIRST):
        yield ""
        yield _row(f"`{FIRST}`", "Minutes", "Against smart")
        yield "|---" * 3 + "|"
        for player in ("smart", *HANDICAPPED, "random", "never builds"):
            minutes = first[player].minutes
            yield _row(player, f"{minutes:.1f}", f"×{minutes / first['smart'].minutes:.2f}")


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--runs", type=int, default=100, help="games for each world and player")
    parser.add_argument("--bot-seed", type=int, help="default: each game's own seed")
    parser.add_argument("--world", action="append", choices=list(loop_content().worlds))
    options = parser.parse_args()
    if options.runs < 1 or options.seed < 0:
        parser.error("--runs is 1 or more, and --seed 0 or more")
    seeds = range(options.seed, options.seed + options.runs)
    with Pool() as pool:
        results = {
            world: {
                player: measure(world, player, seeds, options.bot_seed, pool.map)
                for player in players_for(world)
            }
            for world in options.world or loop_content().worlds
        }
    print(*report(results), sep="\n")
    misses = [
        f"Missed on {world}: {target}"
        for world, tallies in results.items()
        for target, is_met in targets(world, tallies)
        if not is_met
    ]
    for miss in misses:
        print(miss, file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
