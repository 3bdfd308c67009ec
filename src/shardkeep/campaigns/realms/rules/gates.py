"""The gate that bars the way on from a room until its mobs are dead (R26).

Only the gate ahead of the hero is shut. Mobs beyond it stay asleep, so none can be shut out.
"""

from collections.abc import Iterator

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Mob


def guards(run: Run) -> list[Mob]:
    """The mobs that keep the gate shut."""
    return [] if run.scene.gate is None else list(_guards_of(run, run.scene.gate))


def _guards_of(run: Run, room: int) -> Iterator[Mob]:
    """A mob that the hero cannot walk up to, as on an island of a mod's map, does not count."""
    _, routes = run.layout.shut(run.layout.gateway(room))
    way_in = run.layout.doorway(room).centre if room else run.layout.portals[0]
    return (
        mob
        for mob in run.scene.mobs
        if mob.room == room and routes.waypoint(mob.x, mob.y, run.hero_radius, way_in)
    )


def shut_next(run: Run, first: int) -> None:
    """Shut the gate of the first guarded room from this one on, unless someone is under it."""
    layout, scene = run.layout, run.scene
    bodies = [(run.hero, run.hero_radius), *((mob, run.stats(mob).radius) for mob in scene.mobs)]
    scene.gate = None
    for room in range(first, len(layout.rooms) - 1):
        floor, _ = layout.shut(layout.gateway(room))
        if any(_guards_of(run, room)) and all(floor.fits(it.x, it.y, size) for it, size in bodies):
            scene.gate = room
            break
    run.load_floor()


def open_if_unguarded(run: Run) -> None:
    room = run.scene.gate
    if room is not None and not any(_guards_of(run, room)):
        run.emit(events.GateOpened(room))
        shut_next(run, room + 1)


def in_play(run: Run) -> list[Mob]:
    """All the mobs but those asleep beyond the gate, to which nothing can happen."""
    scene = run.scene
    if scene.gate is None:
        return scene.mobs
    key = (len(scene.mobs), run.state.next_id, scene.gate, scene.room)
    if key != run.in_play[0]:
        last = max(scene.gate, scene.room or 0)
        run.in_play = (
            key,
            [
                mob
                for mob in scene.mobs
                if mob.room <= last or mob.mode != "asleep" or mob.afflictions
            ],
        )
    return run.in_play[1]


def note_waking(run: Run) -> None:
    """A mob has woken or fallen asleep, so `in_play` must look again."""
    run.in_play = None, []


def is_straggler(run: Run, mob: Mob) -> bool:
    """Whether it is one of the last few in the hero's room, which come to him unbidden."""
    scene = run.scene
    if not mob.room == scene.room == scene.gate:
        return False
    return sum(other.room == mob.room for other in scene.mobs) <= run.rules.mobs.stragglers
