"""Keeper's lobby: its modes, and how far up the stair each saved game has come."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.campaigns.keeper.content.loading import NAME, keeper_content
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.engine.core.game import Game
from shardkeep.engine.formats.save import Summary
from shardkeep.text import DOT, tr, tr_count, tr_later
from shardkeep.ui.art.rig import HERO_GEAR
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.lobby.modes import Mode, ModeLobby
from shardkeep.ui.lobby.save_card import Pip, Progress, pose
from shardkeep.ui.menus.enabled_mods import working_mods
from shardkeep.ui.toolkit.canvas import Canvas

VISTA, FOES = "cherry_blossoms", ("goblin", "minotaur", "demon_lord")
GROUND = 0.88  # where feet stand, as a share of a picture's height


class KeeperLobby(ModeLobby):
    campaign = NAME
    premise = tr_later(
        "Six bosses hold the shards that open the Keeper's door. Climb, fight and climb on."
    )

    def modes(self) -> list[Mode]:
        modes = keeper_content(working_mods(self.ui, NAME)).tables.modes
        return [Mode(kind, mode.name, mode.about) for kind, mode in modes.items()]

    def draw_vista(self, canvas: Canvas, box: FRect) -> None:
        canvas.put(location_scene(canvas, VISTA, box.size), box.topleft, "topleft")
        ground = box.top + box.h * GROUND
        pose(canvas, "hero", (box.left + box.w * 0.2, ground), box.h * 0.5, Look(HERO_GEAR))
        for index, foe in enumerate(FOES):
            x, size = box.left + box.w * (0.48 + 0.18 * index), box.h * (0.4 + 0.15 * index)
            pose(canvas, foe, (x, ground), size, Look(flipped=True))

    def progress(self, game: Game) -> Progress:
        assert isinstance(game, KeeperGame)
        state, tables = game.state, game.run.tables
        location = state.battle.location if state.battle else state.location
        held = tr_count(
            "{done} of {count} shard",
            "{done} of {count} shards",
            len(tables.shards),
            done=len(state.shards),
        )
        status = tr("the Keeper is beaten") if game.outcome else held
        return Progress(
            tr("Stage {stage}", stage=state.stage) + DOT + tables.locations[location].name,
            tr("Level {level}", level=state.level) + DOT + status,
            [Pip(shard, shard in state.shards) for shard in tables.shards],
            partial(_paint, location),
        )

    def best(self, results: Sequence[Summary]) -> str:
        fewest = min(result.count("battles") for result in results)
        return tr_count("Won in {count} battle", "Won in {count} battles", fewest)


def _paint(location: str, canvas: Canvas) -> None:
    area = canvas.area
    canvas.put(location_scene(canvas, location, area.size), (0, 0), "topleft")
    pose(canvas, "hero", (area.centerx, area.h * GROUND), area.h * 0.66, Look(HERO_GEAR))
