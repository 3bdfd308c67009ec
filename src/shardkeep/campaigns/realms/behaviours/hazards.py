"""Where a hazard strikes from, and when. `PLACES` gives each sort its name in hazards.toml."""

from shardkeep.campaigns.realms.behaviours.hooks import Hazard
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Mob


class Vents(Hazard, frozen=True):
    """It strikes at each vent, `^`, in view."""

    fixture = "vent"

    def sources(self, run: Run, room: int) -> list[Point]:
        return run.layout.spots(marks.VENT, room)


class Turrets(Hazard, frozen=True):
    """Each turret, `T`, fires at a hero who is in its sight and its range."""

    fixture, erupts = "turret", False

    def sources(self, run: Run, room: int) -> list[Point]:
        return run.layout.spots(marks.TURRET, room)

    def is_armed(self, run: Run, source: Point, mobs: list[Mob]) -> bool:
        hero, reach = run.hero, run.tables.moves[self.move].travel_tiles
        is_in_range = length(hero.x - source[0], hero.y - source[1]) <= reach
        return is_in_range and bool(mobs) and run.floor.sees(*source, hero.x, hero.y)


class UnderHero(Hazard, frozen=True):
    """It strikes where the hero stands, once a mob of the room is awake."""

    def sources(self, run: Run, room: int) -> list[Point]:
        return [(run.hero.x, run.hero.y)]

    def is_armed(self, run: Run, source: Point, mobs: list[Mob]) -> bool:
        return any(mob.mode != "asleep" for mob in mobs)


PLACES: dict[str, type[Hazard]] = {"vents": Vents, "turrets": Turrets, "hero": UnderHero}
