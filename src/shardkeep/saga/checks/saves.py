"""What must be true of a saved game of Saga. Each campaign's own checks judge its part."""

from collections.abc import Collection, Iterator

from shardkeep.campaigns.keeper.checks import saves as keeper_saves
from shardkeep.campaigns.loop.checks import saves as loop_saves
from shardkeep.campaigns.realms.checks import saves as realms_saves
from shardkeep.campaigns.realms.space.directions import length
from shardkeep.engine.core.save_checks import Claim, Id, are_distinct
from shardkeep.engine.formats.save import Setup
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import TOP_LEVEL
from shardkeep.saga.fields.gate import GateField, gate_content
from shardkeep.saga.fields.raid import RaidField, raid_content
from shardkeep.saga.fields.road import road_content
from shardkeep.saga.rules.offers import LEAVE
from shardkeep.saga.run import Run
from shardkeep.saga.state import FIRST_FIGHTER_ID, HERO, Arrival, Held, Offer, Option, State
from shardkeep.saga.text.descriptions import source_names

MOST = 10**9  # of anything that is counted; no run comes near it
# Steps of the agenda:
OF_AN_ACT, OF_THE_FINALE = {"boss", "day", "dusk", "spoils"}, {"yard", "march", "door"}
BEGIN_A_PHASE = {"dawn", "day", "dusk", "yard", "march", "door", "victory"}


def ids(state: State, content: Content) -> Iterator[Id]:
    """Each content id that it takes to make a `Run`, with the table that must hold it."""
    tables, hero, tally = content.tables, state.hero, state.tally
    enemies = [it.kind for key, it in state.fighters.items() if key != HERO]
    enemies += [it.kind for it in _arrivals(state)]
    enemies += [enemy.kind for enemy in state.road.all_enemies()]
    yield from ((hero.kind, tables.heroes), (hero.weapon.kind, tables.weapons))
    yield from ((held.kind, tables.relics) for held in _relics(state))
    yield from ((shard, tables.shards) for shard in hero.shards)
    yield from ((twist, tables.twists) for twist in state.twists)
    yield from ((kind, tables.creatures) for kind in (*enemies, *tally.kills))
    yield from ((it.kind, content.buildings) for it in state.road.buildings)
    yield from ((it.kind, content.buildings) for it in tally.ruins)
    yield from ((card.kind, tables.cards) for card in state.road.hero.hand)
    yield from ((item.kind, tables.weapons) for item in state.road.hero.worn.values())
    yield from ((kind, tables.recipes) for kind in tally.recipes)
    sources = {"", *source_names(content)}
    for fighter in state.fighters.values():
        yield from ((it.source, sources) for it in (fighter.bleed, fighter.burn) if it)
    if state.boss is not None:
        yield state.boss, _bosses(content)
    for offer in state.offers:
        for option in (*offer.options, *([offer.incoming] if offer.incoming else [])):
            yield from _option_ids(option, content)
    road = road_content(content)
    # Loop notes damage by its source, which in Saga need not be a creature.
    yield from (it for it in loop_saves.ids(state.road, road) if it[0] not in sources)
    if state.raid and state.raid.plan is not None:
        yield state.raid.plan, tables.cards
    if state.raid:
        yield from realms_saves.ids(raid_content(content), state.raid.realms)
        yield from ((mob.kind, tables.creatures) for mob in state.raid.realms.scene.mobs)
    if state.gate:
        yield state.gate.keeper.location, gate_content(content).tables.locations


def _relics(state: State) -> list[Held]:
    fighters = state.fighters.values()
    relics = [*state.hero.relics, *state.tithed, *state.escaped]
    relics += [held for it in fighters for held in it.wields]
    return relics + [it.carries for it in fighters if it.carries]


def _arrivals(state: State) -> list[Arrival]:
    waves = [state.raid.waiting, *state.raid.waves] if state.raid else []
    return [*state.arrivals, *(arrival for wave in waves for arrival in wave)]


