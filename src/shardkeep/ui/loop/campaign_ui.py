"""Loop's lobby, playing screen and ending, as the rest of the window finds them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from shardkeep.campaigns import chosen_seed
from shardkeep.campaigns.loop.content.loading import NAME, loop_content
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.engine.formats.save import Setup
from shardkeep.playthrough.history import begin_again
from shardkeep.playthrough.session import Session
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.saved_worlds import store_world
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.campaign_ui import CampaignUi
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.screens.ending import EndScreen, Exit
from shardkeep.ui.loop.screens.lobby import LoopLobby
from shardkeep.ui.loop.screens.world_list import files_holding
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.navigation import begin_game, offer_new_game
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Ui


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
    if context.game.outcome == "won" and (world := _next_world(context)):
        go_on = partial(leave_for, partial(offer_new_game, ui, NAME, world, setup.mode))
        name = built_in_world(world, 0, context.run.content).name
        exits.insert(0, Exit("next_world", tr("Next world"), go_on, name))
    screen = EndScreen(context, exits, leave)
    return screen


def _next_world(context: LoopContext) -> str | None:
    """The built-in world that follows this one in the lobby."""
    return dict(pairwise(context.run.content.worlds)).get(context.game.setup.world_id)


def _menu_entries(ui: Ui, session: Session) -> dict[str, tuple[str, Action]]:
    if not session.is_kept or session.game.setup.encounter:
        return {}
    return {"restart": (tr("Restart"), partial(_offer_restart, ui, session.game.setup))}


def _offer_restart(ui: Ui, setup: Setup) -> None:
    def restart(seed: int) -> None:
        ui.go_home()
        begin_game(ui, begin_again(replace(setup, seed=seed)))

    def choice(label: str, seed: int, colour: str) -> Choice:
        return Choice(label, partial(leave_safely, ui, partial(restart, seed)), colour)

    lines = [
        tr("Begin this world again, with the same luck or with new."),
        tr("This run stays saved. You can go on with it from Loop's saved games."),
    ]
    choices = [
        choice(tr("New seed"), chosen_seed(None), palette.LEAF),
        choice(tr("Same seed"), setup.seed, palette.BUTTON),
        Choice(tr("Cancel")),
    ]
    ui.open(Dialog(ui, tr("Restart"), lines, choices))


def _keep_world(setup: Setup) -> None:
    """Add a world from a file to the lobby's list, unless it is there already."""
    if not setup.mods and setup.world_id not in loop_content().worlds:
        if not files_holding(setup.world_id, loop_content()):
            with suppress(WriteFailed):  # the autosave meets the same disk, and reports it
                store_world(setup)


CAMPAIGN_UI = CampaignUi(
    LoopLobby.at_saves, PlayScreen, _ending, keep_world=_keep_world, menu_entries=_menu_entries
)
