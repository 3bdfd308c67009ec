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
from shardkeep.campaigns.realms.state import HERO, Mob, Mode, Scene
from shardkeep.lab.envs.arrays import Array, Row, codes, packer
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
        self._pack_chest, self._pack_loot = packer(boxes["chests"]), packer(boxes["loot"])
        self._pack_mob, self._pack_shot = packer(boxes["mobs"]), packer(boxes["shots"])
        self._pack_station, self._pack_threat = packer(boxes["stations"]), packer(boxes["threats"])
        self._planes = Lookup(_planes_of)
        self._stations = Memo(self._encode, lambda places: places)
        self._scene: Scene | None = None
        self._fixed: dict[int, Row] = {}  # by mob

    def pack(self, run: Run, mobs: list[Mob]) -> dict[str, bytes]:
        """`mobs` are those in view. The map in the corner of the screen shows every station."""
        scene, hero_x, hero_y = run.scene, run.hero.x, run.hero.y
        left, right, top, bottom = bounds = view.bounds(run)
        chests: Ranked = []
        loot: Ranked = []
        shots: Ranked = []
        places: Ranked = []
        for chest in scene.chests:
            if left <= chest.x <= right and top <= chest.y <= bottom:
                kind, x, y = self._chests[chest.kind], chest.x - hero_x, chest.y - hero_y
                row = self._pack_chest(kind, x, y, chest.is_open, is_guarded(run, chest))
                chests.append((x * x + y * y, row))
        for item in scene.loot:
            if left <= item.x <= right and top <= item.y <= bottom:
                kind, x, y = self._items[item.kind], item.x - hero_x, item.y - hero_y
                loot.append((x * x + y * y, self._pack_loot(kind, x, y, item.count)))
        for shot in scene.shots:
            if left <= shot.x <= right and top <= shot.y <= bottom:
                side = FRIENDLY if shot.blow.source == HERO else HOSTILE
                x, y = shot.x - hero_x, shot.y - hero_y
                row = self._pack_shot(side, x, y, shot.radius, shot.dx, shot.dy, shot.step)
                shots.append((x * x + y * y, row))
        for kind, at_x, at_y, to in self._stations.get(stations(run)):
            x, y = at_x - hero_x, at_y - hero_y
            places.append((x * x + y * y, self._pack_station(kind, x, y, to)))
        return {
            "chests": _in_order(chests),
            "loot": _in_order(loot),
            "mobs": _in_order(self._mob_rows(run, mobs)),
            "shots": _in_order(shots),
            "stations": _in_order(places),
            "threats": _in_order(self._threat_rows(run, bounds)),
        }

    def tiles(self, run: Run) -> Array:
        top, left, planes = int(run.hero.y), int(run.hero.x), self._planes[run.floor]
        return planes[:, top : top + 2 * DOWN + 1, left : left + 2 * ACROSS + 1].copy()

    def _encode(self, places: Sequence[Station]) -> list[Row]:
        return [
            (STATION_KINDS[kind], x, y, (self._maps if kind == "map" else self._regions).get(to, 0))
            for kind, x, y, to in places
        ]

    def _mob_rows(self, run: Run, mobs: list[Mob]) -> Ranked:
        """A row for each mob. Fixed numbers are kept as floats, which pack much faster."""
        if run.scene is not self._scene:
            self._scene, self._fixed = run.scene, {}
        hero_x, hero_y, fixed, pack = run.hero.x, run.hero.y, self._fixed, self._pack_mob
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
        pack, rows = self._pack_threat, []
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
    """The floor's planes, padded with enough wall that any view fits."""
    grid = np.array([list(row) for row in floor.rows])
    grid = np.pad(grid, ((DOWN, DOWN), (ACROSS, ACROSS)), constant_values=WALL)
    return np.array([np.isin(grid, list(plane)) for plane in PLANES], np.float32)


def _in_order(rows: Ranked) -> bytes:
    if not rows:
        return b""
    rows.sort(key=_RANK)
    return b"".join(map(_PACKED, rows))


def _outline(shape: Shape) -> tuple[float, float, float, float, float]:
    """A shape's code, direction, length and degrees."""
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
