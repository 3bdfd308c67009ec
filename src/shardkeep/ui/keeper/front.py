"""Keeper's entry in the register of screens, and the window that its card opens."""

from functools import partial

from shardkeep.campaigns.keeper.loading import NAME, keeper_content
from shardkeep.ui.art import palette
from shardkeep.ui.fronts import Front
from shardkeep.ui.keeper.play import PlayScreen
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.modded import mods_on, working_mods
from shardkeep.ui.navigation import offer_new_game, resume_game, saved_games
from shardkeep.ui.toolkit.screen import Ui

TITLE = "The Keeper's stair"


def _lobby(ui: Ui) -> Dialog:
    save = next((save for save in saved_games(ui) if save.setup.campaign == NAME), None)
    if save is None:
        return _choice_of_mode(ui)
    choices = [
        Choice("Continue", partial(resume_game, ui, save), palette.LEAF),
        Choice("New game", lambda: ui.open(_choice_of_mode(ui))),
        Choice("Back"),
    ]
    return Dialog(ui, TITLE, [f"{save.caption}  ·  {save.setup.mode.title()}"], choices)


def _choice_of_mode(ui: Ui) -> Dialog:
    modes = keeper_content(working_mods(ui, NAME)).tables.modes

    def begin(mode: str) -> None:
        offer_new_game(ui, NAME, mode=mode)

    lines = ["Six bosses hold the shards that open his door. How will you climb?"]
    lines += [f"{mode.name}: {mode.about}" for mode in modes.values()]
    choices = [
        Choice(mode.name, partial(begin, kind), palette.PLUM if index else palette.LEAF)
        for index, (kind, mode) in enumerate(modes.items())
    ]
    return Dialog(ui, TITLE, lines + mods_on(ui), [*choices, Choice("Back")])


FRONT = Front(_lobby, PlayScreen)
