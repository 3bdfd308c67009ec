"""Where to go in a stage when there is nobody to fight."""

from shardkeep.campaigns.realms.bots import walking
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point
from shardkeep.campaigns.realms.state import Loot


def destination(run: Run) -> Point:
    """Loot first, and then what the objective points at: a mob, a chest, a door or a portal."""
    spots = [(loot.x, loot.y) for loot in run.scene.loot if _is_worth_fetching(run, loot)]
    if spots:
        return min(spots, key=lambda spot: walking.distance_to(run, *spot))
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
    return is_here or walking.is_straight(run, loot.x, loot.y)
