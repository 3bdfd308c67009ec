"""The waves of a raid under way: when and where each creature emerges, and when a wave ends."""

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, Point, length
from shardkeep.saga import events
from shardkeep.saga.combat import effects
from shardkeep.saga.content.schema import at_level
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules import line_up, raid_allies, yard
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival, Raid

CLEARANCE = 3.5  # tiles; nothing emerges nearer the hero while another entrance is free
STRAGGLERS = 1  # that may be left of an ambush when the next one comes


def advance(run: Run, field: RaidField) -> bool:
    """Run the waves for one tick. Returns whether the last has been beaten."""
    raid, now = field.raid, field.ruleset.state.tick
    if raid.rests_until is not None:
        if now >= raid.rests_until:
            _begin_wave(run, field)
        return False
    if _gives_up(run, field):
        _rout(run, field)
    elif run.is_finale and yard.is_wave_spent(run, field):
        _begin_wave(run, field)
    if raid.waiting:
        if now >= raid.next_spawn:
            _bring_in(run, field, 1)
    elif not field.scene.mobs:
        field.scene.shots, field.scene.threats, raid.volleys, raid.flees_at = [], [], [], None
        if not raid.waves or run.is_finale:
            return True
        raid.rests_until = now + ticks(run.rules.raid.rest_s)
        run.emit(events.WaveEnded(raid.wave_count - len(raid.waves)))
    return False


def _begin_wave(run: Run, field: RaidField) -> None:
    """Every shooting building greets it with a shot at each creature."""
    raid, plan = field.raid, field.plan
    raid.waiting, raid.rests_until, raid.visited = raid.waves.pop(0), None, []
    if plan.seconds and raid.waves:
        seconds = at_level(plan.seconds, max(map(run.tier, raid.lairs)))
        raid.flees_at = field.ruleset.state.tick + ticks(seconds)
    run.emit(events.WaveBegan(raid.wave_count - len(raid.waves), raid.wave_count))
    _bring_in(run, field, run.rules.raid.opening_count)
    if run.is_finale:
        yard.take_up_tithe(run, field)
    for helper, _ in field.sites:
        raid_allies.fire_salvo(run, field, helper)
    effects.trigger(run, "begin")


def _gives_up(run: Run, field: RaidField) -> bool:
    raid = field.raid
    if run.is_finale:
        return yard.find_keeper(run, field) is None
    if raid.flees_at is not None:
        return field.ruleset.state.tick >= raid.flees_at
    if not field.plan.chief_leads:
        return False
    kinds = [it.kind for it in field.scene.mobs] + [it.kind for it in raid.waiting]
    return bool(kinds) and all(run.tables.creatures[kind].rank == "lesser" for kind in kinds)


def _rout(run: Run, field: RaidField) -> None:
    """Make every enemy flee. They pay nothing."""
    field.raid.waiting = []
    for mob in field.scene.mobs:
        field.dismiss(mob)


def _bring_in(run: Run, field: RaidField, count: int) -> None:
    """Spawn up to `count` of the waiting. An ambush fills the arena once it is nearly empty."""
    raid, present = field.raid, len(field.scene.mobs)
    if field.plan.surrounds:
        count = field.most_at_once if present <= STRAGGLERS else 0
    count = min(count, field.most_at_once - present, len(raid.waiting))
    for index in range(count):
        arrival = raid.waiting.pop(0)
        if run.is_finale:
            fighter = yard.new_fighter(run, arrival)
        else:
            fighter = line_up.new_fighter(run, field.plan, arrival.kind, arrival.tier)
        raid.next_spawn = field.ruleset.state.tick + ticks(run.rules.raid.spawn_s)
        spot = _spot_for(run, field, arrival, index / count)
        effects.trigger(run, "begin", field.spawn(fighter, spot).id)


def _spot_for(run: Run, field: RaidField, arrival: Arrival, turn: float) -> Point:
    """`turn` is its share of the way round an ambush's ring."""
    raid, hero, arena, plan = field.raid, field.hero, field.arena, field.plan
    if run.tables.creatures[arrival.kind].rank != "lesser" and arrival.place == line_up.DOORSTEP:
        lair = _lair_of(run, raid, arrival.kind)
        return arena.doorstep((lair.x, lair.y) if lair else raid.centre)
    if arrival.kind in plan.posts:
        return _on_ring(run, (hero.x, hero.y), arrival.place / len(plan.posts))
    if plan.surrounds:
        return _on_ring(run, (hero.x, hero.y), turn)
    count = len(arena.entrances)
    spots = [arena.entrances[(arrival.place + step) % count] for step in range(count)]
    clear = (it for it in spots if length(it[0] - hero.x, it[1] - hero.y) >= CLEARANCE)
    return next(clear, spots[0])


def _on_ring(run: Run, centre: Point, turn: float) -> Point:
    dx, dy = DIRECTIONS[int(turn * len(DIRECTIONS)) % len(DIRECTIONS)]
    return centre[0] + dx * run.rules.raid.ring_tiles, centre[1] + dy * run.rules.raid.ring_tiles


def _lair_of(run: Run, raid: Raid, chief: str) -> Building | None:
    lairs = ((it, run.content.card_of(it.kind).lair) for it in run.lairs() if it.id in raid.lairs)
    return next((it for it, spec in lairs if spec and spec.chief == chief), None)