def _bosses(content: Content) -> list[str]:
    return [shard.boss for shard in content.tables.shards.values()]


def _option_ids(option: Option, content: Content) -> Iterator[Id]:
    tables = content.tables
    known: dict[str, Collection[str]] = {
        "relic": tables.relics,
        "card": tables.cards,
        "weapon": tables.weapons,
        "boss": _bosses(content),
        "ware": tables.wares,
    }
    if option.what in known:
        yield option.kind, known[option.what]


def first_claims(setup: Setup, state: State, content: Content) -> Iterator[Claim]:
    """What it takes to make a `Run` of a state."""
    chosen = {"hero": state.hero.kind, "rank": state.rank}
    yield setup.choices == chosen, "its hero or rank is not the one that it began with"
    yield setup.encounter is None and not setup.world_id, "Saga has no worlds and no encounters"
    yield 1 <= state.act <= len(content.acts), "there is no such act"
    yield 0 <= state.rank <= len(content.tables.ranks), "there is no such rank"
    yield (state.phase == "raid") == bool(state.raid), "its raid does not match its phase"
    yield (state.phase == "night") == bool(state.gate), "its Gate does not match its phase"
    yield from _of_land(state, content)
    yield from _of_numbers(state)
    yield from _of_enemies(state)
    if raid := state.raid:
        scene, land = raid.realms.scene, state.land
        yield raid.centre in (*land.road, *land.plots), "its arena is off the map"
        yield (
            (scene.stage, scene.gate, scene.is_sealed) == (None, None, False),
            "its arena is a stage",
        )
        yield raid.realms.encounter is None, "its raid is an encounter"
    if state.gate:
        keeper, battle = state.gate.keeper, state.gate.keeper.battle
        yield keeper.encounter, "its Gate has no ending"
        is_plain = not (battle and (battle.act or battle.boss or battle.kit))
        yield is_plain and not (keeper.shards or keeper.items), "it holds something of Keeper's own"


def _of_land(state: State, content: Content) -> Iterator[Claim]:
    land, day, road = state.land, content.tables.rules.day, state.land.road
    cells = road + land.plots
    is_on_map = all(0 <= x < day.width and 0 <= y < day.height for x, y in cells)
    yield len(road) >= 8 and is_on_map and are_distinct(cells), "its road does not fit its map"
    steps = zip(road, [*road[1:], road[0]], strict=True)
    yield all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in steps), "its road is broken"
    for it in state.road.buildings:
        sites = land.plots if content.card_of(it.kind).stands_on == "plot" else road[1:]
        yield (it.x, it.y) in sites, "a building stands where it cannot"
    yield are_distinct([it.id for it in state.road.buildings]), "two buildings share an id"
    yield all(it.cell in cells for it in state.tally.ruins), "a ruin is off the map"
    places = [state.road.hero.place, *(it.place for it in state.arrivals)]
    yield all(0 <= place < len(road) for place in places), "someone is off the road"


def _of_numbers(state: State) -> Iterator[Claim]:
    hero, fighters, tally = state.hero, state.fighters.values(), state.tally
    yield HERO in state.fighters, "it has no hero"
    yield all(it.max_health > 0 for it in fighters), "a fighter has no health"
    levels = [held.level for held in _relics(state)] + [*state.land.tiers.values(), *tally.raided]
    levels += [it.tier for it in fighters] + [it.tier for it in _arrivals(state)]
    yield all(1 <= level <= TOP_LEVEL for level in levels), "a level or a tier is out of range"
    held = [it.kind for it in hero.relics]
    yield are_distinct(held) and are_distinct(hero.shards), "the hero holds something twice"
    counts = [hero.gold, hero.flasks, hero.weapon.level - 1, state.lap, state.meter]
    counts += [state.raids_left, tally.ticks, tally.decisions]
    for table in (tally.kills, tally.dealt, tally.taken, tally.offered, tally.picked):
        counts += table.values()
    for it in fighters:
        counts += [it.damage, it.guard, it.aegis, it.echo, it.gold, it.turn, it.strain]
        counts += [it.staggered, it.trance, *it.cooldowns.values()]
        counts += [number for on in (it.bleed, it.burn) if on for number in (on.amount, on.beats)]
    yield min(counts) >= 0, "a count is below zero"
    yield hero.weapon.level < MOST and hero.flasks < MOST, "a count is impossibly large"


