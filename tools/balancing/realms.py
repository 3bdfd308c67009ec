"""Realms' players, figures and targets, for the whole campaign or its first three stages."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from balancing import grind, realms_loot, realms_roles
from balancing.grind import Grind
from balancing.results import Match, Sample, Target, heading, row
from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.bots.smart import SmartBot
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.run import Run

FAMILIES = ("sword", "axe", "spear", "hammer", "bow", "staff")
PLAYERS: dict[str, Callable[[int], SmartBot]] = {
    "smart": SmartBot,
    "never rolls": partial(SmartBot, rolls=False),
    "evades nothing": partial(SmartBot, lapse_percent=100),
    "reacts in 0.5 s": partial(SmartBot, reaction_s=0.5),
    "overlooks nothing": partial(SmartBot, lapse_percent=0),
    **{family: partial(SmartBot, family=family) for family in FAMILIES},
}
WHOLE, OPENING = "campaign", "opening"
SETTINGS = (WHOLE,)
RUNS = 10
FAMILY_RUNS = 3  # their times vary little
FAMILY_SPREAD = 1.3  # the slowest family's time over the fastest's
LEAST_RANGED = 0.05  # the share of smart's attacks
OPENING_STAGES = 3
LEAST_MINUTES, MOST_MINUTES = 60, 150
MOST_REPEATS = 5
MOST_DEATHS = 50  # a player gives up there
ARMED_BY = 80  # seconds, so that a player twice as slow is armed within three minutes
CLEAR_RISE = 3  # times smart's deaths
BUDGET = Grind(per_unlock=1.5, per_victory=40)  # visits, to 27 stages


class Record(NamedTuple):
    is_finished: bool
    minutes: float
    repeats: int
    deaths: int
    opening_deaths: int
    armed: float  # seconds until it held the first real weapon
    boss_fights: list[float]  # seconds, of those it won
    runs: Grind
    attacks: Counter[str]  # all of them, the specials, and the ranged


class Tally(NamedTuple):
    games: int
    minutes: list[float]  # of each game that was finished
    well_paced: int  # games finished in good time, with few repeats
    repeats: int  # the most in one game
    deaths: int  # in all the games, like the next
    opening_deaths: int
    armed: list[float]
    boss_fights: list[float]
    runs: Grind = grind.NONE  # medians
    ranged_share: float = 0.0  # of its attacks, like the next
    special_share: float = 0.0


Tallies = dict[str, Tally]  # by player


def play(match: Match) -> Record:
    setting, player, seed, bot_seed = match
    game, bot = CAMPAIGN.start(seed, None, None, []), PLAYERS[player](bot_seed)
    state, clears = game.state, game.state.tally.clears
    weapons, attacks = game.run.tables.weapons, Counter[str]()
    deaths = opening_deaths = visits = 0
    armed, boss_woke, boss_fights, is_finished = math.inf, math.inf, [], False
    last_tick = MOST_MINUTES * 60 * TICKS_PER_SECOND
    while not is_finished and state.tick < last_tick and deaths < MOST_DEATHS:
        happened, now = game.step(bot.decide(game)), state.tick / TICKS_PER_SECOND
        for event in happened:
            match event:
                case events.Equipped(kind=kind) if kind in weapons and weapons[kind].cost:
                    armed = min(armed, now)
                case events.Attacked(kind=kind, is_special=is_special):
                    attacks.update(all=1, special=is_special, ranged=weapons[kind].kind == "ranged")
                case events.Woke(target=target) if _is_boss(game.run, target):
                    boss_woke = now  # it may be fought in its doorway, with the door never shut
                case events.Cleared(stage=stage) if game.run.tables.stages[stage].boss:
                    boss_fights.append(now - boss_woke)
                case events.Arrived(stage=stage) if stage:
                    visits += 1
                case events.Defeated():
                    deaths += 1
                    opening_deaths += len(clears) < OPENING_STAGES
        is_finished = len(clears) >= OPENING_STAGES if setting == OPENING else bool(game.outcome)
    repeats = sum(clears.values()) - len(clears)
    runs = Grind(visits / len(clears) if clears else math.inf, visits if is_finished else math.inf)
    return Record(
        is_finished, now / 60, repeats, deaths, opening_deaths, armed, boss_fights, runs, attacks
    )


def _is_boss(run: Run, mob_id: int) -> bool:
    return any(mob.id == mob_id and run.stats(mob).is_boss for mob in run.scene.mobs)


def measure(setting: str, player: str, sample: Sample) -> Tally:
    if player in FAMILIES:
        sample = sample._replace(seeds=sample.seeds[:FAMILY_RUNS])
    games = sample.play(play, setting, player)
    attacks = sum((game.attacks for game in games), Counter[str]())
    finished = [game for game in games if game.is_finished]
    return Tally(
        games=len(games),
        minutes=[game.minutes for game in finished],
        well_paced=sum(g.minutes >= LEAST_MINUTES and g.repeats <= MOST_REPEATS for g in finished),
        repeats=max(game.repeats for game in games),
        deaths=sum(game.deaths for game in games),
        opening_deaths=sum(game.opening_deaths for game in games),
        armed=[game.armed for game in games],
        boss_fights=[fight for game in games for fight in game.boss_fights],
        runs=Grind(*map(median, zip(*(game.runs for game in games), strict=True))),
        ranged_share=attacks["ranged"] / max(1, attacks["all"]),
        special_share=attacks["special"] / max(1, attacks["all"]),
    )


def players_for(setting: str) -> tuple[str, ...]:
    return tuple(PLAYERS)


def targets(setting: str, tallies: Tallies) -> Iterator[Target]:
    smart, slow = tallies["smart"], tallies["reacts in 0.5 s"]
    yield (
        f"smart wins 9 games of 10 in {LEAST_MINUTES}-{MOST_MINUTES} minutes, "
        f"with at most {MOST_REPEATS} repeats",
        10 * smart.well_paced >= 9 * smart.games,
    )
    yield "smart sometimes dies", smart.deaths > 0
    for player in ("never rolls", "evades nothing"):
        is_met = tallies[player].deaths >= CLEAR_RISE * max(1, smart.deaths)
        yield f"one that {player} dies {CLEAR_RISE} times as often", is_met
    yield f"smart holds the first weapon within {ARMED_BY} s", max(smart.armed) <= ARMED_BY
    yield "smart's boss fights last 30-120 s", all(30 <= it <= 120 for it in smart.boss_fights)
    yield "a slow player survives the opening", slow.opening_deaths == 0
    yield (
        "smart shoots, and uses specials",
        smart.ranged_share >= LEAST_RANGED and smart.special_share > 0,
    )
    yield (
        f"every family wins within {FAMILY_SPREAD} times the fastest one's time",
        _family_spread(tallies) <= FAMILY_SPREAD,
    )
    yield from smart.runs.targets(BUDGET)
    yield from realms_loot.targets()
    yield from realms_roles.targets()


def _family_spread(tallies: Tallies) -> float:
    held = [tallies[family] for family in FAMILIES]
    if any(len(tally.minutes) < tally.games for tally in held):
        return math.inf
    minutes = [median(tally.minutes) for tally in held]
    return max(minutes) / min(minutes)


def report(results: dict[str, Tallies]) -> Iterator[str]:
    opening = f"in stages 1–{OPENING_STAGES}"
    yield heading("Player", "Won", "Minutes", "Repeats", "Deaths", opening, "First weapon, s")
    for player, tally in results[WHOLE].items():
        counts = map(str, (tally.repeats, tally.deaths, tally.opening_deaths))
        won = f"{len(tally.minutes)} of {tally.games}"
        yield row(player, won, _spread(tally.minutes), *counts, _spread(tally.armed))
    smart = results[WHOLE]["smart"]
    yield (
        f"\n`smart`'s boss fights last {_spread(smart.boss_fights)} s. Of its attacks, "
        f"{smart.ranged_share:.0%} are ranged and {smart.special_share:.0%} are specials. "
        f"The slowest family takes ×{_family_spread(results[WHOLE]):.2f} the time of the fastest."
    )
    grinds = {WHOLE: smart.runs}
    yield from grind.report("a visit to a stage", "a stage's first clear", grinds, BUDGET)
    yield from realms_loot.report()
    yield from realms_roles.report()


def _spread(values: list[float]) -> str:
    return f"{median(values):.0f} ({min(values):.0f}–{max(values):.0f})" if values else "–"
