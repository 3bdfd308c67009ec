"""The Workshop menu: replays, mods and the world editor."""

from functools import partial

from shardkeep.text import tr, tr_later
from shardkeep.ui.loop.editor.screen import EditorScreen
from shardkeep.ui.menus.mods import ModsScreen
from shardkeep.ui.menus.submenu import Submenu, SubmenuEntry
from shardkeep.ui.replays.list_screen import ReplaysScreen


class WorkshopScreen(Submenu):
    title = tr_later("Workshop")

    def entries(self) -> list[SubmenuEntry]:
        ui = self.ui
        return [
            SubmenuEntry(
                tr("Replays"), tr("Watch any run again"), "hourglass", partial(ReplaysScreen, ui)
            ),
            SubmenuEntry(
                tr("Mods"),
                tr("Change the creatures and the numbers"),
                "gear",
                partial(ModsScreen, ui),
            ),
            SubmenuEntry(
                tr("World editor"), tr("Draw a road for Loop"), "scroll", partial(EditorScreen, ui)
            ),
        ]
