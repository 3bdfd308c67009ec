"""The screens that Keeper offers to the rest of the window."""

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.keeper.play import PlayScreen
from shardkeep.ui.keeper.screens.ending import EndScreen
from shardkeep.ui.keeper.screens.lobby import KeeperLobby


def _ending_lesson(game: KeeperGame) -> str:
    return f"keeper.ending.{game.setup.seed}.{game.state.tally.turns}"


CAMPAIGN_UI = CampaignUi(KeeperLobby.at_saves, PlayScreen, EndScreen, _ending_lesson)
