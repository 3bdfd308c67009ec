"""One bounded visit to a stage: its description, how it is set up, and its result.

A position is in tiles from the top left corner of its room's drawing, and rooms count from 0.
"""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, field

from shardkeep.campaigns.realms.content.schema import Potion, ticks
from shardkeep.campaigns.realms.rules import gates, inventory, portals, shop, spawning, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import EncounterState, Flask
from shardkeep.engine.content.loading import Count, Entry, PositiveAmount, PositiveCount
from shardkeep.engine.core.encounter import Encounter, Result
from shardkeep.engine.errors import BadSetup, unknown

MOST_MOBS = 3000


class Stack(Entry, frozen=True):
    kind: str
    count: Count = 1


class HeroSetup(Entry, frozen=True):
    """Whatever is `None` is as a new hero has it (R1). He may wear gear of any level."""

    level: PositiveCount | None = None
    xp: Count = 0  # if that is more than his level takes
    health: PositiveCount | None = None  # by default full
    gold: Count | None = None
    upgrades: dict[str, PositiveCount] = {}  # the level of any section, or of the pouch
    carried: list[Stack] | None = None  # all that is in the inventory, worn or not
    equipped: list[str] | None = None  # any that is not carried is added
    pouch: list[Stack | None] | None = None


class MobSetup(Entry, frozen=True):
    """One mob of an encounter, with the numbers that it would have in that stage."""

    kind: str
    room: Count
    at: Point | None = None  # by default in a pack with the others
    elite: str | None = None
    move: str | None = None  # in place of its own
    health: PositiveCount | None = None  # by default full
    is_awake: bool = False


class RealmsEncounter(Encounter, frozen=True, kw_only=True):
    stage: str
    hero: HeroSetup = field(default_factory=HeroSetup)
    portal: Count = 0  # the entrance at which he starts, unless he is given a `room`
    room: Count | None = None
    at: Point | None = None  # in that room; by default its middle
    mobs: Annotated[list[MobSetup], Meta(max_length=MOST_MOBS)] | None = None  # or the stage's own
    room_to_clear: Count | None = None  # by default the last, which clears the stage
    seconds: PositiveAmount | None = None  # a time limit
    may_leave: bool = True


class RealmsResult(Result, frozen=True, kw_only=True):
    hero: HeroSetup  # ready for another encounter; after a defeat, with full health
    left_behind: dict[str, int]  # counts by kind, of the items that stayed on the ground


def set_up(run: Run, encounter: RealmsEncounter) -> None:
    """Turn a new game into the encounter, or raise `BadSetup`."""
    _check_id("stage", encounter.stage, run.tables.stages)
    _set_up_hero(run, encounter.hero)
    entrances = len(run.content.map(run.tables.stages[encounter.stage].map).portals)
    _check(encounter.portal < entrances, f"the stage has no portal {encounter.portal}")
    portals.arrive(run, encounter.stage, encounter.portal)
    _check(encounter.room is not None or not encounter.at, "the hero's `at` needs a `room`")
    if (room := encounter.room) is not None:
        run.hero.x, run.hero.y = _position(run, room, encounter.at, run.hero_radius, "the hero")
        run.scene.room, run.scene.seen = room, [room]
    if encounter.mobs is None:
        spawning.fill(run)
    else:
        _set_up_mobs(run, encounter.mobs)
    gates.shut_next(run, run.layout.room_after(encounter.portal) if room is None else room)
    goal = len(run.layout.rooms) - 1 if encounter.room_to_clear is None else encounter.room_to_clear
    _check(any(mob.room == goal for mob in run.scene.mobs), f"room {goal} has no mob to clear")
    last_tick = ticks(encounter.seconds) if encounter.seconds else None
    run.state.encounter = EncounterState(goal, last_tick, encounter.may_leave)


def result_of(run: Run) -> RealmsResult | None:
    hero, encounter = run.hero, run.state.encounter
    if not encounter or not encounter.ending:
        return None
    health = hero.health if encounter.health is None else encounter.health
    left_behind = dict(run.state.lost_and_found)
    for loot in run.scene.loot:
        left_behind[loot.kind] = left_behind.get(loot.kind, 0) + loot.count
    carried_out = HeroSetup(
        hero.level,
        hero.xp,
        health or None,
        hero.gold,
        dict(hero.upgrades),
        [Stack(item.kind, item.count) for item in inventory.carried(run)],
        [item.kind for item in inventory.carried(run) if inventory.is_worn(run, item)],
        [Stack(flask.kind, flask.count) if flask else None for flask in hero.pouch],
    )
    return RealmsResult(
        ending=encounter.ending,
        health=health,
        gold=hero.gold,
        kills=dict(encounter.kills),
        hero=carried_out,
        left_behind=left_behind,
    )


