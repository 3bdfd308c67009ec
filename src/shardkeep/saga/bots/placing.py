"""Where a building would do most: by the lairs that will be raided, the Gate and the road."""

from collections.abc import Iterable
from typing import NamedTuple

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.bots.appraisal import Part, strength
from shardkeep.saga.content.schema import Ability
from shardkeep.saga.rules import building, night
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell, Held

IN_RAIDS, AT_GATE, ON_ROAD = 0.4, 0.4, 0.2  # shares of all the fighting
BY_DISTANCE = (0.7, 0.7, 0.4)  # of a raid, for what works only near the hero or underfoot
ROAD_IN_REACH = 40  # cells; the road within a building's reach is counted against so many


class Placing(NamedTuple):
    worth: float
    cell: Cell


def cell_of(it: Building) -> Cell:
    return it.x, it.y


class Survey:
    """The map and the build as they stand, from which changes to either are weighed."""

    def __init__(self, run: Run) -> None:
        self.run, self._reach, lairs = run, run.rules.day.reach, run.lairs()
        self._helpers = [it for it in run.state.road.buildings if it not in lairs]
        self._castle = run.state.land.road[0]
        self._arenas = self._likely_arenas([cell_of(it) for it in lairs])
        self._buildings = {
            cell_of(it): self._part(it.kind, run.tier(it.id), cell_of(it)) for it in self._helpers
        }
        self._base = self._strength(run.hero.relics, run.hero.weapon, self._buildings.values())

    def _likely_arenas(self, lairs: list[Cell]) -> list[Cell]:
        """The lairs of tonight, and the free plots on which later ones would best stand."""
        run = self.run
        if run.is_finale:
            return []
        taken = run.road.board.building_at
        free = sorted((it for it in run.state.land.plots if it not in taken), key=self._lair_score)
        is_last = run.state.act == len(run.tables.acts) and run.state.phase == "dusk"
        wanted = 0 if is_last else max(1, run.rules.raid.each_dusk + 1 - len(lairs))
        return lairs + free[::-1][:wanted]

    def _lair_score(self, cell: Cell) -> float:
        """Score a plot by the helpers and plots in its arena, and by its nearness to the Gate."""
        run, reach = self.run, self._reach
        near = (it for it in self._helpers if distance(cell_of(it), cell) <= reach)
        plots = sum(distance(it, cell) <= reach for it in run.state.land.plots)
        by_gate = 1 / (1 + max(0, distance(cell, self._castle) - reach))
        return sum(run.tier(it.id) + 1 for it in near) + plots / 4 + 2 * by_gate

    def _part(self, kind: str, tier: int, cell: Cell) -> Part:
        run, reach = self.run, self._reach
        shoots = run.content.has_trigger(kind, "volley")
        gaps = [distance(cell, it) for it in self._arenas if it != cell]
        raids = sum(1 if shoots else BY_DISTANCE[min(2, gap)] for gap in gaps if gap <= reach)
        raids /= max(1, len(self._arenas))
        road = sum(distance(cell, it) <= reach for it in run.state.land.road) / ROAD_IN_REACH
        if run.content.has_trigger(kind, "visit") or run.content.has_trigger(kind, "lap"):
            road = 1.2  # he passes it on every lap, wherever it is
        presence = IN_RAIDS * raids + ON_ROAD * (road + raids / 2)
        if night.has_room_at_gate(run, cell, tier):
            presence += AT_GATE
        if not self._arenas and distance(cell, self._castle) <= reach:
            presence += IN_RAIDS  # in the Castle's yard
        return Part(run.content.buildings[kind], tier, presence)

    def _strength(self, relics: list[Held], weapon: Held, buildings: Iterable[Part]) -> float:
        tables = self.run.tables
        parts = [Part(tables.relics[it.kind], it.level) for it in relics]
        parts += [Part(tables.weapons[weapon.kind], 1, 1 - IN_RAIDS), *buildings]
        return strength(self.run, parts, weapon.level)

    def gain(self, relics: list[Held] | None = None, weapon: Held | None = None) -> float:
        """The strength that the hero would gain with these in place of his own."""
        hero, buildings = self.run.hero, self._buildings.values()
        relics = hero.relics if relics is None else relics
        return self._strength(relics, weapon or hero.weapon, buildings) - self._base

    def gain_from(self, extra: Ability, level: int = 1, presence: float = 1) -> float:
        return self._gain_with([*self._buildings.values(), Part(extra, level, presence)])

    def _gain_with(self, buildings: Iterable[Part]) -> float:
        return self._strength(self.run.hero.relics, self.run.hero.weapon, buildings) - self._base

    def best_for_helper(self, kind: str) -> Placing | None:
        """The best cell for a helper. Of those that make no recipe, only the busiest is weighed."""
        run, plain, special = self.run, list[Cell](), list[Cell]()
        for cell in building.legal_cells(run, kind):
            is_special = cell in self._buildings or building.combinations(run, kind, cell)
            (special if is_special else plain).append(cell)
        plain.sort(key=lambda cell: -self._part(kind, 1, cell).presence)
        cells = special + plain[:1]
        return max((Placing(self.gain_by_card(kind, it), it) for it in cells), default=None)

    def gain_by_card(self, kind: str, cell: Cell) -> float:
        """What it adds to the helpers: itself, a twin's tier, and the recipes that it completes."""
        run, buildings = self.run, dict(self._buildings)
        if twin := buildings.get(cell):
            buildings[cell] = twin._replace(level=twin.level + 1)
        elif not run.tables.cards[kind].lair:
            buildings[cell] = self._part(kind, 1, cell)
        for recipe, changed, _ in building.combinations(run, kind, cell):
            if changed in buildings:
                buildings[changed] = self._part(recipe, buildings[changed].level, changed)
        return self._gain_with(buildings.values()) if buildings != self._buildings else 0

    def fit_for_lair(self, kind: str, cell: Cell) -> float:
        return 0.01 * self._lair_score(cell) + self.gain_by_card(kind, cell)
