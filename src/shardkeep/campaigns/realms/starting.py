"""Starts a game of Realms, or resumes a saved one."""

from collections.abc import Collection, Iterator

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.loading import NAME, Content, realms_content
from shardkeep.campaigns.realms.rules import bags, shops
from shardkeep.campaigns.realms.rules.peopling import ITEM_CHEST
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.floor import SOLID
from shardkeep.campaigns.realms.space.layout import START
from shardkeep.campaigns.realms.specs import Potion
from shardkeep.campaigns.realms.state import HERO, Flask, Hero, Scene, State
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.content import table_source
from shardkeep.engine.dice import Dice
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Setup, Snapshot
from shardkeep.engine.starting import check_ids, find_mode, unpack

MODES = ("standard",)


def start(seed: int, mode: str | None, world: WorldChoice, mods: list[Mod]) -> RealmsGame:
    """R1."""
    if world is not None:
        raise BadSetup("Realms has no worlds; they belong to Loop")
    setup, content = Setup(NAME, seed, find_mode(mode, MODES), mods=mods), realms_content(mods)
    rules, region = content.tables.rules.hero, next(iter(content.tables.regions))
    (x, y), level = content.hub(region).spots(START)[0], content.levels[rules.level - 1]
    hero = Hero(
        id=HERO,
        x=x,
        y=y,
        health=level.max_health,
        level=rules.level,
        xp=level.xp_total,
        gold=rules.gold,
        bags={section: [] for section in bags.SECTIONS},
        pouch=[Flask(rules.pouch, rules.pouch_count)],
        upgrades=dict.fromkeys((*bags.SECTIONS, "pouch"), 1),
    )
    run = Run(content, State(hero, Scene(region, room=0, seen=[0])), Dice(seed))
    shops.fit_slots(run)
    for index, kind in enumerate(rules.equipped + rules.carried):
        if not bags.room_for(run, kind):
            cause = "the hero starts with more than his inventory holds"
            raise BadFile(table_source(mods, NAME, "rules"), cause, "hero.carried")
        item, spec = bags.store(run, kind), content.items[kind]
        if index < len(rules.equipped) and not isinstance(spec, Potion):
            hero.worn[bags.slot_of(spec)] = item.id
    return RealmsGame(setup, run)


def resume(snapshot: Snapshot, source: str) -> RealmsGame:
    content, state, dice = unpack(snapshot, source, realms_content, State)
    check_ids([(snapshot.setup.mode, MODES), *_ids(content, state)], source)
    run = Run(content, state, dice)
    if fault := _misfit(run):
        raise BadFile(source, fault, "state")
    return RealmsGame(snapshot.setup, run)


def _misfit(run: Run) -> str | None:
    """What is out of place in a state, as when a map has been redrawn without a migration."""
    hero, scene = run.hero, run.scene
    weapon = bags.find(run, hero.worn.get("weapon", HERO))
    if weapon is None or weapon.kind not in run.tables.weapons:
        return "the hero holds no weapon"
    if scene.mobs and not run.stage:
        return "there are mobs in a hub"
    if any(run.floor.tile(body.x, body.y) in SOLID for body in (hero, *scene.mobs)):
        return "someone stands inside a wall of this release's map"
    rooms = [scene.room or 0, *scene.seen, *(thing.room for thing in scene.mobs)]
    is_lost = any(room not in range(len(run.layout.rooms)) for room in rooms)
    return "it names a room that this release's map lacks" if is_lost else None


def _ids(content: Content, state: State) -> Iterator[tuple[str, Collection[str]]]:
    """Each content id in the state, with the table that must hold it."""
    tables, hero, scene = content.tables, state.hero, state.scene
    yield scene.region, tables.regions
    yield str(hero.level), tables.levels
    for stage in filter(None, [scene.stage, *state.portals, *state.tally.clears]):
        yield stage, tables.stages
    for bag in hero.bags.values():
        yield from ((item.kind, content.items) for item in bag if item)
    yield from ((flask.kind, tables.potions) for flask in hero.pouch if flask)
    yield from ((buff.potion, tables.potions) for buff in hero.buffs.values())
    yield from ((loot.kind, content.items) for loot in scene.loot)
    yield from ((chest.kind, [ITEM_CHEST, *tables.chests]) for chest in scene.chests)
    for mob in scene.mobs:
        yield mob.kind, tables.mobs
        yield from ((elite, tables.elites) for elite in filter(None, [mob.elite]))
        yield from ((kind, content.items) for kind in filter(None, [mob.carries]))
    for threat in filter(None, [*scene.threats, *(mob.threat for mob in scene.mobs)]):
        yield threat.move, tables.moves
