"""Tells the player of trouble with saves: one that cannot be written, or one that does not open."""

from functools import partial

from shardkeep.storage.saves import Save, list_saves
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Ui

TITLE = "Saving failed"


def leave_safely(ui: Ui, leave: Action) -> None:
    problems = [problem for screen in ui.screens if (problem := screen.unsaved())]
    if ui.news and not problems:  # or quitting would close the window on it
        title, lines = ui.news.pop()
        go_on = Choice("OK", partial(leave_safely, ui, leave), palette.LEAF)
        ui.open(Dialog(ui, title, lines, [go_on]))
        return
    if not problems:
        leave()
        return
    top = ui.screens[-1]
    if isinstance(top, Dialog) and top.title == TITLE:
        ui.close(top)
    lines = [*problems, "If you leave now, you lose what you have done since the last good save."]
    choices = [
        Choice("Try again", partial(leave_safely, ui, leave), palette.LEAF),
        Choice("Leave anyway", leave, palette.RED),
        Choice("Stay"),
    ]
    ui.open(Dialog(ui, TITLE, lines, choices))


def saved_games(ui: Ui) -> list[Save]:
    """Most recent first. The player is told of any that do not open."""
    saves, faults = list_saves()
    ui.report("A save does not open", faults)
    return saves
