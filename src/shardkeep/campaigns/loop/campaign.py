"""Loop as a campaign: its bots, and how its games and encounters begin and resume."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from shardkeep.campaigns import built_in_words
from shardkeep.campaigns.loop.bots.baselines import IdleBot, RandomBot
from shardkeep.campaigns.loop.bots.smart import SmartBot
from shardkeep.campaigns.loop.checks import saves
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.loading import NAME, loop_content
from shardkeep.campaigns.loop.encounter import LoopEncounter, arrange, bounded_world
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules.building import place_building
from shardkeep.campaigns.loop.run import Bounds, Run
from shardkeep.campaigns.loop.state import Hero, Item, State, hundredths
from shardkeep.campaigns.loop.worlds.lookup import built_in_world, find_world, foreign_id
from shardkeep.campaigns.loop.worlds.reader import ParsedWorld, parse_world
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.content.files import convert
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import Campaign, WorldChoice
from shardkeep.engine.core.dice import Dice, checked_seed
from shardkeep.engine.core.save_checks import check_claims, check_ids
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.formats.save import Setup

TRIAL_ID = "trial"
ENCOUNTER = "encounter"  # stands for a file's name in errors


class LoopCampaign(Campaign[Content, LoopGame]):
    name, game_type = NAME, LoopGame
    bots = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
    max_steps, has_worlds = 50_000, True

    def load(self, mods: Sequence[Mod]) -> Content:
        return loop_content(mods)

    def modes(self, content: Content) -> Collection[str]:
        return content.modes

    def begin(self, setup: Setup, content: Content, world: WorldChoice) -> LoopGame:
        world_id, (found, notes) = find_world(world, setup.seed, content, setup.mods)
        run = _first_run(content, found, setup.mode, setup.seed)
        return LoopGame(_with_world(setup, world_id, found), run, notes)

    def begin_encounter(self, setup: Setup, content: Content, encounter: Any) -> LoopGame:
        """Start an encounter. Its world has a file's id, so it earns nothing."""
        checked_seed(setup.seed)
        try:
            described = convert(setup.encounter, LoopEncounter, ENCOUNTER)
            world, notes = _encounter_world(described.world, setup, content)
        except BadFile as fault:
            raise BadSetup(str(fault)) from None
        world = bounded_world(described, world, content)
        run = _first_run(content, world, setup.mode, setup.seed, described.bounds)
        arrange(run, described)
        return LoopGame(_with_world(setup, foreign_id(world), world), run, notes)

    def restore(
        self, setup: Setup, content: Content, state: State, dice: Dice, source: str
    ) -> LoopGame:
        world = parse_world(setup.world | built_in_words(setup.world_id), source, content).world
        setup = replace(setup, world=_without_words(setup.world_id, setup.world))
        check_ids(saves.ids(state, content), source)
        check_claims(saves.claims(state, world, content), source)
        bounds = None
        if setup.encounter is not None:
            bounds = convert(setup.encounter, LoopEncounter, source, ENCOUNTER).bounds
        return LoopGame(setup, Run(content, world, setup.mode, state, dice, bounds))


def start_trial(world: World, content: Content, seed: int = 0) -> LoopGame:
    """A game on a world that has no file yet."""
    mode = next(iter(content.modes))
    setup = Setup(NAME, seed, mode, TRIAL_ID, world.standard_form(), [])
    return LoopGame(setup, _first_run(content, world, mode, seed))


def start_again(game: LoopGame, seed: int) -> LoopGame:
    """As `start` would with another seed, but without reading the mods or a world file again."""
    setup, content, world = replace(game.setup, seed=seed), game.run.content, game.run.world
    if (built_in := content.worlds.get(setup.world_id)) and built_in.generated:
        world = built_in_world(setup.world_id, seed, content)
        setup = _with_world(setup, setup.world_id, world)
    return LoopGame(setup, _first_run(content, world, setup.mode, seed), game.notes)


def _with_world(setup: Setup, world_id: str, world: World) -> Setup:
    """The setup takes in the whole world, so the mods' own worlds need not be saved."""
    mods = [replace(mod, worlds={}) for mod in setup.mods]
    form = _without_words(world_id, world.standard_form())
    return replace(setup, world_id=world_id, world=form, mods=mods)


def _without_words(world_id: str, form: dict[str, Any]) -> dict[str, Any]:
    """A world's data, less the name and description if it is built in: its id gives those."""
    return {key: value for key, value in form.items() if key not in built_in_words(world_id)}


def _encounter_world(
    choice: str | dict[str, Any] | None, setup: Setup, content: Content
) -> ParsedWorld:
    """An encounter's world: its own data, or a known id. A name is never taken for a path."""
    if isinstance(choice, dict):
        return parse_world(choice, ENCOUNTER, content)
    known = [*content.worlds, *(name for mod in setup.mods for name in mod.worlds)]
    if choice is not None and choice not in known:
        raise BadSetup(unknown("world", choice, known))
    return find_world(choice, setup.seed, content, setup.mods)[1]


def _first_run(
    content: Content, world: World, mode: str, seed: int, bounds: Bounds | None = None
) -> Run:
    hero = Hero(hundredths(content.rules.hero.health))
    run = Run(content, world, mode, State(hero), Dice(seed), bounds)
    for kind in content.rules.hero.wearing:
        if slot := content.items[kind].slot:
            hero.worn[slot] = Item(run.new_id(), kind)
    for kind, cell in world.buildings:
        place_building(run, kind, cell)
    return run


CAMPAIGN = LoopCampaign()
