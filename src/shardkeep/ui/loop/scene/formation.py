"""Where everyone stands on the map: in file on the road, or in two ranks in battle."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import cycle

from pygame import Vector2

from shardkeep.campaigns.loop.rules.attacks import allies, hostiles
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Battle, Enemy
from shardkeep.campaigns.loop.worlds.world import Cell, distance
from shardkeep.ui.loop.scene.actors import Spot, Station

MARCHING_GAP = 0.62
FOE_GAP, BOSS_GAP, ALLY_GAP = 1.0, 1.45, 0.8  # from the hero to the first of each
RANK_GAP, FILE_GAP = 0.9, 0.72
CELL_SHARED = Vector2(0.5, 0.22)  # how far apart the first and the last kind on one cell stand
EDGE = 2  # cells from the map's side, within which the ranks would not fit


def at_cell(x: float, y: float) -> Spot:
    return Spot(Vector2(x, y), Vector2())


def marching(run: Run, most_in_file: int) -> dict[int, Station]:
    road, place, file = run.board.road, run.hero.place, []
    for index in range(min(len(run.state.soldiers), most_in_file)):
        behind = place - MARCHING_GAP * (1 + index)
        back, front = road[math.floor(behind) % len(road)], road[math.ceil(behind) % len(road)]
        spot = Spot(Vector2(back).lerp(front, behind % 1), Vector2())
        file.append(Station(spot, ("file", index), "file"))
    stations = {HERO: Station(at_cell(*road[place]))}
    stations |= zip((soldier.id for soldier in run.state.soldiers), cycle(file))
    cells: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for enemy in run.state.all_enemies():
        cells[enemy.place][enemy.kind].append(enemy.id)
    for place, kinds in cells.items():
        for index, kind in enumerate(sorted(kinds, reverse=True)):
            station = _on_road(place, road[place], kind, index, len(kinds))
            for enemy_id in kinds[kind]:
                stations[enemy_id] = station
    return stations


@lru_cache(maxsize=1024)
def _on_road(place: int, cell: Cell, kind: str, index: int, kinds: int) -> Station:
    """The station of one of several `kinds` that share a cell of the road."""
    aside = index / (kinds - 1) - 0.5 if kinds > 1 else 0
    return Station(Spot(Vector2(cell), CELL_SHARED * aside), (place, kind), place)


def enemy_side(run: Run, battle: Battle) -> int:
    """1 if the enemy rank forms to the hero's right, -1 to his left."""
    x, width = run.hero_cell[0], run.world.width
    inward = 1 if x < width / 2 else -1
    lean = sum(run.board.road[foe.place][0] - x for foe in battle.foes)
    is_at_edge = min(x, width - 1 - x) < EDGE
    return inward if is_at_edge or not lean else (1 if lean > 0 else -1)


def fighting(run: Run, battle: Battle, side: int) -> dict[int, Station]:
    """Each fighter's station in battle. On each side, all of one kind share a stack."""
    here, road, specs = Vector2(run.hero_cell), run.board.road, run.content.enemies
    friends = {a.id: a.kind if isinstance(a, Enemy) else "soldier" for a in allies(run, battle)}
    room_behind = here.x if side > 0 else run.world.width - 1 - here.x
    centre = Spot(here, Vector2(side * 0.7 if friends and room_behind < EDGE else 0, 0))
    ours = _rank(centre, list(dict.fromkeys(friends.values())), -side, ALLY_GAP)
    stations = {HERO: Station(centre)} | {ally: ours[kind] for ally, kind in friends.items()}
    foes = hostiles(battle)
    kinds = sorted({foe.kind for foe in foes}, key=lambda kind: (not specs[kind].is_boss, kind))
    theirs = _rank(centre, kinds, side, BOSS_GAP if kinds and specs[kinds[0]].is_boss else FOE_GAP)
    for foe in foes:
        stations[foe.id] = station = theirs[foe.kind]
        if foe.gap > 1:
            still_away = min(
                1, (foe.gap - 1) / max(1, distance(run.hero_cell, road[foe.place]) - 1)
            )
            spot = station.spot.towards(at_cell(*road[foe.place]), still_away)
            key = (foe.kind, foe.place, foe.gap)
            stations[foe.id] = Station(spot, key, key)
    return stations


def _rank(centre: Spot, kinds: list[str], side: int, front: float) -> dict[str, Station]:
    """A station for each kind, three abreast."""
    stations = {}
    for index, kind in enumerate(kinds):
        depth, file = index // 3, (0, 1, -1)[index % 3]
        offset = Vector2(side * (front + depth * RANK_GAP + abs(file) * 0.6), file * FILE_GAP)
        stations[kind] = Station(
            Spot(centre.cell, centre.offset + offset), (kind, side), (kind, side)
        )
    return stations
