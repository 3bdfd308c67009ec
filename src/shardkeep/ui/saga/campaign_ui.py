"""The screens that Saga offers to the rest of the window."""

from shardkeep.text import tr
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.play import PlayScreen
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui


def _lobby(ui: Ui) -> Screen:
    return Dialog(ui, tr("Saga"), [], [Choice(tr("OK"))])


def _ending(context: SagaContext, leave: Action) -> Screen:
    return Dialog(context.ui, tr("The end"), [], [Choice(tr("OK"), leave)])


CAMPAIGN_UI = CampaignUi(_lobby, PlayScreen, _ending)
