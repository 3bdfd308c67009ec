"""One tick: everything that happens in it, in order."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.rules import (
    attacks,
    damage,
    gates,
    hero,
    loot,
    mob_attacks,
    mobs,
    portals,
    pouch,
    waking,
)
from shardkeep.campaigns.realms.run import Run

BOSS_WAKES_AT = 2  # how far into a boss's room the hero is when it wakes


def why_not_tick(run: Run, command: Tick) -> None:
    """Time can always pass."""


def move_bodies(run: Run, command: Tick) -> None:
    """The part of a tick that needs no stage: the hero, shots, loot and mobs."""
    scene = run.scene
    run.state.tick += 1
    run.emit(events.Ticked(run.state.tick))
    if run.hero.afflictions:
        damage.tick_debuffs(run, run.hero)
    hero.act(run, command)
    if scene.shots:
        attacks.fly(run)
    if scene.loot:
        loot.gather(run)
    if scene.mobs:
        mobs.advance(run)
    if scene.threats:
        mob_attacks.strike_unattended(run)


def tick(run: Run, command: Tick) -> None:
    move_bodies(run, command)
    if run.stage:
        mob_attacks.trigger_hazards(run)
        _explore(run)
    if run.hero.buffs:
        pouch.wear_off(run)
    if not run.hero.health:
        portals.defeat_hero(run)
    if encounter := run.state.encounter:
        if not encounter.ending and run.state.tick == encounter.last_tick:
            encounter.ending = "time"
        if encounter.outcome:
            run.emit(events.Ended(encounter.outcome))


def _explore(run: Run) -> None:
    scene, rooms, x, y = run.scene, run.layout.rooms, run.hero.x, run.hero.y
    if scene.room is None or not rooms[scene.room].holds(x, y):
        scene.room = run.layout.room_at(x, y)
        if scene.room is None:
            portals.unlock_touched(run)
        elif scene.room not in scene.seen:
            scene.seen.append(scene.room)
    if scene.room != scene.gate or scene.gate is None:
        loot.open_touched(run)
    if not run.state.tick % TICKS_PER_SECOND:  # a guard may leave the hero's reach without dying
        gates.open_if_unguarded(run)
    if scene.room == len(rooms) - 1 and not scene.is_sealed and not scene.is_cleared:
        _seal(run, scene.room)


def _seal(run: Run, room: int) -> None:
    """Shut the boss's door once the hero and the boss are inside and nobody is under it (R33)."""
    layout, mobs_here = run.layout, run.scene.mobs
    boss = next((mob for mob in mobs_here if mob.room == room and run.stats(mob).is_boss), None)
    is_at_door = layout.doorway(room).grown(BOSS_WAKES_AT).holds(run.hero.x, run.hero.y)
    if boss is None or (is_at_door and boss.mode == "asleep"):
        return
    waking.wake(run, boss)
    sealed, _ = layout.sealed
    is_clear = sealed.fits(run.hero.x, run.hero.y, run.hero_radius)
    is_clear &= all(sealed.fits(mob.x, mob.y, run.stats(mob).radius) for mob in mobs_here)
    if is_clear and layout.rooms[room].holds(boss.x, boss.y):
        run.scene.is_sealed = True
        run.load_floor()
        attacks.stop_at_walls(run)
        run.emit(events.Sealed())
