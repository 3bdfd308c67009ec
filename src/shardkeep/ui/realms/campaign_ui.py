"""Realms' entry in the register of screens."""

from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.realms.screens.ending import EndScreen
from shardkeep.ui.realms.screens.lobby import RealmsLobby


def _ending_lesson(game: RealmsGame) -> str:
    assert game.state.victory
    return f"realms.ending.{game.setup.seed}.{game.state.victory.tick}"


CAMPAIGN_UI = CampaignUi(RealmsLobby.at_saves, PlayScreen, EndScreen, _ending_lesson)
