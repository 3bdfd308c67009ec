"""Starts a game of Realms, or resumes a saved one."""

from shardkeep.campaigns.realms import vetting
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.loading import NAME, realms_content
from shardkeep.campaigns.realms.rules import bags, shops
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.layout import START
from shardkeep.campaigns.realms.specs import Potion
from shardkeep.campaigns.realms.state import HERO, Flask, Hero, Scene, State
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.content import table_source
from shardkeep.engine.dice import Dice
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Setup, Snapshot
from shardkeep.engine.starting import find_mode, unpack
from shardkeep.engine.vetting import check_claims, check_ids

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
    check_ids([(snapshot.setup.mode, MODES), *vetting.ids(content, state)], source)
    check_claims(vetting.first_claims(state), source)
    run = Run(content, state, dice)
    check_claims(vetting.claims(run), source)
    for mob in run.scene.mobs:  # its stage may have been rebalanced since the save
        mob.health = min(mob.health, run.breed(mob).max_health)
    return RealmsGame(snapshot.setup, run)
