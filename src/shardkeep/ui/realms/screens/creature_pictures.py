"""The pictures of who lives in a stage, and of what hurt the hero there."""

from pygame import FRect

from shardkeep.campaigns.realms.content.mob_stats import MobStats, stats_of
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Cause
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.widgets import square

FIGURES = {"small": 72, "medium": 92, "big": 122}
BOSS_FIGURE = 170


def boss_of(run: Run, stage: str) -> MobStats | None:
    region = run.tables.regions[run.content.region_of(stage)]
    return stats_of(run.content, stage, region.boss) if run.tables.stages[stage].boss else None


def residents(run: Run, stage: str) -> list[MobStats]:
    """The likeliest mob of each size, smallest first."""
    theme, found = run.tables.regions[run.content.region_of(stage)].theme, []
    for draw in run.tables.stages[stage].mobs.values():
        mobs = {kind: mob for kind, mob in run.tables.mobs.items() if mob.tier == draw.tier}
        if draw.count:
            themed = [kind for kind, mob in mobs.items() if mob.debuff == theme]
            found.append(stats_of(run.content, stage, [*themed, *mobs][0]))
    return found


def draw_residents(
    canvas: Canvas, run: Run, stage: str, box: FRect, is_dim: bool
) -> list[tuple[MobStats, FRect]]:
    """A stage's boss, or else its residents in a row. Returns where each stands."""
    boss, look = boss_of(run, stage), Look(tint="dim" if is_dim else None)
    mobs, ground = [boss] if boss else residents(run, stage), box.bottom - (32 if boss else 20)
    sizes = [min(FIGURES.get(it.size, BOSS_FIGURE), (ground - box.top) / 0.9) for it in mobs]
    x, places = box.centerx - sum(sizes) / 2, []
    for stats, size in zip(mobs, sizes, strict=True):
        shadow = FRect(0, 0, size * 0.7, size * 0.15).move_to(center=(x + size / 2, ground + 3))
        canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
        centre = (x + size / 2, ground - size * FEET)
        canvas.sprite(stats.sprite, centre, size, look)
        places.append((stats, square(centre, size)))
        x += size
    if boss:
        title = tr("Boss: {boss}", boss=name_of(run.content, boss.cause))
        canvas.heading(title, (box.centerx, box.bottom - 10), 19, fit=box.w - 24)
    return places


def cause_sprite(run: Run, cause: Cause) -> str:
    if cause.table == "mobs" and cause.kind in run.tables.mobs:
        return run.content.role(cause).sprite
    if cause.table == "hazards" and (hazard := run.content.hazards.get(cause.kind)):
        return f"{cause.kind}_strike" if hazard.erupts else cause.kind
    return status_sprite(cause.kind) if cause.table == "debuffs" else "skull"
