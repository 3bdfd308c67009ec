"""Realms' entry in the register of screens, and the window that its card opens."""

from functools import partial

from shardkeep.campaigns.realms.loading import NAME
from shardkeep.ui.art import palette
from shardkeep.ui.fronts import Front
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.modded import mods_on
from shardkeep.ui.navigation import offer_new_game, resume_game, saved_games
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.toolkit.screen import Ui

TITLE = "The stolen realms"
PREMISE = (
    "The Keeper stole three realms and set a warden over each. Walk, aim and dodge your way "
    "through them, on Normal, then Hard, then Nightmare."
)


def _lobby(ui: Ui) -> Dialog:
    def begin() -> None:
        offer_new_game(ui, NAME)

    save = next((save for save in saved_games(ui) if save.setup.campaign == NAME), None)
    if save is None:
        choices = [Choice("Begin", begin, palette.LEAF), Choice("Back")]
        return Dialog(ui, TITLE, [PREMISE, *mods_on(ui)], choices)
    resume = Choice("Continue", partial(resume_game, ui, save), palette.LEAF)
    choices = [resume, Choice("New game", begin), Choice("Back")]
    return Dialog(ui, TITLE, [save.caption, *mods_on(ui)], choices)


FRONT = Front(_lobby, PlayScreen)
