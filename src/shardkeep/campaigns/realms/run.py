"""One game of Realms as the rules see it: the state, and all they need to change it."""

from typing import Any, Self

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.mob_stats import MobStats, stats_of
from shardkeep.campaigns.realms.state import Mob, State
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.run import BaseRun

# A hazard, its period, and the sources that strike at each tick of that period.
HazardMoments = tuple[str, int, dict[int, list[int]]]


class Run(BaseRun):
    state: State

    def __init__(self, content: Content, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.tables, self.rules = content, content.tables, content.tables.rules
        self.state, self.hero = state, state.hero
        self.hero_radius = self.tables.sizes["hero"].radius_tiles
        self._across, self._down = (side / 2 for side in self.rules.combat.view)
        self.load_scene()

    def copy(self, state: State, dice: Dice) -> Self:
        return type(self)(self.content, state, dice)

    def load_scene(self) -> None:
        """Look up what goes with the scene. Call it when the scene changes."""
        self.scene = scene = self.state.scene
        self.region = self.tables.regions[scene.region]
        self.stage = self.tables.stages[scene.stage] if scene.stage else None
        self.layout = (
            self.content.map(self.stage.map) if self.stage else self.content.hub(scene.region)
        )
        self._stats: dict[int, MobStats] = {}
        self.hazard_moments: dict[int, list[HazardMoments]] = {}  # by room
        self.in_play: tuple[object, list[Mob]] = None, []  # kept by `gates.in_play`
        self.loadouts: dict[object, Any] = {}  # kept by `equipment.loadout`
        self.load_floor()

    def load_floor(self) -> None:
        """Call it when a gate or the boss's door opens or shuts."""
        scene, layout = self.scene, self.layout
        self.floor, self.routes = layout.floor, layout.routes
        if scene.is_sealed:
            self.floor, self.routes = layout.sealed
        elif scene.gate is not None:
            self.floor, self.routes = layout.shut(layout.gateway(scene.gate))

    def stats(self, mob: Mob) -> MobStats:
        try:
            return self._stats[mob.id]
        except KeyError:
            assert self.scene.stage
            stats = stats_of(self.content, self.scene.stage, mob.kind, mob.elite)
            if mob.move:
                stats.phases = [[mob.move]] * len(stats.phases)
            return self._stats.setdefault(mob.id, stats)

    @property
    def max_health(self) -> int:
        return self.content.levels[self.hero.level - 1].max_health

    def new_id(self) -> int:
        self.state.next_id += 1
        return self.state.next_id - 1

    def is_in_view(self, x: float, y: float, margin: float = 0.0) -> bool:
        """Whether a point is at least `margin` inside the view that every window shows."""
        hero = self.hero
        return abs(x - hero.x) + margin <= self._across and abs(y - hero.y) + margin <= self._down
