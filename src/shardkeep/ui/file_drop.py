"""Opens a mod, a replay or a world that is dropped on the window."""

from functools import partial
from pathlib import Path

from shardkeep.campaigns import new_game
from shardkeep.engine.errors import BadFile
from shardkeep.storage.identify import identify
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.enabled_mods import with_mods
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.navigation import begin_or_continue
from shardkeep.ui.toolkit.screen import Ui


def open_file(ui: Ui, path: Path) -> None:
    """Open a dropped file. A game in progress is saved first, and goes on if the file is bad."""
    kind = identify(path)
    if kind == "mod":
        from shardkeep.ui.menus.mods import add_mod

        add_mod(ui, path)
    elif kind == "replay":
        from shardkeep.ui.replays.list_screen import load_replay, watch_replay

        if playback := load_replay(ui, path):
            leave_safely(ui, partial(watch_replay, ui, playback))
    else:
        with_mods(ui, "loop", partial(_open_world, ui, path))


def _open_world(ui: Ui, path: Path, mods: list[Path]) -> None:
    try:
        game = new_game("loop", mods=mods, world=path)
    except BadFile as fault:
        tell(ui, "This world does not load", [str(fault)])
        return

    def switch() -> None:
        ui.go_home()
        begin_or_continue(ui, game)

    leave_safely(ui, switch)
