"""Finds each campaign's screens, loading them on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from shardkeep.engine.formats.save import Setup
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen, Ui

if TYPE_CHECKING:  # these are kept off the title screen's start-up path
    from shardkeep.ui.play.host import Host
    from shardkeep.ui.play.screen import GameScreen


class CampaignUi(NamedTuple):
    lobby: Callable[[Ui], Screen]  # what the campaign's card on the title screen opens
    play: Callable[["Host"], "GameScreen"]
    ending: Callable[[Any, Action], Screen]  # from the play context, and the action that leaves
    ending_lesson: Callable[[Any], str] | None = None  # the lesson that marks an ending as seen
    keep_world: Callable[[Setup], None] = lambda _: None  # called when the player's own run opens
    # From the window and the session, more for the pause menu: names, labels and actions.
    menu_entries: Callable[[Ui, Any], dict[str, tuple[str, Action]]] = lambda ui, session: {}


def find_campaign_ui(campaign: str) -> CampaignUi:
    screens: CampaignUi = import_module(f"shardkeep.ui.{campaign}.campaign_ui").CAMPAIGN_UI
    return screens
