"""What Realms' rules do not know of in a raid: buildings, soldiers, and rolling through a blow."""

from functools import partial

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms import events as realms_events
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, length, normalised
from shardkeep.campaigns.realms.space.shapes import Lane
from shardkeep.saga.combat import actions, damage, effects, statuses
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.content.schema import at_level
from shardkeep.saga.fields.raid import EVERYWHERE, RaidField
from shardkeep.saga.fields.road import USUAL_BLOW
from shardkeep.saga.rules import rousing
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, Ally, Volley

LOOKS_EVERY = 4  # ticks between a building's looks, and between a soldier's
NARROW_MISS = 1.5  # tiles; a roll this near an attack goes through it
FLANK = 0.85  # of a soldier's reach, at which he stands from his target
LEASH, AT_HEEL = 7.0, 1.6  # tiles from the hero within which soldiers fight, and else stand


def read_events(run: Run, field: RaidField) -> None:
    """Turn what Realms has just done into staggers, an evasion and soldiers' wounds."""
    raid, hero = field.raid, field.hero
    for event in tuple(run.events):
        if isinstance(event, realms_events.Dodged):
            raid.has_evaded = False
        elif isinstance(event, realms_events.Attacked) and event.is_special:
            run.pending.append(Happening("power", HERO))
        elif isinstance(event, realms_events.Staggered) and field.health(event.target):
            statuses.stagger(run, Origin(HERO, run.hero.weapon.kind, HERO), event.target, 1)
        elif isinstance(event, realms_events.Struck):
            areas = [shape for shape in event.shapes if not isinstance(shape, Lane)]
            if hero.dodge and any(it.gap(hero.x, hero.y) < NARROW_MISS for it in areas):
                _evade(run, field, event.source)
            for ally in tuple(raid.allies):
                if any(it.gap(ally.x, ally.y) < field.ruleset.hero_radius for it in areas):
                    _hit_soldier(run, field, ally, event.source)
    if hero.dodge and not raid.has_evaded:
        moving = [(it.x, it.y, it.blow.source) for it in field.scene.shots]
        moving += [(it.x, it.y, it.id) for it in field.scene.mobs if it.mode == "charging"]
        for x, y, source in moving:
            if source != HERO and length(x - hero.x, y - hero.y) < NARROW_MISS:
                _evade(run, field, source)


def _evade(run: Run, field: RaidField, attacker: int) -> None:
    if not field.raid.has_evaded:
        field.raid.has_evaded = True
        run.pending.append(Happening("evade", HERO, attacker))


def _hit_soldier(run: Run, field: RaidField, ally: Ally, attacker: int) -> None:
    now = field.ruleset.state.tick
    if now >= ally.grace_ends:
        ally.grace_ends = now + ticks(run.rules.raid.beat_s)
        if dealt := damage.attack(run, attacker, ally.id, USUAL_BLOW):
            field.wound(ally.id, dealt, attacker, "")


def act(run: Run, field: RaidField) -> None:
    raid, now = field.raid, field.ruleset.state.tick
    while raid.volleys and raid.volleys[0].lands <= now:
        volley = raid.volleys.pop(0)
        if field.health(volley.target):
            effects.trigger(run, "volley", HERO, volley.target, run.find_building(volley.building))
    if now % LOOKS_EVERY == 0:
        for building, site in field.sites:
            _work(run, field, building, site)
            _rouse_if_reached(run, field, building, site)
    for ally in tuple(raid.allies):
        if (now + ally.id) % LOOKS_EVERY == 0 and ally in raid.allies:
            _look(run, field, ally)
        if ally.vx or ally.vy:
            radius = field.ruleset.hero_radius
            ally.x, ally.y = field.ruleset.floor.slide(ally.x, ally.y, ally.vx, ally.vy, radius)


