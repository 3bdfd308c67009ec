"""What must be true of a saved game of Realms before it is played."""

from collections import Counter
from collections.abc import Iterator

from shardkeep.campaigns.realms.content.loading import Content
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.spawning import ITEM_CHEST
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS, length
from shardkeep.campaigns.realms.space.floor import SOLID
from shardkeep.campaigns.realms.space.shapes import Circle, Lane, Shape
from shardkeep.campaigns.realms.state import HERO, Chest, Item, Loot, Scene, Shot, State, Threat
from shardkeep.engine.core.save_checks import Claim, Id, are_distinct
from shardkeep.engine.formats.save import Setup

FARTHEST = 128  # tiles; more than content may give as any reach, or as a step in one tick


def ids(content: Content, state: State) -> Iterator[Id]:
    """Each content id in the state, with the table that must hold it."""
    tables, hero, scene = content.tables, state.hero, state.scene
    yield scene.region, tables.regions
    yield str(hero.level), tables.levels
    for stage in (scene.stage, *state.portals, *state.tally.clears):
        if stage is not None:
            yield stage, tables.stages
    for bag in hero.bags.values():
        yield from ((item.kind, content.items) for item in bag if item)
    yield from ((flask.kind, tables.potions) for flask in hero.pouch if flask)
    yield from ((buff.potion, tables.potions) for buff in hero.buffs.values())
    yield from ((loot.kind, content.items) for loot in scene.loot)
    yield from ((kind, content.items) for kind in state.lost_and_found)
    for trade in scene.trades:
        yield trade.kind, tables.upgrades if trade.action == "upgrade" else content.items
    yield from ((chest.kind, [ITEM_CHEST, *tables.chests]) for chest in scene.chests)
    for mob in scene.mobs:
        yield mob.kind, tables.mobs
        yield from ((elite, tables.elites) for elite in [mob.elite] if elite is not None)
        yield from ((kind, content.items) for kind in filter(None, [mob.carries]))
        yield from ((move, tables.moves) for move in filter(None, [mob.move]))
    yield from ((shot.attack, tables.attacks) for shot in scene.shots if shot.attack is not None)
    if hero.charge:
        yield hero.charge.attack, tables.attacks
    yield from ((threat.move, tables.moves) for threat in _threats(scene))


def first_claims(setup: Setup, content: Content, state: State) -> Iterator[Claim]:
    """What it takes to make a `Run` of a state."""
    yield state.scene.stage or not state.scene.is_sealed, "a hub is sealed"
    if (gate := state.scene.gate) is not None:
        stage = content.tables.stages.get(state.scene.stage or "")
        rooms = len(content.tables.maps[stage.map].rooms) if stage else 0
        yield 0 <= gate < rooms - 1, "it names a gate that this release's map lacks"
    yield (setup.encounter is None) == (state.encounter is None), "it is only half an encounter"


def claims(run: Run) -> Iterator[Claim]:
    """What a save must satisfy. Redrawing a map without a migration can fail a good save."""
    for claims_of in (_of_belongings, _of_trades, _of_places, of_ground, of_bodies, of_attacks):
        yield from claims_of(run)


def _of_belongings(run: Run) -> Iterator[Claim]:
    hero, specs, upgrades = run.hero, run.content.items, run.tables.upgrades
    has_sections = {*hero.bags, "pouch"} == {*hero.upgrades} == {*inventory.SECTIONS, "pouch"}
    yield has_sections, "the inventory has the wrong sections"
    for section, level in hero.upgrades.items():
        yield 1 <= level <= len(upgrades[section].levels), f"the {section} has no level {level}"
    for section, bag in hero.bags.items():
        is_sorted = all(inventory.section_of(specs[item.kind]) == section for item in bag if item)
        yield is_sorted, "an item lies in the wrong section"
    things: list[Item | Loot] = [*inventory.carried(run), *run.scene.loot]
    counts = [*(thing.count for thing in things), *run.state.lost_and_found.values()]
    yield all(count > 0 for count in counts), "there is an empty stack of items"
    yield all(flask.count >= 0 for flask in hero.pouch if flask), "a count is below zero"
    numbers = [thing.id for thing in things] + [body.id for body in (hero, *run.scene.mobs)]
    numbers += [trade.emptied.item for trade in run.scene.trades if trade.emptied]
    yield hero.id == HERO and are_distinct(numbers), "two things share an id"
    yield max(numbers) < run.state.next_id, "an id is one that is yet to be given"
    yield "weapon" in hero.worn, "the hero holds no weapon"
    for slot, item_id in hero.worn.items():
        spec = specs[item.kind] if (item := inventory.find(run, item_id)) else None
        is_worn = spec and not isinstance(spec, Potion) and inventory.slot_of(spec) == slot
        yield is_worn, f"the hero does not carry the {slot} item that he wears"