def _of_enemies(state: State) -> Iterator[Claim]:
    bodies = [(enemy.id, enemy.kind) for enemy in state.road.all_enemies()]
    if state.raid:
        bodies += [(mob.id, mob.kind) for mob in state.raid.realms.scene.mobs]
    if state.gate and (battle := state.gate.keeper.battle):
        bodies += [(enemy.id, enemy.kind) for enemy in battle.enemies if enemy.health]
    known = {(key, it.kind) for key, it in state.fighters.items() if key != HERO}
    yield known.issuperset(bodies), "it holds an enemy that has no numbers"
    is_on_road = state.road.all_enemies() or state.road.battle
    yield state.phase == "day" or not is_on_road, "there are enemies on the road, but it is not day"


def gate_ids(run: Run) -> Iterator[Id]:
    if isinstance(run.field, GateField):
        yield from keeper_saves.ids(run.field.ruleset)


def claims(run: Run) -> Iterator[Claim]:
    state = run.state
    yield from _of_road(run)
    yield bool(run.health) == (state.ending != "lost"), "the hero is neither alive nor dead"
    yield 0 <= run.health <= run.me.max_health, "the hero's health is impossible"
    for offer in state.offers:
        yield from _of_offer(run, offer)
    if not state.ending:
        yield from _of_agenda(run)
    if isinstance(run.field, RaidField):
        yield from _of_raid(run, run.field)
    if state.gate:
        yield from keeper_saves.claims(keeper := state.gate.keeper)
        if battle := keeper.battle:
            yield battle.max_health == run.me.max_health, "the hero's health is impossible"
            yield min(it.id for it in battle.enemies) > FIRST_FIGHTER_ID, "the enemies' ids clash"


def _of_road(run: Run) -> Iterator[Claim]:
    road = run.state.road
    yield from loop_saves.claims(road, run.road.world, run.road.content)
    yield not (road.shop or road.hero.bag or road.pickups), "it holds something of Loop's own"
    yield "weapon" in road.hero.worn, "the hero holds no weapon"
    yield road.last_id < FIRST_FIGHTER_ID, "its ids clash"
    numbers = [it.id for it in road.buildings] + [it.id for it in road.soldiers]
    numbers += [HERO, *(it.id for it in road.all_enemies())]
    yield are_distinct(numbers) and max(numbers) <= road.last_id, "its ids clash"
    living = [it.health for it in road.soldiers] + [it.health for it in road.all_enemies()]
    yield min(living, default=1) > 0, "someone is dead, and still there"


def _of_offer(run: Run, offer: Offer) -> Iterator[Claim]:
    options = [*offer.options, *([offer.incoming] if offer.incoming else [])]
    ways_out = (it for it in offer.options if not it.price and it.what not in ("ware", "card"))
    yield any(ways_out), "an offer has no way out"
    yield offer.occasion != "trade" or LEAVE in offer.options, "an offer has no way out"
    for option in options:
        least, most = {"relic": (1, TOP_LEVEL), "weapon": (1, MOST)}.get(option.what, (0, MOST))
        yield option.price >= 0 and least <= option.amount <= most, "an offer is out of range"
    yield (offer.occasion == "replace") == bool(offer.incoming), "an offer has nothing to give"
    if offer.occasion in ("tithe", "temper", "replace"):
        held = {it.kind for it in run.hero.relics}
        given = (it for it in offer.options if it.what not in ("leave", "gold"))
        yield all(it.what == "relic" and it.kind in held for it in given), "a relic is missing"


