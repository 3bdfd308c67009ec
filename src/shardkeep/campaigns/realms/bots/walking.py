"""Where the smart bot goes when there is nobody to fight, and how it walks there."""

from typing import NamedTuple

from shardkeep.campaigns.realms.commands import STILL
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, aim_of, length
from shardkeep.campaigns.realms.state import Loot

HELD = 4  # ticks for which a step's keys stay down, unless a threat is noticed
LONGEST_STEP = 3  # tiles
NEAR_ENOUGH = 0.5  # a goal may lie closer to a wall than the hero can stand


class Step(NamedTuple):
    direction: int
    tiles: float
    is_roll: bool = False

    @property
    def offset(self) -> Point:
        x, y = DIRECTIONS[self.direction]
        return x * self.tiles, y * self.tiles


STAND = Step(STILL, 0)


def distance_to(run: Run, x: float, y: float) -> float:
    return length(x - run.hero.x, y - run.hero.y)


def is_straight(run: Run, x: float, y: float) -> bool:
    """Whether the hero can walk there without turning."""
    hero, distance = run.hero, distance_to(run, x, y)
    if distance <= NEAR_ENOUGH:
        return True
    share = 1 - NEAR_ENOUGH / distance
    x, y = hero.x + (x - hero.x) * share, hero.y + (y - hero.y) * share
    return run.floor.is_clear(hero.x, hero.y, x, y, run.hero_radius)


def straight_at(run: Run, x: float, y: float, short_by: float = 0) -> Step:
    tiles = min(LONGEST_STEP, distance_to(run, x, y) - short_by)
    return Step(aim_of(x - run.hero.x, y - run.hero.y), tiles)


class Walker:
    """Follows a detour to its end, since the nearest goal may change and change back on the way."""

    def __init__(self) -> None:
        self._detour: Point | None = None
        self._room: int | None = None

    def towards(self, run: Run, goal: Point) -> Step:
        if self._detour and (self._room != run.scene.room or _is_at_hand(run, *self._detour)):
            self._detour = None
        if not self._detour and is_straight(run, *goal):
            return straight_at(run, *goal)
        goal = self._detour or goal
        waypoint = run.routes.waypoint(run.hero.x, run.hero.y, run.hero_radius, goal)
        self._detour, self._room = goal if waypoint else None, run.scene.room
        return straight_at(run, *(waypoint or goal))

    def forget(self) -> None:
        self._detour = None


def _is_at_hand(run: Run, x: float, y: float) -> bool:
    """Whether a goal is in view as well as in a clear line, since unseen loot is forgotten."""
    is_seen = run.is_in_view(x, y) or distance_to(run, x, y) <= NEAR_ENOUGH
    return is_seen and is_straight(run, x, y)


def destination(run: Run) -> Point:
    """Loot first, and then what the objective points at: a mob, a chest, a door or a portal."""
    spots = [(loot.x, loot.y) for loot in run.scene.loot if _is_worth_fetching(run, loot)]
    if spots:
        return min(spots, key=lambda spot: distance_to(run, *spot))
    return objective(run).at or (run.hero.x, run.hero.y)


def is_finished(run: Run, destination: Point) -> bool:
    """Whether all that is left is to take the portal at hand."""
    portal = in_reach(run) if run.scene.is_cleared else None
    return portal is not None and (portal.x, portal.y) == destination


def _is_worth_fetching(run: Run, loot: Loot) -> bool:
    if (
        not run.is_in_view(loot.x, loot.y)
        or loot.is_shunned
        or not inventory.room_for(run, loot.kind)
    ):
        return False
    room = run.scene.room
    is_here = room is not None and run.layout.rooms[room].holds(loot.x, loot.y)
    return is_here or is_straight(run, loot.x, loot.y)
