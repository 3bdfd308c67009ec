"""Realms as a campaign: its bots, and how its games begin and resume."""

from collections.abc import Collection, Sequence

from shardkeep.campaigns.realms.bots.baselines import IdleBot, RandomBot
from shardkeep.campaigns.realms.bots.smart import SmartBot
from shardkeep.campaigns.realms.checks import saves
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.loading import NAME, realms_content
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.encounter import RealmsEncounter, set_up
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.migrations import cause_ids
from shardkeep.campaigns.realms.rules import inventory, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.layout import START
from shardkeep.campaigns.realms.state import HERO, Flask, Hero, Scene, State
from shardkeep.engine.content.files import convert
from shardkeep.engine.content.loading import table_source
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import Campaign, WorldChoice
from shardkeep.engine.core.dice import Dice, checked_seed
from shardkeep.engine.core.save_checks import check_claims, check_ids
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.formats.save import Setup
from shardkeep.text import tr

MODES = ("standard",)


class RealmsCampaign(Campaign[Content, RealmsGame]):
    name, game_type = NAME, RealmsGame
    bots = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
    max_steps, runs = 720_000, 4  # steps for 200 minutes

    def load(self, mods: Sequence[Mod]) -> Content:
        return realms_content(mods)

    def modes(self, content: Content) -> Collection[str]:
        return MODES

    def defeat_ids(self, names: Collection[str]) -> dict[str, str]:
        return cause_ids(names, self.load([]))

    def begin(self, setup: Setup, content: Content, world: WorldChoice) -> RealmsGame:
        """The hero stands in the first hub, with his starting kit (R1)."""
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
            bags={section: [] for section in inventory.SECTIONS},
            pouch=[Flask(rules.pouch, rules.pouch_count)],
            upgrades=dict.fromkeys((*inventory.SECTIONS, "pouch"), 1),
        )
        run = Run(content, State(hero, Scene(region, room=0, seen=[0])), Dice(setup.seed))
        shop.fit_slots(run)
        for index, kind in enumerate(rules.equipped + rules.carried):
            if not inventory.room_for(run, kind):
                cause = tr("the hero starts with more than his inventory holds")
                raise BadFile(table_source(setup.mods, NAME, "rules"), cause, "hero.carried")
            item, spec = inventory.store(run, kind), content.items[kind]
            if index < len(rules.equipped) and not isinstance(spec, Potion):
                hero.worn[inventory.slot_of(spec)] = item.id
        return RealmsGame(setup, run)

    def begin_encounter(self, setup: Setup, content: Content, encounter: object) -> RealmsGame:
        checked_seed(setup.seed)
        try:  # a struct checks the types of its fields only when it is converted
            description = convert(setup.encounter, RealmsEncounter, "the encounter")
        except BadFile as fault:
            raise BadSetup(str(fault)) from None
        game = self.begin(setup, content, None)
        set_up(game.run, description)
        return game

    def restore(
        self, setup: Setup, content: Content, state: State, dice: Dice, source: str
    ) -> RealmsGame:
        check_ids(saves.ids(content, state), source)
        check_claims(saves.first_claims(setup, content, state), source)
        run = Run(content, state, dice)
        check_claims(saves.claims(run), source)
        for mob in run.scene.mobs:  # its stage may have been rebalanced since the save
            mob.health = min(mob.health, run.stats(mob).max_health)
        return RealmsGame(setup, run)


CAMPAIGN = RealmsCampaign()