def _of_agenda(run: Run) -> Iterator[Claim]:
    """Claims that the run can go on, and that each step to come will find what it needs."""
    state, agenda = run.state, run.state.agenda
    is_over = state.phase == "dawn" or bool(state.raid and state.raid.ending)
    is_over |= bool(state.gate and not state.gate.keeper.battle)
    yield agenda or not is_over, "there is no way on"
    yield state.offers or not agenda, "there is no way on"
    yield state.act + agenda.count("dawn") <= len(run.content.acts), "there is no such act"
    yield not (OF_AN_ACT if run.is_finale else OF_THE_FINALE) & {*agenda}, "a step is out of place"
    yield agenda.count("spoils") <= bool(state.boss), "the night has no boss"
    yield BEGIN_A_PHASE.isdisjoint(agenda[:-1]), "a step is out of place"
    yield not is_over or agenda[-1] in BEGIN_A_PHASE, "there is no way on"
    yield run.hero.relics or state.act > 1 or "day" not in agenda, "the hero's relic is missing"
    is_choosing = any(offer.occasion == "boss" for offer in state.offers)
    needs_boss = not (run.is_finale or is_choosing or "boss" in agenda or "dawn" in agenda)
    yield state.boss or not needs_boss, "the night has no boss"
    for offer in (offer for offer in state.offers if offer.occasion == "boss"):
        yield all(it.what == "boss" for it in offer.options), "the night has no boss"
    yield not (run.is_finale and state.phase == "dusk"), "the last act has no dusk"


def _of_raid(run: Run, field: RaidField) -> Iterator[Claim]:
    raid, realms, scene = field.raid, field.ruleset, field.scene
    hero, looks = field.hero, realms.tables.weapons
    held = [it.id for it in hero.bags.get("weapon", ()) if it and it.kind in looks]
    yield len(held) == 1 and hero.worn == {"weapon": held[0]}, "the hero holds no weapon"
    numbers = [it.id for it in scene.mobs]
    yield hero.id == HERO and are_distinct(numbers), "two things share an id"
    yield max(numbers, default=0) < realms.state.next_id, "an id is one that is yet to be given"
    yield from realms_saves.of_ground(realms)
    yield from realms_saves.of_bodies(realms)
    yield from realms_saves.of_attacks(realms)
    yield all(shot.step > 0 for shot in scene.shots), "a shot does not fly"
    is_bare = not (scene.loot or scene.chests or scene.trades or realms.state.portals)
    yield is_bare, "its arena holds something of Realms' own"
    yield all(mob.health > 0 for mob in scene.mobs), "someone is dead, and still there"
    yield (
        min([realms.state.next_id, *(it.id for it in scene.mobs)]) >= FIRST_FIGHTER_ID,
        "its ids clash",
    )
    buildings, lairs = {it.id for it in run.state.road.buildings}, {it.id for it in run.lairs()}
    named = {*raid.buildings, *(volley.building for volley in raid.volleys)}
    yield named <= buildings and {*raid.lairs} <= lairs, "a building of its raid is missing"
    yield are_distinct(raid.lairs) and bool(raid.lairs) != run.is_finale, "its raid has no lair"
    yield raid.lairs or raid.plan is None, "its raid has no lair"
    yield raid.waves or raid.rests_until is None, "its raid waits for no wave"
    yield len(raid.waves) <= raid.wave_count < MOST, "its waves do not add up"
    soldiers = sorted(it.id for it in run.state.road.soldiers)
    yield sorted(ally.id for ally in raid.allies) == soldiers, "a soldier is missing"
    for ally in raid.allies:
        is_inside = 0 <= ally.x < realms.floor.width and 0 <= ally.y < realms.floor.height
        is_slow = length(ally.vx, ally.vy) <= max(1, run.rules.soldier.speed)
        yield is_inside and is_slow, "a soldier is out of the arena"
