"""Where to build: spawners within range of towers, and towers where enemies appear."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from shardkeep.campaigns.loop.bots import forecast
from shardkeep.campaigns.loop.bots.equipment import best_blow
from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.content.schema import Spawns
from shardkeep.campaigns.loop.rules import spawning
from shardkeep.campaigns.loop.rules.building import why_not_build
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Cell

SURVEYED_PLACES = 120  # places from the Castle that it surveys, so that a huge map costs no more
BOSS_STRAYS = range(-3, 4)  # steps from where a boss appears, at which he is likely to meet it
BOSS_SHARE = 0.015  # a boss comes once, so each of those places counts for this much of it
TOWERS_TO_COME = 400  # damage per second, in hundredths, that it expects to add over a spawner

Scores = dict[Cell, float]


class Threat(NamedTuple):
    kind: str
    place: int
    weight: float  # health times damage per round, for all that appear there in a cycle


def best_site(run: Run, card: Card) -> Cell | None:
    """The legal cell where a card does most good, if it does any."""
    board, terrain = run.board, run.content.buildings[card.kind].stands_on
    if terrain == "road" and all(board.is_taken(cell) for cell in board.road):
        return None  # spares the survey on a road that has filled up, as most do
    scores = _scores(run, card.kind)
    free = [cell for cell in scores if board.is_a(terrain, cell) and not board.is_taken(cell)]
    free.sort(key=lambda cell: -scores[cell])
    return next((cell for cell in free if not why_not_build(run, Build(card.id, *cell))), None)


def _scores(run: Run, kind: str) -> Scores:
    spec = run.content.buildings[kind]
    if spec.spawns:
        return _for_spawner(run, spec.spawns)
    if spec.shoots:
        return _for_tower(run, spec.shoots.radius)
    if spec.emboldens:
        return _for_campfire(run, kind, spec.emboldens.radius)
    if spec.snares:
        return _along_road(run, range(-1, 2))
    if spec.recruits:
        return _along_road(run, range(3, 7))  # fresh soldiers just before a fight
    return _along_road(run, range(-7, -3))  # healing just after one


def _for_spawner(run: Run, spawns: Spawns) -> Scores:
    """Fewest blows taken: each enemy on a place strikes until the newcomer there is dead too.

    Late on the road is better, since the towers have longer to shoot before the hero arrives.
    """
    board, blow = run.board, best_blow(run, spawns.enemy)
    crowd = Counter(threat.place for threat in _bred_threats(run))
    crowd.update(threat.place for threat in _boss_threats(run))
    health = run.content.enemies[spawns.enemy].health
    brood_health = spawns.count * max(1, enemy_points(run, health, run.state.cycles))

    @cache
    def cost(place: int) -> float:
        fire = forecast.tower_fire(run, place) + TOWERS_TO_COME
        softening = fire * forecast.seconds_to_reach(run, place) / brood_health
        firepower = forecast.firepower(run, blow, spawns.enemy, place)
        return (1 + crowd[place]) / firepower / (1 + softening)

    verge = {near: None for cell in board.road[:SURVEYED_PLACES] for near in board.around(cell, 1)}
    scores: Scores = defaultdict(float)
    for cell in verge:
        if cell not in board.place_of and not board.is_taken(cell):
            for place in spawning.spawner_places(run, spawns, cell):
                scores[cell] -= cost(place)
    return scores


def _for_tower(run: Run, radius: int) -> Scores:
    blow = known_loadout(run).damage_dealt()
    needs = (
        (place, weight / forecast.firepower(run, blow, kind, place))
        for kind, place, weight in _bred_threats(run) + _wild_threats(run)
    )
    return _coverage(run, needs, radius)


def _for_campfire(run: Run, campfire: str, radius: int) -> Scores:
    """Light the places where the hero fights unlit, but scare off no enemy with a bounty."""
    enemies, bounties = run.content.enemies, run.options.bonus_xp
    prized = [kind for kind in bounties if bounties[kind] and enemies[kind].shuns == campfire]
    bred = _bred_threats(run)
    stands = (
        (forecast.meeting_place(run, kind, place), weight)
        for kind, place, weight in (bred if prized else bred + _wild_threats(run))
        if kind not in prized
    )
    scores = _coverage(
        run, (stand for stand in stands if run.board.damage_multiplier(stand[0]) == 1), radius
    )
    for kind, place, _ in bred:
        if kind in prized:
            for cell in run.board.around(run.board.road[place], enemies[kind].battle_radius):
                scores.pop(cell, None)
    return scores


def _along_road(run: Run, offsets: range) -> Scores:
    """Score each road cell by the threats that lie these many steps further on."""
    road = run.board.road
    scores = dict.fromkeys(road[:SURVEYED_PLACES], 0.0)
    for _, place, weight in _bred_threats(run):
        for offset in offsets:
            cell = road[(place - offset) % len(road)]
            scores[cell] = scores.get(cell, 0.0) + weight
    return scores


def _coverage(run: Run, needs: Iterable[tuple[int, float]], radius: int) -> Scores:
    """Score each cell by the needs of the places within `radius`."""
    by_place: dict[int, float] = defaultdict(float)
    for place, need in needs:
        by_place[place] += need
    scores: Scores = defaultdict(float)
    for place, need in by_place.items():
        for cell in run.board.around(run.board.road[place], radius):
            scores[cell] += need
    return scores


def _bred_threats(run: Run) -> list[Threat]:
    threats = []
    for cell, spawns in forecast.spawners(run):
        weight = (
            _threat_weight(run, spawns.enemy) * forecast.crowding(run, spawns) / spawns.every_cycles
        )
        threats += [
            Threat(spawns.enemy, p, weight) for p in spawning.spawner_places(run, spawns, cell)
        ]
    return threats


def _wild_threats(run: Run) -> list[Threat]:
    """Roamers, which appear anywhere, and bosses."""
    length = len(run.board.road)
    threats = _boss_threats(run)
    for kind in run.content.enemies:
        if births := forecast.roamers_per_cycle(run, kind):
            weight = _threat_weight(run, kind) * births / length
            threats += [
                Threat(kind, place, weight) for place in range(min(length, SURVEYED_PLACES))
            ]
    return threats


def _boss_threats(run: Run) -> list[Threat]:
    length = len(run.board.road)
    return [
        Threat(
            kind, (spawning.boss_place(run) + step) % length, _threat_weight(run, kind) * BOSS_SHARE
        )
        for kind in run.bosses
        if run.state.bosses.get(kind) != "dead"
        for step in BOSS_STRAYS
    ]


def _threat_weight(run: Run, kind: str) -> float:
    spec = run.content.enemies[kind]
    return spec.health * spec.damage / spec.rounds_per_attack
