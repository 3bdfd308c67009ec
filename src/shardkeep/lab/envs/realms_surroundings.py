"""What is in view around Realms' hero, as arrays. Positions are from him, the nearest first."""

from collections.abc import Sequence
from operator import itemgetter
from typing import get_args

import numpy as np
from gymnasium import spaces

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.campaigns.realms.rules.loot import is_guarded
from shardkeep.campaigns.realms.rules.spawning import ITEM_CHEST
from shardkeep.campaigns.realms.rules.stations import Station, StationKind, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.floor import OPAQUE, PIT, WALL, Floor
from shardkeep.campaigns.realms.space.layout import VENT
from shardkeep.campaigns.realms.space.shapes import Arc, Lane, Shape
from shardkeep.campaigns.realms.state import HERO, Mob, Mode, Scene, Shot
from shardkeep.lab.envs.arrays import Array, Observation, Row, Table, codes
from shardkeep.lab.envs.memo import Lookup, Memo
from shardkeep.lab.envs.realms_space import ACROSS, DOWN

PLANES = (OPAQUE, PIT, VENT)
MODES, STATION_KINDS = codes(get_args(Mode)), codes(get_args(StationKind))
CIRCLE, ARC, LANE = 1.0, 2.0, 3.0
FRIENDLY, HOSTILE = 1.0, 2.0

Ranked = list[tuple[float, bytes]]  # packed rows, each after its distance from the hero
_RANK, _PACKED = itemgetter(0), itemgetter(1)


class Surroundings:
    def __init__(
        self, tables: Tables, items: dict[str | None, float], boxes: dict[str, spaces.Box]
    ) -> None:
        self._items, self._chests = items, codes([ITEM_CHEST, *tables.chests])
        self._mobs, self._elites = codes(tables.mobs), codes(tables.elites)
        self._moves = codes(tables.moves)
        self._maps, self._regions = codes(tables.maps), codes(tables.regions)
        self._chest_table, self._loot_table = Table(boxes["chests"]), Table(boxes["loot"])
        self._mob_table, self._shot_table = Table(boxes["mobs"]), Table(boxes["shots"])
        self._station_table, self._threat_table = Table(boxes["stations"]), Table(boxes["threats"])
        self._least_threat = boxes["threats"].low
        self._planes = Lookup(_planes_of)
        self._stations = Memo(self._encode, lambda places: places)
        self._scene: Scene | None = None
        self._fixed: dict[int, Row] = {}  # by mob

    def observe(self, run: Run, mobs: list[Mob]) -> Observation:
        """`mobs` are those in view. The map in the corner of the screen shows every station."""
        scene, x, y, items, kinds = run.scene, run.hero.x, run.hero.y, self._items, self._chests
        left, right, top, bottom = bounds = view.bounds(run)
        shots = [
            (_side(it), it.x - x, it.y - y, it.radius, it.dx, it.dy, it.step)
            for it in scene.shots
            if left <= it.x <= right and top <= it.y <= bottom
        ]
        loot = [
            (items[it.kind], it.x - x, it.y - y, it.count)
            for it in scene.loot
            if left <= it.x <= right and top <= it.y <= bottom
        ]
        chests = [
            (kinds[it.kind], it.x - x, it.y - y, it.is_open, is_guarded(run, it))
            for it in scene.chests
            if left <= it.x <= right and top <= it.y <= bottom
        ]
        places = [
            (kind, at_x - x, at_y - y, to)
            for kind, at_x, at_y, to in self._stations.get(stations(run))
        ]
        for rows in (chests, loot, shots, places):
            if len(rows) > 1:
                rows.sort(key=_distance)
        threats = self._threat_table.of_packed(_in_order(self._threat_rows(run, bounds)))
        row, column = int(y), int(x)
        tiles = self._planes[run.floor][
            :, row : row + 2 * DOWN + 1, column : column + 2 * ACROSS + 1
        ]
        return {
            "chests": self._chest_table.of(chests),
            "loot": self._loot_table.of(loot),
            "mobs": self._mob_table.of_packed(_in_order(self._mob_rows(run, mobs))),
            "shots": self._shot_table.of(shots),
            "stations": self._station_table.of(places),
            "threats": np.maximum(threats, self._least_threat),  # one may start far out of view
            "tiles": tiles.copy(),
        }

    def _encode(self, places: Sequence[Station]) -> list[Row]:
        return [
            (STATION_KINDS[kind], x, y, (self._maps if kind == "map" else self._regions).get(to, 0))
            for kind, x, y, to in places
        ]

    def _mob_rows(self, run: Run, mobs: list[Mob]) -> Ranked:
        """Floats are packed much faster than whole numbers, so what is fixed is kept as floats."""
        if run.scene is not self._scene:
            self._scene, self._fixed = run.scene, {}
        hero_x, hero_y, fixed, pack = run.hero.x, run.hero.y, self._fixed, self._mob_table.pack
        rows: Ranked = []
        for mob in mobs:
            kind, radius, most, elite, is_boss = fixed.get(mob.id) or self._fix(run, mob)
            bleeding = element = 0.0
            if ills := mob.afflictions:
                bleeding = ills["bleeding"].level if "bleeding" in ills else 0.0
                element = ills["element"].level if "element" in ills else 0.0
            x, y, mode = mob.x - hero_x, mob.y - hero_y, MODES[mob.mode]
            row = pack(
                kind, x, y, radius, mob.health, most, mode, elite, is_boss, bleeding, element
            )
            rows.append((x * x + y * y, row))
        return rows

    def _fix(self, run: Run, mob: Mob) -> Row:
        stats, kind, elite = run.stats(mob), self._mobs[mob.kind], self._elites[mob.elite]
        figures = (kind, stats.radius, stats.max_health, elite, stats.is_boss)
        return self._fixed.setdefault(mob.id, tuple(map(float, figures)))

    def _threat_rows(self, run: Run, bounds: Row) -> Ranked:
        (left, right, top, bottom), x, y = bounds, run.hero.x, run.hero.y
        pack, rows = self._threat_table.pack, []
        for threat in view.threats(run):
            move, wait = self._moves[threat.move], threat.strikes - run.state.tick
            for it in threat.shapes:
                kind, dx, dy, length, degrees = _outline(it)
                is_inside = left <= it.x <= right and top <= it.y <= bottom
                if is_inside or _shows(run, it, dx * length, dy * length):
                    east, south, gap = it.x - x, it.y - y, it.gap(x, y) - run.hero_radius
                    row = pack(
                        kind, east, south, it.radius, dx, dy, length, degrees, move, wait, gap
                    )
                    rows.append((gap, row))
        return rows


