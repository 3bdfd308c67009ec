"""Saga as a campaign: its bots, and how its games begin and resume."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from shardkeep.campaigns.loop.state import Hero as RoadHero
from shardkeep.campaigns.loop.state import State as RoadState
from shardkeep.campaigns.loop.state import hundredths
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import Campaign, WorldChoice
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.save_checks import check_claims, check_ids
from shardkeep.engine.errors import BadSetup, shown, unknown
from shardkeep.engine.formats.save import Setup
from shardkeep.saga.bots.baselines import IdleBot, RandomBot
from shardkeep.saga.bots.smart import SmartBot
from shardkeep.saga.checks import saves
from shardkeep.saga.combat.stats import refresh_hero
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.loading import NAME, saga_content
from shardkeep.saga.fields.road import hold_weapon
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import acts, offers
from shardkeep.saga.rules.land import generate_land
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Fighter, Held, Hero, State
from shardkeep.text import tr, tr_later

STANDARD, TWISTED = MODES = ("standard", "twisted")  # the daily run is twisted
TWISTS = 2


class SagaCampaign(Campaign[Content, SagaGame]):
    name, game_type = NAME, SagaGame
    bots = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
    max_steps, runs, choices = 300_000, 8, ("hero", "rank")

    def load(self, mods: Sequence[Mod]) -> Content:
        return saga_content(mods)

    def modes(self, content: Content) -> Collection[str]:
        return MODES

    def pickable(self, content: Content) -> dict[str, list[str]]:
        return {"relic": list(content.tables.relics), "card": list(content.tables.cards)}

    def begin(self, setup: Setup, content: Content, world: WorldChoice) -> SagaGame:
        (kind, rank), rules, dice = _chosen(setup, content), content.tables.rules, Dice(setup.seed)
        spec, health = content.tables.heroes[kind], rules.hero.health
        hero = Hero(
            kind, Held(spec.weapon), rules.hero.gold, vigour=spec.vigour, relics=[Held(spec.relic)]
        )
        road = RoadState(RoadHero(hundredths(health)))
        state = State(hero, rank, generate_land(dice, rules.day), road, agenda=["dawn"])
        state.fighters[HERO] = Fighter(kind, health)
        if setup.mode == TWISTED:
            twists = dict.fromkeys(content.tables.twists, 1)
            state.twists = offers.draw(Run(content, state, dice), twists, TWISTS)
        setup = replace(setup, choices={"hero": kind, "rank": rank})
        game = SagaGame(setup, Run(content, state, dice))
        hold_weapon(game.run)
        refresh_hero(game.run)
        acts.proceed(game.run)
        return game

    def begin_encounter(self, setup: Setup, content: Content, encounter: object) -> SagaGame:
        raise BadSetup("Saga has no encounters of its own")

    def restore(
        self, setup: Setup, content: Content, state: State, dice: Dice, source: str
    ) -> SagaGame:
        check_ids(saves.ids(state, content), source)
        check_claims(saves.first_claims(setup, state, content), source)
        game = SagaGame(setup, Run(content, state, dice))
        check_ids(saves.gate_ids(game.run), source)
        check_claims(saves.claims(game.run), source)
        return game


def _chosen(setup: Setup, content: Content) -> tuple[str, int]:
    heroes, ranks = content.tables.heroes, len(content.tables.ranks)
    hero, rank = setup.choices.get("hero", next(iter(heroes))), setup.choices.get("rank", 0)
    if not isinstance(hero, str) or hero not in heroes:
        raise BadSetup(unknown("hero", hero, heroes))
    if type(rank) is not int or not 0 <= rank <= ranks:
        cause = tr_later("a rank is a whole number from 0 to {most}, not {given}")
        raise BadSetup(tr(cause, most=ranks, given=shown(rank)))
    return hero, rank


CAMPAIGN = SagaCampaign()
