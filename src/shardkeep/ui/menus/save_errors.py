"""Tells the player of trouble with saves: one that cannot be written, or one that does not open."""

from functools import partial

from shardkeep.storage.saves import Save, list_saves
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Ui


class _SaveFailedDialog(Dialog):
    """Each failed attempt replaces the last one's."""


def leave_safely(ui: Ui, leave: Action) -> None:
    """Save, and then call `leave`. If saving fails, the player decides."""
    problems = [problem for screen in ui.screens if (problem := screen.unsaved())]
    if ui.news and not problems:  # or quitting would close the window on it
        title, lines = ui.news.pop()
        go_on = Choice(tr("OK"), partial(leave_safely, ui, leave), palette.LEAF)
        ui.open(Dialog(ui, title, lines, [go_on]))
        return
    if not problems:
        leave()
        return
    top = ui.screens[-1]
    if isinstance(top, _SaveFailedDialog):
        ui.close(top)
    lines = [
        *problems,
        tr("If you leave now, you lose what you have done since the last good save."),
    ]
    choices = [
        Choice(tr("Try again"), partial(leave_safely, ui, leave), palette.LEAF),
        Choice(tr("Leave anyway"), leave, palette.RED),
        Choice(tr("Stay")),
    ]
    ui.open(_SaveFailedDialog(ui, tr("Saving failed"), lines, choices))


def saved_games(ui: Ui) -> list[Save]:
    """The saves, most recent first. The player is told of any that do not open."""
    saves, faults = list_saves()
    ui.report(tr("A save does not open"), faults)
    return saves
