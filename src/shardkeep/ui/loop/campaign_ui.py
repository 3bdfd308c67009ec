"""Loop's lobby, playing screen and ending, as the rest of the window finds them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.engine.formats.save import Setup
from shardkeep.playthrough.history import begin_again
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.saved_worlds import store_world
from shardkeep.text import tr
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.screens.ending import EndScreen, Exit
from shardkeep.ui.loop.screens.lobby import LoopLobby
from shardkeep.ui.loop.screens.world_list import files_holding
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.toolkit.controls import Action


def _ending(context: LoopContext, leave: Action) -> EndScreen:
    ui, setup = context.ui, context.game.setup

    def leave_for(action: Callable[[], None]) -> None:
        leave()
        if screen not in ui.screens:  # or else saving failed, and the player is being asked
            action()

    again = partial(leave_for, lambda: begin_game(ui, begin_again(setup)))
    label = tr("Play again") if context.game.outcome == "won" else tr("Try again")
    exits = [
        Exit("main_menu", tr("Main menu"), leave),
        Exit("again", label, again, tr("The same world, mode and seed.")),
        Exit("worlds", tr("Choose a world"), partial(leave_for, lambda: ui.open(LoopLobby(ui)))),
    ]
    screen = EndScreen(context, exits)
    return screen


def _keep_world(setup: Setup) -> None:
    """Add a world from a file to the lobby's list, unless it is there already."""
    if not setup.mods and setup.world_id not in loop_content().worlds:
        if not files_holding(setup.world_id, loop_content()):
            with suppress(WriteFailed):  # the autosave meets the same disk, and reports it
                store_world(setup)


CAMPAIGN_UI = CampaignUi(LoopLobby.at_saves, PlayScreen, _ending, keep_world=_keep_world)