def _planes_of(floor: Floor) -> Array:
    """With enough wall around it that any view fits."""
    grid = np.array([list(row) for row in floor.rows])
    grid = np.pad(grid, ((DOWN, DOWN), (ACROSS, ACROSS)), constant_values=WALL)
    return np.array([np.isin(grid, list(plane)) for plane in PLANES], np.float32)


def _in_order(rows: Ranked) -> bytes:
    rows.sort(key=_RANK)
    return b"".join(map(_PACKED, rows))


def _distance(row: Row) -> float:
    """Squared. Every table has x and y as its second and third columns."""
    return row[1] * row[1] + row[2] * row[2]


def _side(shot: Shot) -> float:
    return FRIENDLY if shot.blow.source == HERO else HOSTILE


def _outline(shape: Shape) -> tuple[float, float, float, float, float]:
    """Its code, direction, length and degrees."""
    if isinstance(shape, Lane):
        return LANE, shape.dx, shape.dy, shape.length, 0.0
    if isinstance(shape, Arc):
        return ARC, shape.dx, shape.dy, 0.0, shape.degrees
    return CIRCLE, 0.0, 0.0, 0.0, 0.0


def _shows(run: Run, shape: Shape, across: float, down: float) -> bool:
    """Whether the box around a shape, which stretches this far from its origin, is in view."""
    (width, height), hero = run.rules.combat.view, run.hero
    return (
        abs(shape.x + across / 2 - hero.x) <= (width + abs(across)) / 2 + shape.radius
        and abs(shape.y + down / 2 - hero.y) <= (height + abs(down)) / 2 + shape.radius
    )
