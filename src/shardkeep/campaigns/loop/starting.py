"""Starts a game of Loop, or resumes a saved one."""

from msgspec.structs import replace

from shardkeep.campaigns.loop import vetting
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.loading import NAME, loop_content
from shardkeep.campaigns.loop.rules.building import raise_building
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.specs import Content
from shardkeep.campaigns.loop.state import Hero, Item, State, hundredths
from shardkeep.campaigns.loop.worlds.atlas import built_in_world, find_world
from shardkeep.campaigns.loop.worlds.reader import parse_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.dice import Dice
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Setup, Snapshot
from shardkeep.engine.starting import find_mode, unpack
from shardkeep.engine.vetting import check_claims, check_ids

TRIAL_ID = "trial"


def start(seed: int, mode: str | None, choice: WorldChoice, mods: list[Mod]) -> LoopGame:
    """L3 and L35."""
    content = loop_content(mods)
    mode = find_mode(mode, content.modes)
    world_id, (world, notes) = find_world(choice, seed, content, mods)
    mods = [replace(mod, worlds={}) for mod in mods]
    setup = Setup(NAME, seed, mode, world_id, world.standard_form(), mods)
    return LoopGame(setup, _first_moment(content, world, mode, seed), notes)


def start_trial(world: World, content: Content, seed: int = 0) -> LoopGame:
    """A game on a world that has no file yet."""
    mode = find_mode(None, content.modes)
    setup = Setup(NAME, seed, mode, TRIAL_ID, world.standard_form(), [])
    return LoopGame(setup, _first_moment(content, world, mode, seed))


def start_again(game: LoopGame, seed: int) -> LoopGame:
    """As `start` would with another seed, but without reading the mods or a world file again."""
    setup, content, world = replace(game.setup, seed=seed), game.run.content, game.run.world
    if (built_in := content.worlds.get(setup.world_id)) and built_in.generated:
        world = built_in_world(setup.world_id, seed, content)
        setup = replace(setup, world=world.standard_form())
    return LoopGame(setup, _first_moment(content, world, setup.mode, seed), game.notes)


def _first_moment(content: Content, world: World, mode: str, seed: int) -> Run:
    hero = Hero(hundredths(content.rules.hero.health))
    run = Run(content, world, mode, State(hero), Dice(seed))
    for kind in content.rules.hero.wearing:
        if slot := content.items[kind].slot:
            hero.worn[slot] = Item(run.new_id(), kind)
    for kind, cell in world.buildings:
        raise_building(run, kind, cell)
    return run


def resume(snapshot: Snapshot, source: str) -> LoopGame:
    setup = snapshot.setup
    content, state, dice = unpack(snapshot, source, loop_content, State)
    world = parse_world(setup.world, source, content).world
    check_ids(((setup.mode, content.modes), *vetting.ids(state, content)), source)
    check_claims(vetting.claims(state, world, content), source)
    return LoopGame(setup, Run(content, world, setup.mode, state, dice))