def _work(run: Run, field: RaidField, building: Building, site: Point) -> None:
    """A building shoots, bites what steps on it, or serves the hero once in each wave."""
    raid, rules, now, hero = field.raid, run.rules.raid, field.ruleset.state.tick, field.hero
    triggers = run.building_kit(building).rules
    if now >= raid.rearmed_at.get(building.id, 0):
        if "volley" in triggers and (mobs := field.mobs_within(*site, rules.range_tiles)):
            raid.rearmed_at[building.id] = now + ticks(rules.volley_s)
            raid.volleys.append(Volley(building.id, mobs[0].id, now, now + ticks(rules.flight_s)))
        elif "step" in triggers and (mobs := field.mobs_within(*site, rules.touch_tiles)):
            raid.rearmed_at[building.id] = now + ticks(rules.volley_s)
            for mob in mobs:
                for _ in range(2 if mob.push else 1):  # it bites twice what is knocked into it
                    if mob.health:
                        effects.trigger(run, "step", HERO, mob.id, building)
    is_due = "visit" in triggers and building.id not in raid.visited
    if is_due and length(hero.x - site[0], hero.y - site[1]) <= rules.touch_tiles:
        raid.visited.append(building.id)
        effects.trigger(run, "visit", at=building)


def fire_salvo(run: Run, field: RaidField, building: Building) -> None:
    if run.content.has_trigger(building.kind, "volley"):
        now = field.ruleset.state.tick
        lands = now + ticks(run.rules.raid.flight_s)
        field.raid.volleys += [Volley(building.id, mob.id, now, lands) for mob in field.scene.mobs]


def can_rouse(run: Run, field: RaidField, building: Building) -> bool:
    is_rested = field.ruleset.state.tick >= field.raid.rousable_at.get(building.id, 0)
    return is_rested and run.content.card_of(building.kind).rouse is not None


def _rouse_if_reached(run: Run, field: RaidField, building: Building, site: Point) -> None:
    """Rouse a building that the hero has reached, which heals him. He must leave to repeat it."""
    raid, rules, hero = field.raid, run.rules.raid, field.hero
    rouse, now = run.content.card_of(building.kind).rouse, field.ruleset.state.tick
    if rouse is None or length(hero.x - site[0], hero.y - site[1]) > rules.rouse_tiles:
        return
    if not can_rouse(run, field, building):
        raid.rousable_at[building.id] = max(raid.rousable_at[building.id], now + 2 * LOOKS_EVERY)
    elif field.scene.mobs:
        raid.rousable_at[building.id] = now + ticks(rules.rouse_s)
        relief = at_level(rules.rouse_heal, run.tier(building.id))
        actions.heal(run, Origin(HERO, building.kind, building.id), HERO, relief)
        rousing.rouse(run, building, partial(fire_salvo, run, field))


def _look(run: Run, field: RaidField, ally: Ally) -> None:
    """A soldier strikes the nearest enemy, or walks to its flank, or keeps by the hero."""
    hero, rules, now = field.hero, run.rules.soldier, field.ruleset.state.tick
    allies = field.raid.allies
    side_x, side_y = DIRECTIONS[len(DIRECTIONS) * allies.index(ally) // len(allies)]
    mobs = field.mobs_within(ally.x, ally.y, EVERYWHERE)
    mob = next((it for it in mobs if length(it.x - hero.x, it.y - hero.y) <= LEASH), None)
    if mob is None:
        goal = hero.x + side_x * AT_HEEL, hero.y + side_y * AT_HEEL
    else:
        reach = field.ruleset.stats(mob).radius + rules.reach_tiles
        goal = mob.x + side_x * reach * FLANK, mob.y + side_y * reach * FLANK
        if now >= ally.ready and length(mob.x - ally.x, mob.y - ally.y) <= reach:
            ally.ready = now + ticks(rules.cooldown_s)
            actions.soldier_strikes(run, ally.id, mob.id, USUAL_BLOW)
            effects.settle(run)
    step, gap = rules.speed / TICKS_PER_SECOND, length(goal[0] - ally.x, goal[1] - ally.y)
    radius, floor = field.ruleset.hero_radius, field.ruleset.floor
    if gap > rules.reach_tiles and not floor.is_clear(ally.x, ally.y, *goal, radius):
        target = mob or hero
        goal = field.ruleset.routes.waypoint(ally.x, ally.y, radius, (target.x, target.y)) or goal
    if gap < step * LOOKS_EVERY * 1.5:
        step = 0.0
    dx, dy = normalised(goal[0] - ally.x, goal[1] - ally.y)
    ally.vx, ally.vy = dx * step, dy * step
