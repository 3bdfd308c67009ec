"""Realms' entry in the register of screens, and the window that its card opens."""

from functools import partial

from shardkeep.campaigns import new_game
from shardkeep.campaigns.realms.loading import NAME
from shardkeep.ui.art import palette
from shardkeep.ui.fronts import Front
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.navigation import offer_game, resume_game, saved_games
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.toolkit.screen import Ui

TITLE = "The stolen realms"
PREMISE = (
    "The Keeper stole three realms and set a warden over each. Walk, aim and dodge your way "
    "through them, on Normal, then Hard, then Nightmare."
)


def _lobby(ui: Ui) -> Dialog:
    def begin() -> None:
        offer_game(ui, new_game(NAME))

    save = next((save for save in saved_games(ui) if save.setup.campaign == NAME), None)
    if save is None:
        return Dialog(ui, TITLE, [PREMISE], [Choice("Begin", begin, palette.LEAF), Choice("Back")])
    resume = Choice("Continue", partial(resume_game, ui, save), palette.LEAF)
    return Dialog(ui, TITLE, [save.caption], [resume, Choice("New game", begin), Choice("Back")])


FRONT = Front(_lobby, PlayScreen)
