"""Where everyone stands: in file on the road, or in two ranks in battle."""

import math

from pygame import Vector2

from shardkeep.campaigns.loop.rules.blows import allies, hostiles
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Battle, Enemy
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.ui.loop.actors import Spot

MARCHING_GAP, LONGEST_FILE = 0.62, 5
FOE_GAP, ALLY_GAP = 0.95, 0.68  # from the hero to the first of each
RANK_GAP, DEEPEST, FILE_GAP = 0.6, 2.4, 0.52
EDGE = 2  # cells from the map's side, within which the ranks would not fit


def at_cell(x: float, y: float) -> Spot:
    return Spot(Vector2(x, y), Vector2())


def on_road(run: Run, enemy: Enemy) -> Spot:
    """Each keeps to its own corner of a cell, so that a crowd can be counted."""
    nudge = Vector2((enemy.id * 0.618 % 1 - 0.5) * 0.5, (enemy.id * 0.414 % 1 - 0.5) * 0.32)
    return Spot(Vector2(run.board.road[enemy.place]), nudge)


def marching(run: Run) -> dict[int, Spot]:
    road, place = run.board.road, run.hero.place
    spots = {HERO: at_cell(*road[place])}
    for rank, soldier in enumerate(run.state.soldiers):
        behind = place - MARCHING_GAP * (1 + rank % LONGEST_FILE)
        back, front = road[math.floor(behind) % len(road)], road[math.ceil(behind) % len(road)]
        abreast = Vector2(0, -0.14 * (rank // LONGEST_FILE % 3))
        spots[soldier.id] = Spot(Vector2(back).lerp(front, behind % 1), abreast)
    return spots | {enemy.id: on_road(run, enemy) for enemy in run.state.all_enemies()}


def enemy_side(run: Run, battle: Battle) -> int:
    """1 if the enemy rank forms to the hero's right, -1 to his left."""
    x, width = run.hero_cell[0], run.world.width
    inward = 1 if x < width / 2 else -1
    lean = sum(run.board.road[foe.place][0] - x for foe in battle.foes)
    is_at_edge = min(x, width - 1 - x) < EDGE
    return inward if is_at_edge or not lean else (1 if lean > 0 else -1)


def fighting(run: Run, battle: Battle, side: int) -> dict[int, Spot]:
    here, friends = Vector2(run.hero_cell), allies(run, battle)
    room_behind = here.x if side > 0 else run.world.width - 1 - here.x
    centre = Vector2(side * 0.7 if friends and room_behind < EDGE else 0, 0)
    spots = {HERO: Spot(here, centre)}
    for ally, offset in zip(friends, _rank(len(friends), -side, ALLY_GAP), strict=True):
        spots[ally.id] = Spot(here, centre + offset)
    foes = sorted(hostiles(battle), key=lambda foe: (foe.gap, not _is_boss(run, foe), foe.id))
    front = FOE_GAP + 0.25 * any(_is_boss(run, foe) for foe in foes)
    for foe, offset in zip(foes, _rank(len(foes), side, front), strict=True):
        first_gap = distance(run.hero_cell, run.board.road[foe.place])
        still_away = min(1, (foe.gap - 1) / max(1, first_gap - 1))
        spots[foe.id] = Spot(here, centre + offset).towards(on_road(run, foe), still_away)
    return spots


def _is_boss(run: Run, enemy: Enemy) -> bool:
    return run.content.enemies[enemy.kind].boss is not None


def _rank(count: int, side: int, front: float) -> list[Vector2]:
    """Offsets for `count` figures: files of three, or of five in a crowd, closing up as needed."""
    files = (0, -1, 1) if count <= 12 else (0, -1, 1, -2, 2)
    gap = min(RANK_GAP, DEEPEST / math.ceil(max(1, count) / len(files)))
    offsets = []
    for index in range(count):
        depth, file = index // len(files), files[index % len(files)]
        offsets.append(Vector2(side * (front + depth * gap + abs(file) * 0.3), file * FILE_GAP))
    return offsets
