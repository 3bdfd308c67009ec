"""A raid: how it begins, one tick of it, and its end."""

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.campaigns.realms.rules.clock import move_bodies
from shardkeep.campaigns.realms.space.directions import length
from shardkeep.campaigns.realms.state import Hero, Item, Scene
from shardkeep.campaigns.realms.state import State as RealmsState
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import commands, events
from shardkeep.saga.combat import effects, stats
from shardkeep.saga.fields.raid import RaidField, weapon_look
from shardkeep.saga.fields.road import working_buildings
from shardkeep.saga.fields.switching import switch
from shardkeep.saga.rules import building, line_up, offers, raid_allies, waves
from shardkeep.saga.run import Run
from shardkeep.saga.state import FIRST_FIGHTER_ID, HERO, Arrival, Cell, Raid, Ruin

WEAPON_ID = 1


def lairs_raided(run: Run, lair: Building) -> list[Building]:
    """The lair, and the neighbour with which it shares its raid."""
    other = building.partner(run, lair.kind, (lair.x, lair.y))
    return [lair, other] if other else [lair]


def why_not_raid(run: Run, command: commands.Raid) -> Refusal | None:
    if run.state.phase != "dusk":
        return refuse("not_at_dusk")
    if all(lair.id != command.lair for lair in run.lairs()):
        return refuse("no_such_lair")
    return None if run.state.raids_left else refuse("no_raids_left")


def raid(run: Run, command: commands.Raid) -> None:
    lair = run.find_building(command.lair)
    assert lair
    run.state.raids_left -= 1
    lairs = lairs_raided(run, lair)
    plan = run.content.card_id(lair.kind)
    begin(run, (lair.x, lair.y), [it.id for it in lairs], line_up.waves(run, lairs), plan)


def begin(
    run: Run, centre: Cell, lairs: list[int], to_come: list[list[Arrival]], plan: str | None = None
) -> None:
    """The hero and his soldiers stand on the road, at the cell nearest to the middle."""
    hero = Hero(id=HERO, x=0, y=0, health=run.health, level=1, xp=0, gold=0)
    weapon = Item(WEAPON_ID, weapon_look(run.content, run.hero.weapon))
    hero.bags, hero.worn = {"armour": [], "weapon": [weapon], "potion": []}, {"weapon": WEAPON_ID}
    realms = RealmsState(hero, Scene(run.act.region, room=0, seen=[0]), next_id=FIRST_FIGHTER_ID)
    takes_part = working_buildings(run, centre) if run.rules.raid.has_buildings else []
    helpers = [it.id for it in takes_part]
    raid = Raid(realms, centre, lairs, helpers, to_come, len(to_come), plan)
    raid.rests_until = ticks(run.rules.raid.opening_s)
    run.state.phase = "raid"
    run.emit(events.PhaseBegan("raid", run.state.act))
    switch(run, raid=raid)
    field = field_of(run)
    cells = [cell for cell in field.arena.road if cell != field.arena.castle]
    start = min(cells, key=lambda cell: length(cell[0] - centre[0], cell[1] - centre[1]))
    hero.x, hero.y = field.arena.middle(start)
    for soldier in run.state.road.soldiers:
        field.add_soldier(soldier.id)


def field_of(run: Run) -> RaidField:
    assert isinstance(run.field, RaidField)
    return run.field


def why_not_tick(run: Run, command: object) -> Refusal | None:
    if run.state.offers:
        return offers.MUST_PICK
    return None if run.state.raid else refuse("not_in_a_raid")


def tick(run: Run, command: Tick) -> None:
    field, tally = field_of(run), run.state.tally
    move_bodies(field.ruleset, command)
    tally.ticks += 1
    if len(run.events) > 1 or field.hero.dodge:
        raid_allies.read_events(run, field)
    effects.settle(run)
    raid_allies.act(run, field)
    if field.scene.mobs and field.ruleset.state.tick % ticks(run.rules.raid.beat_s) == 0:
        effects.pass_beat(run)
    if run.health and waves.advance(run, field):
        _win(run, field.raid)


def _win(run: Run, raid: Raid) -> None:
    state, raid.ending = run.state, "victory"
    run.emit(events.RaidEnded("victory", raid.lairs))
    state.agenda = ["dusk" if raid.lairs else "march"]
    if lairs := [it for it in map(run.find_building, raid.lairs) if it]:
        might, vigour = growth_from(run, lairs)
        run.hero.might += might
        run.hero.vigour += vigour
        stats.refresh_hero(run)
        offers.offer_prize(run, lairs)


def growth_from(run: Run, lairs: list[Building]) -> tuple[int, int]:
    """The Might and the maximum health that the hero gains when they fall."""
    rewards, tiers = run.rules.rewards, sum(run.prize_tier(it.id) for it in lairs)
    return rewards.raid_might * tiers, rewards.raid_vigour * tiers


def clear_plots(run: Run) -> None:
    """The lairs of a raid that was won fall as the hero leaves, so the arena stays as it was."""
    state, raid = run.state, run.state.raid
    if raid and raid.ending == "victory":
        for lair in filter(None, map(run.find_building, raid.lairs)):
            state.tally.raided.append(state.land.tiers.pop(lair.id, 1))
            state.tally.ruins.append(Ruin(lair.kind, (lair.x, lair.y)))
            run.road.board.remove(lair)


def why_not_withdraw(run: Run, command: commands.Withdraw) -> Refusal | None:
    if reason := why_not_tick(run, command):
        return reason
    raid = field_of(run).raid
    if not raid.lairs:
        return refuse("no_way_out")
    return refuse("wave_under_way") if raid.rests_until is None else None


def withdraw(run: Run, command: commands.Withdraw) -> None:
    raid = field_of(run).raid
    raid.ending, run.state.agenda = "withdrawal", ["dusk"]
    run.emit(events.RaidEnded("withdrawal", raid.lairs))