def _set_up_hero(run: Run, setup: HeroSetup) -> None:
    hero, levels = run.hero, run.content.levels
    hero.level = setup.level or hero.level
    _check(hero.level <= len(levels), f"the highest level is {len(levels)}")
    hero.xp = max(setup.xp, levels[hero.level - 1].xp_total)
    hero.health = setup.health or run.max_health
    _check(hero.health <= run.max_health, f"the hero has at most {run.max_health} health")
    if setup.gold is not None:
        hero.gold = setup.gold
    for section, level in setup.upgrades.items():
        _check_id("section", section, hero.upgrades)
        _check(level <= len(run.tables.upgrades[section].levels), f"{section} has no level {level}")
        hero.upgrades[section] = level
    shop.fit_slots(run)
    _set_up_gear(run, setup)
    if setup.pouch is not None:
        spare, kinds = len(hero.pouch) - len(setup.pouch), [it.kind for it in setup.pouch if it]
        _check(spare >= 0, f"the pouch has no slot {len(hero.pouch)}")
        _check(len(set(kinds)) == len(kinds), "a potion has two slots of the pouch")
        for kind in kinds:
            _check_id("potion", kind, run.tables.potions)
        hero.pouch = [Flask(it.kind, it.count) if it else None for it in setup.pouch]
        hero.pouch += [None] * spare


def _set_up_gear(run: Run, setup: HeroSetup) -> None:
    hero = run.hero
    if setup.carried is not None:
        hero.bags = {section: [None] * len(bag) for section, bag in hero.bags.items()}
        run.state.next_id = 1
        for stack in setup.carried:
            _store(run, stack)
    hero.worn = {}
    for kind in run.rules.hero.equipped if setup.equipped is None else setup.equipped:
        _check_id("armour or weapon", kind, [*run.tables.armour, *run.tables.weapons])
        if not inventory.owned(run, kind):
            _store(run, Stack(kind))
        spec, copies = (
            run.content.items[kind],
            [i for i in inventory.carried(run) if i.kind == kind],
        )
        assert not isinstance(spec, Potion)
        hero.worn[inventory.slot_of(spec)] = copies[-1].id
    _check("weapon" in hero.worn, "the hero must hold a weapon")


def _store(run: Run, stack: Stack) -> None:
    _check_id("item", stack.kind, run.content.items)
    _check(stack.count <= inventory.room_for(run, stack.kind), f"there is no room for {stack.kind}")
    if stack.count:
        inventory.store(run, stack.kind, stack.count)


def _set_up_mobs(run: Run, setups: list[MobSetup]) -> None:
    tables, last_room, spots = run.tables, len(run.layout.rooms) - 1, []
    for setup in setups:
        _check_id("mob", setup.kind, tables.mobs)
        _check_id("elite", setup.elite, tables.elites)
        _check_id("move", setup.move, tables.moves)
        radius = spawning.radius_of(run, setup.kind)
        spots.append(_position(run, setup.room, setup.at, radius, setup.kind))
    for room in range(last_room + 1):
        unplaced = [index for index, it in enumerate(setups) if it.room == room and not it.at]
        for place, at in spawning.scatter(run, [setups[index].kind for index in unplaced], room):
            spots[unplaced[place]] = at
    for setup, at in zip(setups, spots, strict=True):
        mob = spawning.spawn(run, setup.kind, at, setup.room, setup.elite, setup.move)
        _check(mob.room == last_room or not run.stats(mob).is_boss, "a boss needs the last room")
        _check((setup.health or 0) <= mob.health, f"{mob.kind} has at most {mob.health} health")
        mob.health = setup.health or mob.health
        if setup.is_awake:
            waking.wake(run, mob)
    assert run.stage
    spawning.place_chests(run, run.stage)


def _position(run: Run, room: int, at: Point | None, radius: float, who: str) -> Point:
    """A point of a room as a point of the floor. With none, the free tile nearest its middle."""
    _check(room < len(run.layout.rooms), f"the stage has no room {room}")
    box = run.layout.rooms[room]
    if at is None:
        (x, y), spots = box.centre, list(run.layout.free_spots(room, radius))
        _check(bool(spots), f"room {room} has no space for {who}")
        return min(spots, key=lambda spot: length(spot[0] - x, spot[1] - y))
    x, y = box.left + at[0], box.top + at[1]
    fits = box.holds(x, y) and run.floor.fits(x, y, radius)
    _check(fits, f"{who} does not fit at {at} in room {room}")
    return x, y


def _check(is_true: bool, fault: str) -> None:
    if not is_true:
        raise BadSetup(fault)


def _check_id(what: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise BadSetup(unknown(what, name, known))
