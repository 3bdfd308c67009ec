"""The screens that Saga offers to the rest of the window."""

from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.saga.play import PlayScreen
from shardkeep.ui.saga.screens.ending import EndScreen
from shardkeep.ui.saga.screens.lobby import SagaLobby

CAMPAIGN_UI = CampaignUi(SagaLobby.at_saves, PlayScreen, EndScreen)