def _of_trades(run: Run) -> Iterator[Claim]:
    trades = run.scene.trades
    yield not (trades and run.stage), "there is a trade in a stage"
    for trade in trades:
        is_in_a_slot = not trade.emptied or trade.emptied.index >= 0
        yield trade.price >= 0 and trade.count > 0 and is_in_a_slot, "a count is below zero"
    upgraded = Counter(trade.kind for trade in trades if trade.action == "upgrade")
    for section, times in upgraded.items():
        yield times < run.hero.upgrades.get(section, 0), f"the {section} lacks a bought upgrade"


def _of_places(run: Run) -> Iterator[Claim]:
    scene, rooms = run.scene, range(len(run.layout.rooms))
    yield all(it.health > 0 for it in (run.hero, *scene.mobs)), "someone is dead, and still there"
    if scene.stage:
        yield run.content.region_of(scene.stage) == scene.region, "a stage is in the wrong region"
        is_guarded = any(mob.room == rooms[-1] for mob in scene.mobs)
        yield (
            scene.is_cleared or is_guarded or run.state.encounter,
            "the last room is empty, but not cleared",
        )
    else:
        is_calm = not (scene.mobs or scene.threats or run.hero.afflictions)
        yield (
            is_calm and all(shot.blow.source == HERO for shot in scene.shots),
            "there is a fight in a hub",
        )


def of_ground(run: Run) -> Iterator[Claim]:
    scene, floor, rooms = run.scene, run.floor, range(len(run.layout.rooms))
    is_clear = all(floor.tile(body.x, body.y) not in SOLID for body in (run.hero, *scene.mobs))
    yield is_clear, "someone stands inside a wall of this release's map"
    named = [scene.room or 0, *scene.seen, *(mob.room for mob in scene.mobs)]
    named += [chest.room for chest in scene.chests]
    yield all(room in rooms for room in named), "it names a room that this release's map lacks"
    things: list[Loot | Chest | Shot | Shape] = [*scene.loot, *scene.chests, *_shapes(scene)]
    points = [(thing.x, thing.y) for thing in things] + [mob.home for mob in scene.mobs]
    is_on_map = all(0 <= x < floor.width and 0 <= y < floor.height for x, y in points)
    yield is_on_map, "something lies beyond this release's map"
    for stage, opened in run.state.portals.items():
        portals = range(len(run.content.map(run.tables.stages[stage].map).portals))
        yield all(portal in portals for portal in opened), "it names a portal that its map lacks"


def of_bodies(run: Run) -> Iterator[Claim]:
    hero, mobs = run.hero, run.scene.mobs
    yield 0 <= hero.aim < AIMS, "the hero faces in no direction"
    yield min(hero.gold, hero.xp, run.state.tick) >= 0, "a count is below zero"
    if charge := hero.charge:
        yield charge.since <= run.state.tick < charge.full, "a charge is out of its time"
    for body in (hero, *mobs):
        for debuff, it in body.afflictions.items():
            levels = run.tables.debuffs[debuff].levels
            yield 1 <= it.level <= len(levels), f"{debuff} has no level {it.level}"
    for mob in mobs:
        yield 0 <= mob.phase < len(run.stats(mob).phases), "a mob is in a phase that it lacks"
        yield length(mob.vx, mob.vy) <= FARTHEST, "a mob is impossibly fast"
    for slide in filter(None, [hero.dodge, hero.push, *(mob.push for mob in mobs)]):
        yield _is_direction(slide.dx, slide.dy) and slide.step >= 0, "a push has no direction"
    yield not hero.dodge or hero.dodge.step <= FARTHEST, "the hero is impossibly fast"


def of_attacks(run: Run) -> Iterator[Claim]:
    scene, threats = run.scene, _threats(run.scene)
    for mob in scene.mobs:
        if mob.mode in ("winding", "charging"):
            yield mob.threat, "a mob is attacking with nothing"
    for threat in threats:
        yield threat.shapes and threat.since < threat.strikes, "an attack is not shown"
        yield run.content.moves[threat.move].fits(threat.shapes), "a charge has no lane"
    for mob in scene.mobs:
        if mob.threat and mob.mode == "charging":
            yield run.content.moves[mob.threat.move].has_charge, "a charge has no lane"
    for shape in _shapes(scene):
        is_aimed = isinstance(shape, Circle) or _is_direction(shape.dx, shape.dy)
        sizes = (shape.radius, abs(shape.length) if isinstance(shape, Lane) else 0)
        yield is_aimed and all(0 <= size <= FARTHEST for size in sizes), "an attack is misshapen"
    for blow in [shot.blow for shot in scene.shots] + [threat.blow for threat in threats]:
        most = len(run.tables.debuffs[blow.debuff].levels) if blow.debuff else blow.level
        yield 0 <= blow.level <= most, f"{blow.debuff} has no level {blow.level}"
        yield min(blow.damage, blow.push_force) >= 0, "an attack's force is below zero"


def _threats(scene: Scene) -> list[Threat]:
    return scene.threats + [mob.threat for mob in scene.mobs if mob.threat]


def _shapes(scene: Scene) -> list[Shot | Shape]:
    return [*scene.shots, *(shape for threat in _threats(scene) for shape in threat.shapes)]


def _is_direction(dx: float, dy: float) -> bool:
    return 0.99 < length(dx, dy) < 1.01
