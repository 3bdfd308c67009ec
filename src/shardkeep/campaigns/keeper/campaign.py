"""Keeper as a campaign: its bots, and how its games begin and resume."""

from collections.abc import Collection, Sequence
from typing import Any

from shardkeep.campaigns.keeper.bots.baselines import IdleBot, RandomBot
from shardkeep.campaigns.keeper.bots.smart import SmartBot
from shardkeep.campaigns.keeper.checks import saves
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.loading import NAME, keeper_content
from shardkeep.campaigns.keeper.encounter import EncounterGame, begin_encounter
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.migrations import killer_ids
from shardkeep.campaigns.keeper.rules.stages import move_to_next_location
from shardkeep.campaigns.keeper.rules.stats import refresh_loadout
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import State
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import Campaign, WorldChoice
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.save_checks import check_claims, check_ids
from shardkeep.engine.formats.save import Setup


class KeeperCampaign(Campaign[Content, KeeperGame]):
    name, game_type = NAME, KeeperGame
    bots = {"idle": IdleBot, "random": RandomBot, "smart": SmartBot}
    max_steps = 10_000

    def load(self, mods: Sequence[Mod]) -> Content:
        return keeper_content(mods)

    def modes(self, content: Content) -> Collection[str]:
        return content.tables.modes

    def defeat_ids(self, names: Collection[str]) -> dict[str, str]:
        return killer_ids(names, self.load([]))

    def begin(self, setup: Setup, content: Content, world: WorldChoice) -> KeeperGame:
        run = Run(content, setup.mode, State("", content.tables.rules.hero.coins), Dice(setup.seed))
        move_to_next_location(run)
        return KeeperGame(setup, run)

    def begin_encounter(self, setup: Setup, content: Content, encounter: Any) -> EncounterGame:
        return begin_encounter(setup, content, encounter)

    def restore(
        self, setup: Setup, content: Content, state: State, dice: Dice, source: str
    ) -> KeeperGame:
        run = Run(content, setup.mode, state, dice)
        check_ids(saves.ids(run), source)
        check_claims(saves.claims(state), source)
        refresh_loadout(run)
        return EncounterGame(setup, run) if state.encounter else KeeperGame(setup, run)


CAMPAIGN = KeeperCampaign()
