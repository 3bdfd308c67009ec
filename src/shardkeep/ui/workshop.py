"""The way to the tools."""

from functools import partial

from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.menus.mods import ModsScreen
from shardkeep.ui.menus.submenu import Door, Hub
from shardkeep.ui.replays.list_screen import ReplaysScreen


class WorkshopScreen(Hub):
    title = "Workshop"

    def doors(self) -> list[Door]:
        ui = self.ui
        return [
            Door("Replays", "Watch any run again", "hourglass", partial(ReplaysScreen, ui)),
            Door("Mods", "Change the creatures and the numbers", "gear", partial(ModsScreen, ui)),
            Door("World editor", "Draw a road for Loop", "scroll", partial(EditorScreen, ui)),
        ]
