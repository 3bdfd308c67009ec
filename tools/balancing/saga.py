"""Saga's players, figures and targets."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from balancing.results import Match, Sample, Target, heading, row
from shardkeep.engine.content.mods import Mod
from shardkeep.lab.analysis.entry_rates import Picks
from shardkeep.saga.bots.baselines import RandomBot
from shardkeep.saga.bots.smart import BEST, SmartBot, Style
from shardkeep.saga.campaign import CAMPAIGN, STANDARD
from shardkeep.saga.events import Offered, PhaseBegan

CONTENT = CAMPAIGN.load([])
HEROES, FAMILIES = list(CONTENT.tables.heroes), list(CONTENT.tables.families)
SETTINGS = (STANDARD,)
PAIRED = 0.6  # of the seeds, for the variants of smart
FIELDS = {"road": "day", "raid": "raids", "gate": "Gates"}
IDLE_BUILDINGS = Mod("idle_buildings", {"rules": {"raid": {"has_buildings": False}}})


class Player(NamedTuple):
    style: Style | None = BEST  # none plays at random
    hero: str | None = None  # by default each in turn, by the seed
    rank: int = 0
    mods: tuple[Mod, ...] = ()


TOP_RANK, RANDOM = "rank 10", "random"
HANDICAPS = {  # each with the points of win rate that it must cost
    "picks at random": (Player(Style(picks_at_random=True)), 15),
    "places at random": (Player(Style(places_at_random=True)), 15),
    "hits the leftmost": (Player(Style(hits_leftmost=True)), 15),
    "only attacks in raids": (Player(Style(only_attacks=True)), 15),
    "builds the fewest lairs": (Player(Style(lairs="fewest")), 15),
    "builds every lair": (Player(Style(lairs="every")), 15),
    "has no buildings in arenas": (Player(mods=(IDLE_BUILDINGS,)), 10),
}
FAVOURERS = {f"favours {family}": Player(Style(family=family)) for family in FAMILIES}
VARIANTS = {name: player for name, (player, _) in HANDICAPS.items()} | FAVOURERS
PLAYERS = {hero: Player(hero=hero) for hero in HEROES}
PLAYERS |= {TOP_RANK: Player(rank=10), RANDOM: Player(None)} | VARIANTS

Result = dict[str, Any]  # a game's summary, with its outcome and its longest wait
Tally = dict[int, Result]  # by seed
Tallies = dict[str, Tally]  # by player


def hero_of(seed: int) -> str:
    return HEROES[seed % len(HEROES)]


def play(match: Match) -> Result:
    _, name, seed, bot_seed = match
    style, hero, rank, mods = PLAYERS[name]
    game = CAMPAIGN.start(seed, mods=mods, choices={"hero": hero or hero_of(seed), "rank": rank})
    bot = SmartBot(bot_seed, style) if style else RandomBot(bot_seed)
    chose_at = longest_wait = 0.0  # by the road's clock: elsewhere only a raid takes time
    for _ in range(CAMPAIGN.max_steps):
        is_on_road = game.state.phase == "day"
        events = game.step(bot.decide(game))
        if is_on_road:
            longest_wait = max(longest_wait, game.run.road.seconds - chose_at)
            if any(isinstance(event, Offered | PhaseBegan) for event in events):
                chose_at = game.run.road.seconds
        if game.outcome:
            break
    return dict(game.summary().figures) | {"outcome": game.outcome, "longest_wait": longest_wait}


def measure(setting: str, player: str, sample: Sample) -> Tally:
    if player in VARIANTS:
        sample = sample._replace(seeds=sample.seeds[: max(1, round(PAIRED * len(sample.seeds)))])
    return dict(zip(sample.seeds, sample.play(play, setting, player), strict=True))


def players_for(setting: str) -> tuple[str, ...]:
    return tuple(PLAYERS)


def wins(results: list[Result]) -> list[Result]:
    return [result for result in results if result["outcome"] == "won"]


def won(tally: Tally) -> float:
    """In percent."""
    return 100 * len(wins(list(tally.values()))) / len(tally)


def cost(tallies: Tallies, player: str) -> float:
    """Points of win rate, against smart with the same seeds and heroes."""
    paired = {seed: tallies[hero_of(seed)][seed] for seed in tallies[player]}
    return round(won(paired) - won(tallies[player]), 6)


def runs_of(tallies: Tallies, players: list[str]) -> list[Result]:
    return [result for player in players for result in tallies[player].values()]


def picks(tallies: Tallies) -> Picks:
    """The picks of smart with each hero, and of the bots that favour a family."""
    found = Picks(CAMPAIGN.pickable(CONTENT))
    for result in runs_of(tallies, [*HEROES, *FAVOURERS]):
        found.add(result)
    return found


def figures(tallies: Tallies) -> Iterator[tuple[str, str, bool]]:
    """Each target, what was measured, and whether it is met."""
    for hero in HEROES:
        rate = won(tallies[hero])
        yield f"smart wins 50–70% as the {hero}", f"{rate:.0f}%", 50 <= rate <= 70
    rate = won(tallies[TOP_RANK])
    yield "smart wins 5–20% at rank 10", f"{rate:.0f}%", 5 <= rate <= 20
    rate = won(tallies[RANDOM])
    yield "random never wins", f"{rate:.0f}%", rate == 0
    yield from _pace(runs_of(tallies, HEROES))
    for player, (_, least) in HANDICAPS.items():
        points = cost(tallies, player)
        measured = f"{points:.0f} (wins {won(tallies[player]):.0f}%)"
        yield f"'{player}' costs {least} points", measured, points >= least
    for player in FAVOURERS:
        rate = won(tallies[player])
        yield f"'{player}' wins 35%", f"{rate:.0f}%", rate >= 35
    yield from _variety(tallies)


def _pace(runs: list[Result]) -> Iterator[tuple[str, str, bool]]:
    minutes = median([result["seconds"] / 60 for result in wins(runs)] or [0])
    yield "a win takes 30–45 minutes", f"{minutes:.1f}", 30 <= minutes <= 45
    early = 100 * sum(it["outcome"] == "lost" and it["act"] == 1 for it in runs) / len(runs)
    yield "under 10% of runs end in act 1", f"{early:.1f}%", early < 10
    wait = max(result["longest_wait"] for result in runs)
    yield "outside raids, never 30 s without a choice", f"{wait:.1f} s", wait < 30
    taken = sum((Counter(result["damage_taken"]) for result in runs), Counter())
    for field, name in FIELDS.items():
        share = 100 * taken[field] / max(1, taken.total())
        yield f"a fifth of the damage comes from the {name}", f"{share:.0f}%", share >= 20


def _variety(tallies: Tallies) -> Iterator[tuple[str, str, bool]]:
    """A hero's own relic is not offered at first, so holding it counts as picking it."""
    victories = wins(runs_of(tallies, HEROES))
    held = Counter(kind for result in victories for kind in result["relics"])
    kind, count = max(held.items(), key=lambda it: it[1], default=("none", 0))
    share = 100 * count / max(1, len(victories))
    yield "no relic is in over half of the wins", f"{share:.0f}% (`{kind}`)", share <= 50
    own = {hero.relic for hero in CONTENT.tables.heroes.values()}
    relics = picks(tallies).by_sort["relic"]
    unpicked = [f"`{kind}`" for kind, it in relics.items() if not it.picked and kind not in own]
    measured = f"all but {', '.join(unpicked)}" if unpicked else "all"
    yield "each relic is picked", measured, not unpicked


def targets(setting: str, tallies: Tallies) -> Iterator[Target]:
    return ((target, is_met) for target, _, is_met in figures(tallies))


def report(results: dict[str, Tallies]) -> Iterator[str]:
    tallies = results[STANDARD]
    yield heading("Target", "Measured", "Met")
    for target, measured, is_met in figures(tallies):
        yield row(target, measured, "yes" if is_met else "**no**")
    for sort, records in picks(tallies).by_sort.items():
        yield ""
        yield heading(sort.title(), "Offered", "Picked", "Runs that picked it", "Won")
        for kind, it in sorted(records.items(), key=lambda item: -(item[1].pick_rate or 0)):
            picked, rate = ("–" if x is None else f"{x:.0%}" for x in (it.pick_rate, it.win_rate))
            yield row(f"`{kind}`", str(it.offered), picked, str(it.runs), rate)
