"""Where everyone stands: in file on the road, or in two ranks in battle."""

import math
from itertools import cycle
from typing import NamedTuple

from pygame import Vector2

from shardkeep.campaigns.loop.rules.attacks import allies, hostiles
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Battle, Enemy
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.ui.loop.scene.actors import Spot

MOST_ALLIES, MOST_FOES = 6, 9  # actors that stand for a crowd of any size
MARCHING_GAP, ABREAST = 0.62, Vector2(0.17, 0.13)
FOE_GAP, BOSS_GAP, ALLY_GAP = 0.95, 1.2, 0.68  # from the hero to the first of each
RANK_GAP, FILE_GAP = 0.6, 0.52
EDGE = 2  # cells from the map's side, within which the ranks would not fit


class Crowd(NamedTuple):
    """A side with more fighters than are drawn. Each in `reserve` shares a shown one's spot."""

    shown: list[int]
    reserve: list[int]


class Formation(NamedTuple):
    spots: dict[int, Spot]
    crowds: list[Crowd]


def at_cell(x: float, y: float) -> Spot:
    return Spot(Vector2(x, y), Vector2())


def on_road(run: Run, enemy: Enemy) -> Spot:
    """Each keeps to its own corner of a cell, so that a crowd can be counted."""
    nudge = Vector2((enemy.id * 0.618 % 1 - 0.5) * 0.5, (enemy.id * 0.414 % 1 - 0.5) * 0.32)
    return Spot(Vector2(run.board.road[enemy.place]), nudge)


def marching(run: Run) -> Formation:
    road, place = run.board.road, run.hero.place
    soldiers = [soldier.id for soldier in run.state.soldiers]
    abreast, file = 2 if len(soldiers) > MOST_ALLIES / 2 else 1, []
    for index in range(min(len(soldiers), MOST_ALLIES)):
        behind = place - MARCHING_GAP * (1 + index // abreast)
        back, front = road[math.floor(behind) % len(road)], road[math.ceil(behind) % len(road)]
        aside = ABREAST * (abreast - 1) * (-1 if index % 2 else 1)
        file.append(Spot(Vector2(back).lerp(front, behind % 1), aside))
    spots = {HERO: at_cell(*road[place])} | dict(zip(soldiers, cycle(file)))
    spots |= {enemy.id: on_road(run, enemy) for enemy in run.state.all_enemies()}
    return Formation(spots, _crowd(soldiers, MOST_ALLIES))


def enemy_side(run: Run, battle: Battle) -> int:
    """1 if the enemy rank forms to the hero's right, -1 to his left."""
    x, width = run.hero_cell[0], run.world.width
    inward = 1 if x < width / 2 else -1
    lean = sum(run.board.road[foe.place][0] - x for foe in battle.foes)
    is_at_edge = min(x, width - 1 - x) < EDGE
    return inward if is_at_edge or not lean else (1 if lean > 0 else -1)


def fighting(run: Run, battle: Battle, side: int) -> Formation:
    here = Vector2(run.hero_cell)
    friends = sorted(allies(run, battle), key=lambda ally: not isinstance(ally, Enemy))
    room_behind = here.x if side > 0 else run.world.width - 1 - here.x
    centre = Vector2(side * 0.7 if friends and room_behind < EDGE else 0, 0)
    spots = {HERO: Spot(here, centre)}
    for ally, offset in zip(friends, cycle(_rank(MOST_ALLIES, -side, ALLY_GAP))):
        spots[ally.id] = Spot(here, centre + offset)
    foes = sorted(hostiles(battle), key=lambda foe: (foe.gap, not _is_boss(run, foe), foe.id))
    front = BOSS_GAP if any(_is_boss(run, foe) for foe in foes) else FOE_GAP
    for foe, offset in zip(foes, cycle(_rank(MOST_FOES, side, front))):
        first_gap = distance(run.hero_cell, run.board.road[foe.place])
        still_away = min(1, (foe.gap - 1) / max(1, first_gap - 1))
        spots[foe.id] = Spot(here, centre + offset).towards(on_road(run, foe), still_away)
    ours, theirs = [ally.id for ally in friends], [foe.id for foe in foes if foe.gap <= 1]
    return Formation(spots, _crowd(ours, MOST_ALLIES) + _crowd(theirs, MOST_FOES))


def _crowd(members: list[int], most: int) -> list[Crowd]:
    return [Crowd(members[:most], members[most:])] if len(members) > most else []


def _is_boss(run: Run, enemy: Enemy) -> bool:
    return run.content.enemies[enemy.kind].is_boss


def _rank(count: int, side: int, front: float) -> list[Vector2]:
    """Offsets for `count` actors, three abreast."""
    offsets = []
    for index in range(count):
        depth, file = index // 3, (0, -1, 1)[index % 3]
        offsets.append(
            Vector2(side * (front + depth * RANK_GAP + abs(file) * 0.3), file * FILE_GAP)
        )
    return offsets
