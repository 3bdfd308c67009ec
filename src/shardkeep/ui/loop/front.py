"""Loop's entry in the register of screens."""

from contextlib import suppress

from shardkeep.campaigns.loop.loading import loop_content
from shardkeep.engine.game import Bot
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.disk import WriteFailed
from shardkeep.storage.world_files import shelve
from shardkeep.ui.fronts import Front
from shardkeep.ui.loop.picker import WorldPicker
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.loop.shelved import shelved_as
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Ui


def _play(ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> PlayScreen:
    setup = playthrough.game.setup
    if playthrough.is_kept and not setup.mods and setup.world_id not in loop_content().worlds:
        if not shelved_as(setup.world_id, loop_content()):  # as one from the editor already is
            with suppress(WriteFailed):  # the autosave meets the same disk, and reports it
                shelve(setup)
    return PlayScreen(ui, playthrough, bot, leave)


FRONT = Front(WorldPicker.at_saves, _play)
