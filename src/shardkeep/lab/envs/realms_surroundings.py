"""What is in view around Realms' hero, as arrays. Positions are from him, the nearest first."""

from collections.abc import Sequence
from operator import itemgetter
from typing import get_args

import numpy as np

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
from shardkeep.lab.envs.arrays import Array, Matrix, Observation, Row, codes
from shardkeep.lab.envs.memo import Memo

ACROSS, DOWN = 12, 6  # tiles on each side of the hero's
PLANES = (OPAQUE, PIT, VENT)
MODES = {mode: float(code) for mode, code in codes(get_args(Mode)).items()}
STATION_KINDS = codes(get_args(StationKind))
CIRCLE, ARC, LANE = 1.0, 2.0, 3.0
FRIENDLY, HOSTILE = 1, 2

MOB_COLUMNS = (
    "kind", "x", "y", "radius", "health", "max_health", "mode", "elite", "is_boss",
    "bleeding", "element",
)  # fmt: skip
THREAT_COLUMNS = (
    "shape", "x", "y", "radius", "dx", "dy", "length", "degrees", "move", "strikes_in", "gap",
)  # fmt: skip
SHOT_COLUMNS = ("side", "x", "y", "radius", "dx", "dy", "step")
LOOT_COLUMNS = ("kind", "x", "y", "count")
CHEST_COLUMNS = ("kind", "x", "y", "is_open", "is_guarded")
STATION_COLUMNS = ("kind", "x", "y", "to")

MOBS, THREATS, SHOTS = Matrix(32, MOB_COLUMNS), Matrix(32, THREAT_COLUMNS), Matrix(32, SHOT_COLUMNS)
LOOT, CHESTS, STATIONS = (
    Matrix(8, LOOT_COLUMNS),
    Matrix(4, CHEST_COLUMNS),
    Matrix(8, STATION_COLUMNS),
)

_GAP = itemgetter(THREAT_COLUMNS.index("gap"))


class Surroundings:
    def __init__(self, tables: Tables, items: dict[str | None, int]) -> None:
        self._items, self._chests = items, codes([ITEM_CHEST, *tables.chests])
        self._mobs, self._elites = codes(tables.mobs), codes(tables.elites)
        self._moves = codes(tables.moves)
        self._maps, self._regions = codes(tables.maps), codes(tables.regions)
        self._planes: dict[Floor, Array] = {}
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
            (kind, at_x - x, at_y - y, to) for kind, at_x, at_y, to in self._stations(stations(run))
        ]
        bodies, threats = self._mob_rows(run, mobs), self._threat_rows(run, bounds)
        for rows in (chests, loot, bodies, shots, places):
            if len(rows) > 1:
                rows.sort(key=_distance)
        threats.sort(key=_GAP)
        return {
            "chests": CHESTS.of(chests),
            "loot": LOOT.of(loot),
            "mobs": MOBS.of(bodies),
            "shots": SHOTS.of(shots),
            "stations": STATIONS.of(places),
            "threats": THREATS.of(threats),
            "tiles": self._tiles(run.floor, int(x), int(y)),
        }

    def _encode(self, places: Sequence[Station]) -> list[Row]:
        return [
            (STATION_KINDS[kind], x, y, (self._maps if kind == "map" else self._regions).get(to, 0))
            for kind, x, y, to in places
        ]

    def _mob_rows(self, run: Run, mobs: list[Mob]) -> list[Row]:
        """Floats are packed much faster than whole numbers, so what is fixed is kept as floats."""
        if run.scene is not self._scene:
            self._scene, self._fixed = run.scene, {}
        x, y, fixed = run.hero.x, run.hero.y, self._fixed
        rows: list[Row] = []
        for mob in mobs:
            kind, radius, most, elite, is_boss = fixed.get(mob.id) or self._fix(run, mob)
            bleeding = element = 0.0
            if ills := mob.afflictions:
                bleeding = ills["bleeding"].level if "bleeding" in ills else 0.0
                element = ills["element"].level if "element" in ills else 0.0
            east, south, health, mode = mob.x - x, mob.y - y, mob.health, MODES[mob.mode]
            rows.append(
                (kind, east, south, radius, health, most, mode, elite, is_boss, bleeding, element)
            )
        return rows

    def _fix(self, run: Run, mob: Mob) -> Row:
        stats, kind, elite = run.stats(mob), self._mobs[mob.kind], self._elites[mob.elite]
        figures = (kind, stats.radius, stats.max_health, elite, stats.is_boss)
        return self._fixed.setdefault(mob.id, tuple(map(float, figures)))

    def _threat_rows(self, run: Run, bounds: Row) -> list[Row]:
        (left, right, top, bottom), x, y = bounds, run.hero.x, run.hero.y
        rows: list[Row] = []
        for threat in view.threats(run):
            move, wait = self._moves[threat.move], threat.strikes - run.state.tick
            for it in threat.shapes:
                kind, dx, dy, length, degrees = _outline(it)
                is_inside = left <= it.x <= right and top <= it.y <= bottom
                if is_inside or _shows(run, it, dx * length, dy * length):
                    east, south, gap = it.x - x, it.y - y, it.gap(x, y) - run.hero_radius
                    rows.append(
                        (kind, east, south, it.radius, dx, dy, length, degrees, move, wait, gap)
                    )
        return rows

    def _tiles(self, floor: Floor, x: int, y: int) -> Array:
        if floor not in self._planes:
            grid = np.array([list(row) for row in floor.rows])
            grid = np.pad(grid, ((DOWN, DOWN), (ACROSS, ACROSS)), constant_values=WALL)
            self._planes[floor] = np.array([np.isin(grid, list(p)) for p in PLANES], np.float32)
        return self._planes[floor][:, y : y + 2 * DOWN + 1, x : x + 2 * ACROSS + 1].copy()


def _distance(row: Row) -> float:
    """Squared. Every table has x and y as its second and third columns."""
    return row[1] * row[1] + row[2] * row[2]


def _side(shot: Shot) -> int:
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
