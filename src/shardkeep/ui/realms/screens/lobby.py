"""Realms' lobby: the three realms, and how much of them each saved game has freed."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.campaign import MODES
from shardkeep.campaigns.realms.content.loading import NAME, realms_content
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text.names import objective_text, stage_title
from shardkeep.engine.core.game import Game
from shardkeep.engine.formats.save import Summary
from shardkeep.text import DOT, tr, tr_count, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.art.scenes import has_scene
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.lobby.modes import Mode, ModeLobby
from shardkeep.ui.lobby.save_card import Bar, Progress, pose
from shardkeep.ui.realms.scene.hero_drawing import outfit
from shardkeep.ui.toolkit.canvas import Canvas

FALLBACK = "realm_dungeon"  # for a mod's region
GROUND = 0.88  # where feet stand, as a share of a picture's height
ABOUT = tr_later("Three realms, on Normal, then Hard, then Nightmare.")


class RealmsLobby(ModeLobby):
    campaign = NAME
    premise = tr_later(
        "The Keeper stole three realms and set a warden over each. Walk, aim and dodge."
    )

    def modes(self) -> list[Mode]:
        return [Mode(MODES[0], tr("Begin"), tr(ABOUT))]

    def draw_vista(self, canvas: Canvas, box: FRect) -> None:
        tables = realms_content().tables
        for index, (region, spec) in enumerate(tables.regions.items()):
            pane = box.move_to(w=box.w / len(tables.regions))
            pane.left += index * pane.w
            _draw_region(canvas, region, pane)
            warden, foot = tables.casts[region][spec.boss], pane.top + pane.h * GROUND
            pose(canvas, warden.sprite, (pane.centerx, foot), pane.w * 0.86, Look(flipped=True))
            canvas.heading(
                spec.name, (pane.centerx, pane.top + 26), 22, palette.WHITE, fit=pane.w - 8
            )
            if index:
                canvas.fill(FRect(pane.left - 2, pane.top, 4, pane.h), palette.INK)

    def progress(self, game: Game) -> Progress:
        assert isinstance(game, RealmsGame)
        run = game.run
        cleared, stages = len(run.state.tally.clears), len(run.tables.stages)
        return Progress(
            DOT.join([tr("Level {level}", level=run.hero.level), run.region.name]),
            _whereabouts(run),
            Bar(
                cleared / stages,
                tr_count(
                    "{done} of {count} stage", "{done} of {count} stages", stages, done=cleared
                ),
            ),
            partial(_paint, run),
        )

    def best(self, results: Sequence[Summary]) -> str:
        minutes = min(result.count("seconds") for result in results) // 60
        return tr_count("Won in {count} minute", "Won in {count} minutes", minutes)


def _whereabouts(run: Run) -> str:
    if run.scene.stage:
        return tr("In {stage}", stage=stage_title(run.content, run.scene.stage))
    ahead = objective(run)
    if ahead.stage:
        return tr("Next: {stage}", stage=stage_title(run.content, ahead.stage))
    return objective_text(run.content, ahead)


def _draw_region(canvas: Canvas, region: str, box: FRect) -> None:
    scene = name if has_scene(canvas.sprites, name := f"realm_{region}") else FALLBACK
    canvas.put(canvas.scene(scene, box.size), box.topleft, "topleft")


def _paint(run: Run, canvas: Canvas) -> None:
    area, look = canvas.area, Look(("sword", *outfit(run)))
    _draw_region(canvas, run.scene.region, area)
    pose(canvas, "hero", (area.centerx, area.h * GROUND), area.h * 0.66, look)
