"""Registers Realms' lobby, playing screen and ending with the window."""

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.realms.screens.ending import ending_screen
from shardkeep.ui.realms.screens.lobby import RealmsLobby


def _ending_lesson(game: RealmsGame) -> str:
    ended = game.state.victory or game.state
    return f"realms.ending.{game.setup.seed}.{ended.tick}"


CAMPAIGN_UI = CampaignUi(RealmsLobby.at_saves, PlayScreen, ending_screen, _ending_lesson)
