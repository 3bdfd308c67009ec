"""The way to the tools."""

from functools import partial

from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.menus.mods import ModsScreen
from shardkeep.ui.menus.submenu import Submenu, SubmenuEntry
from shardkeep.ui.replays.list_screen import ReplaysScreen


class WorkshopScreen(Submenu):
    title = "Workshop"

    def entries(self) -> list[SubmenuEntry]:
        ui = self.ui
        return [
            SubmenuEntry("Replays", "Watch any run again", "hourglass", partial(ReplaysScreen, ui)),
            SubmenuEntry(
                "Mods", "Change the creatures and the numbers", "gear", partial(ModsScreen, ui)
            ),
            SubmenuEntry(
                "World editor", "Draw a road for Loop", "scroll", partial(EditorScreen, ui)
            ),
        ]
